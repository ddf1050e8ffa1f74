"""The names and keywords of the emoji: a few thousand everyday things and doings, in today's words."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from recipes.packages import unpacked
from recipes.source import Source

PACKAGE = "unicode-cldr-core"


def _notice() -> Path:
    return unpacked(PACKAGE) / "usr/share/doc" / PACKAGE / "copyright"


def names(locale: str) -> Source[str]:
    def read() -> Iterator[str]:
        file = unpacked(PACKAGE) / f"usr/share/unicode/cldr/common/annotations/{locale}.xml"
        notes: dict[str, list[str]] = {}
        for note in ElementTree.parse(file).iter("annotation"):
            notes.setdefault(note.attrib["cp"], []).extend((note.text or "").split(" | "))
        return map(", ".join, notes.values())

    return Source("Unicode CLDR 46", "Unicode, Inc.", "Unicode License v3", (PACKAGE,), read, _notice)
