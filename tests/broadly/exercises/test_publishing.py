import io
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from broadly.errors import InputError
from broadly.exercises.packing import unpack
from broadly.exercises.publishing import address_of, check_resumable, scorm_package
from broadly.exercises.sets import CHOICES

from .week_three import PAGE, QUESTIONS, SET


def test_a_link_to_hand_in_is_the_same_whatever_the_keys_notes_and_sample_answers():
    others = [replace(q, key=CHOICES[q.kind][-2], note="Another.") for q in QUESTIONS[:3]]
    other = replace(SET, questions=(*others, replace(QUESTIONS[3], hypothesis="Another.", note="")))
    assert len({address_of(each, PAGE, practice=False, embed=False) for each in (SET, other)}) == 1
    practice = unpack(address_of(SET, PAGE, practice=True, embed=False).partition("exercise=")[2])
    assert (practice["id"], practice["questions"][0]["key"]) == (SET.id, "h_more_general")
    assert replace(SET, questions=QUESTIONS[::-1]).id != SET.id


def test_a_long_set_is_refused_as_a_link_and_goes_out_the_other_ways():
    long = replace(
        SET, questions=tuple(replace(QUESTIONS[0], text=f"Lot {7**n % 10**40}.") for n in range(200))
    )
    with pytest.raises(InputError, match="the embed, the SCORM package"):
        address_of(long, PAGE, practice=True, embed=False)
    assert (
        len(unpack(address_of(long, PAGE, practice=True, embed=True).split("exercise=")[1])["questions"])
        == 200
    )
    with pytest.raises(InputError, match="written answers between sittings"):
        check_resumable(replace(SET, questions=QUESTIONS[3:] * 19))
    with zipfile.ZipFile(io.BytesIO(scorm_package(long, b"<p>"))) as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        assert package.read(manifest.find(".//{*}resource").get("href")) == b"<p>"
    assert manifest.findtext(".//{*}title") == SET.title
