import csv
import io
import json
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from bridge import grade as page
from broadly.answer.result import RELATIONS
from broadly.comparison import Settings, compare
from broadly.errors import InputError
from broadly.exercises.grading import grade
from broadly.exercises.hand_ins import hand_ins_in
from broadly.exercises.machines import with_aiss_keys
from broadly.exercises.opening import questions_in, ready_sets, saved_set
from broadly.exercises.packing import pack, unpack
from broadly.exercises.publishing import address_of, check_resumable, scorm_package
from broadly.exercises.sets import CHOICES, Exercise, Question, exercise_of
from broadly.files import read_pairs
from broadly.language import shipped_languages

QUESTIONS = (
    Question(
        "relation", "She bought tulips.", "She bought flowers.", "h_more_general", "A tulip is a flower."
    ),
    Question("aiss", "I saw a sparrow.", "I saw a bird.", "t"),
    Question("label", "It rains.", "The shop is shut.", "Other"),
    Question("write", "A red car stopped.", "A sample.", note="Drop a word.", goal="h_more_general"),
)
SET = Exercise("Week <3> & more", "en", "braun-blanquet", "units", QUESTIONS)
RIGHT = ["h_more_general", "t", "Other", "A car stopped."]
PAGE = "https://example.org/broadly/"


def saved(name, answers=RIGHT, **changes):
    hand_in = {"format": "broadly-hand-in", "version": 1, "set": SET.id, "name": name, "answers": answers}
    return json.dumps(hand_in | changes).encode()


def code(name, answers):
    return f"broadly1.{pack([SET.id, name, answers])}.end"


def graded(*contents, **options):
    return grade(
        SET, [each for n, c in enumerate(contents) for each in hand_ins_in(c, f"file{n}")], **options
    )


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


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "version 2"),
        ({"questions": [{"kind": "essay"}]}, "question 1: the kind"),
        ({"questions": [{"kind": "aiss", "key": "neither"}]}, "one of h, t, tie"),
        ({"questions": [{"kind": "relation", "text": 1}]}, "must be text"),
        ({"questions": [{"kind": "relation", "text": "a", "hypothesis": "b"}]}, "Question 1 has no key"),
        ({"questions": [{"kind": "write", "goal": "neither"}]}, "Question 1: The text is empty"),
        ({"questions": [{}] * 501}, "takes 500"),
    ],
)
def test_a_faulty_set_is_refused_with_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        exercise_of(SET.to_json() | change).check()


def test_a_file_of_pairs_gives_its_notes_and_the_keys_that_its_labels_settle():
    rows = b"text,hypothesis,label,Note\na,b,TEG,why\nc,,TEG,\ne,f,entailment,\ng,h,contradiction,no"
    questions, left_out = questions_in(read_pairs(rows))
    assert [(q.key, q.note) for q in questions] == [
        ("h_more_general", "why"),
        (None, ""),
        ("contradiction", "no"),
    ]
    assert left_out == ["Line 3: The hypothesis is missing."]
    assert saved_set(json.dumps(SET.to_json()), "set.json") == SET


def test_every_hand_in_has_a_row_and_each_fault_is_named():
    book = graded(
        saved("Ana"),
        saved(" ana "),
        saved("Bo", [5, 1, 3, 0]),
        saved("Bo", [1, 1, 3, "  "]),
        saved(""),
        saved("Cy", set="0123456789"),
        saved("Di")[:-9],
        saved("Ed", [9, 1, 1, ""]),
        saved("Flo", version=2),
        b"\x89PNG\0\xff\0\x81",
        marks={3: {"A car stopped.": True}},
        machines={"aiss": ["t_more_general", "t", "Other", None]},
    ).to_json()
    assert [
        (row["name"], row["score"], row["problem"] and row["problem"]["kind"]) for row in book["students"]
    ] == [
        ("Ana", 4, None),
        ("ana", 4, "duplicate"),
        ("Bo", 1, "same-name"),
        ("Bo", 2, "same-name"),
        ("", 4, "nameless"),
        ("Cy", None, "other-set"),
        ("Ed", None, "damaged"),
        ("Flo", None, "damaged"),
        ("", None, "damaged"),
        ("", None, "damaged"),
    ]
    assert [each["count"] for each in book["questions"][0]["spread"]] == [3, 0, 0, 0, 1]
    assert book["questions"][3]["unanswered"] == 2
    assert book["beside"] == {"out_of": 2, "class": 7 / 4, "aiss": 1}


def test_codes_are_found_in_mail_sheets_and_zips_and_a_changed_one_is_damaged():
    whole = code("Zoë", [1, 2, 3, "A car."])
    changed = whole[:30] + ("A" if whole[30] != "A" else "B") + whole[31:]
    lines = [
        f"Dear teacher, {whole[:40]}",
        f"{whole[40:]} Thanks.",
        whole[:-12],
        changed,
        whole[12:],
        f'7,"{whole}"',
    ]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("mail.txt", "\r\n".join(lines).encode("utf-16"))
        files.writestr("__MACOSX/._mail.txt", b"\0")
        files.writestr("bo/work.json", b"\xef\xbb\xbf" + saved("Bo"))
    found = [(each.source, each.name, bool(each.damage)) for each in hand_ins_in(archive.getvalue(), "all")]
    assert found == [
        ("all: mail.txt, line 1", "Zoë", False),
        *((f"all: mail.txt, line {line}", "", True) for line in (3, 4, 5)),
        ("all: mail.txt, line 6", "Zoë", False),
        ("all: bo/work.json", "Bo", False),
    ]


def test_merge_grades_hand_ins_into_a_sheet_without_formulas(command, tmp_path):
    files = {
        "set.json": json.dumps(SET.to_json()).encode(),
        "ana.json": saved("=Ana()", [*RIGHT[:3], "@SUM(1)"]),
        "codes.txt": code("Bo", [2, 2, 1, 0]).encode(),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    paths, grades = [tmp_path / name for name in files], tmp_path / "grades.csv"
    status, out, _ = command("merge", *paths, "--set", paths[0], "-o", grades)
    assert (status, "the class got 1.0 right on average" in out) == (0, True)
    rows = list(csv.DictReader(grades.read_text("utf-8-sig").splitlines()))
    assert [
        [row[each] for each in ("student", "score", "out_of", "to_mark", "q4_answer")] for row in rows
    ] == [
        ["'=Ana()", "3", "4", "1", "'@SUM(1)"],
        ["Bo", "1", "4", "0", ""],
    ]
    marked = grades.read_bytes().replace(b',""\n', b",1\n")
    grades.write_bytes(marked)
    assert (command("merge", *paths, "--set", paths[0], "-o", grades)[0], grades.read_bytes()) == (1, marked)
    assert "with --set" in command("merge", paths[1], "-o", tmp_path / "corpus.csv")[2]
    _, out, _ = command("merge", *paths, "--set", paths[0], "--as-corpus", "-o", tmp_path / "c.csv", "--json")
    assert [person["trusted"] for person in json.loads(out)["people"]] == [True, False]


def test_the_page_sorts_what_is_dropped_on_it(tmp_path):
    files = [json.dumps(SET.to_json()).encode(), b"t,h,label\na,b,TEG", saved("Ana"), b"Sorry, I was ill"]
    for number, content in enumerate(files):
        (tmp_path / str(number)).write_bytes(content)
    found = page.sort([str(tmp_path / str(number)) for number in range(4)])
    assert (list(found["sets"]), found["labels"]) == ([SET.id], [1])
    assert [(each["source"], bool(each["damage"])) for each in found["hand_ins"]] == [
        ("2", False),
        ("3", True),
    ]


def test_aiss_gives_only_the_keys_that_the_teacher_left_to_it():
    left = replace(QUESTIONS[1], key=None)
    keyed = with_aiss_keys(replace(SET, questions=(left, replace(left, key="tie"))), Settings.choose())
    assert [each.key for each in keyed.questions] == [
        compare(left.text, left.hypothesis).aiss.more_general,
        "tie",
    ]


@pytest.mark.parametrize("lang", shipped_languages())
def test_each_language_has_two_ready_sets_of_ten_that_fit_in_a_link(lang):
    sets = ready_sets(lang)
    assert [len(each.questions) for each in sets] == [10, 10]
    assert {question.key for question in sets[0].questions} == set(RELATIONS)
    assert all(address_of(each, PAGE, practice=True, embed=False).startswith(PAGE) for each in sets)
