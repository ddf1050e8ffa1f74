"""The ways in which a set goes out: in an address, or as a SCORM 1.2 package around the student's screen."""

import html
import io
import re
import zipfile

from broadly.errors import InputError
from broadly.exercises.packing import pack
from broadly.exercises.sets import Exercise

# Course platforms, mail programs and spreadsheets cut or refuse addresses not much longer.
MAX_LINK = 2_000
# A frame's address is only part of a page's HTML, which a platform may keep in a field of 64 kB.
MAX_EMBED = 60_000
LONGEST_SENTENCE = 200  # of a written answer
# SCORM 1.2 keeps 4,096 characters between sittings.
MAX_SUSPENDED, CHOICE_SIZE, SENTENCE_SIZE = 4_000, 2, LONGEST_SENTENCE + 20

MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="broadly-{id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="exercise" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"""
NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
LONGEST_TITLE = 200


def address_of(exercise: Exercise, page: str, *, practice: bool, embed: bool) -> str:
    """Only an address for practice holds keys and notes."""
    exercise.check()
    handout = pack(exercise.handout(practice=practice, keys=practice))
    address = f"{page}#{'embed=1&' if embed else ''}exercise={handout}"
    if embed and len(address) > MAX_EMBED:
        raise InputError(
            f"The frame's address would have {len(address):,} characters, and course platforms may cut one "
            f"of over {MAX_EMBED:,}. Use the SCORM package or the web page, or split the set."
        )
    if not embed and len(address) > MAX_LINK:
        raise InputError(
            f"The link would have {len(address):,} characters, and course platforms may cut one of over "
            f"{MAX_LINK:,}. Use the embed, the SCORM package or the web page, or split the set."
        )
    return address


def check_resumable(exercise: Exercise) -> None:
    written = sum(question.is_written for question in exercise.questions)
    room = (MAX_SUSPENDED - CHOICE_SIZE * len(exercise.questions)) // SENTENCE_SIZE
    if written > room:
        raise InputError(
            f"SCORM 1.2 can keep {room} written answers between sittings, and this set asks for {written}. "
            "Use the link, the embed or the web page, or split the set."
        )


def scorm_package(exercise: Exercise, page: bytes) -> bytes:
    """One HTML file is all that the platform has to serve, so its MIME types do not matter."""
    title = NOT_IN_XML.sub(" ", exercise.title).strip()[:LONGEST_TITLE] or "Broadly"
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("imsmanifest.xml", MANIFEST.format(id=exercise.id, title=html.escape(title)))
        archive.writestr("index.html", page)
    return package.getvalue()
