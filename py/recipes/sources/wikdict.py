"""Wiktionary's definitions and translations, from the FreeDict dictionaries that WikDict makes of it.

An entry is a headword line and then numbered groups. A group is a line of translations followed by the
definitions, in the headword's language, of the senses that they translate.
"""

import gzip
import re
import string
from collections.abc import Iterator
from dataclasses import dataclass

from recipes.packages import pinned, unpacked
from recipes.source import Source
from recipes.sources.prose import definition

BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
HEADWORD = re.compile(r"(?P<word>.*?)(?: /.*/)?(?: <(?P<pos>[^,>]*).*>)?")
GROUP_NUMBER = re.compile(r"^\d+\. ", re.MULTILINE)
SENSE_NUMBER = re.compile(r" \d+\.$", re.MULTILINE)


@dataclass(frozen=True)
class Group:
    headword: str
    pos: str
    translations: list[str]
    definitions: list[str]


def groups(package: str) -> Iterator[Group]:
    for entry in _entries(package):
        head, _, body = entry.partition("\n")
        headword = HEADWORD.fullmatch(head)
        assert headword  # every part of the pattern is optional
        for group in filter(None, GROUP_NUMBER.split(SENSE_NUMBER.sub("", body))):
            translations, *definitions = group.split("\n")
            yield Group(
                headword["word"],
                headword["pos"] or "",
                translations.split(", "),
                list(filter(None, definitions)),
            )


def _entries(package: str) -> Iterator[str]:
    folder = unpacked(package) / "usr/share/dictd"
    text = gzip.decompress(next(folder.glob("*.dz")).read_bytes())
    index = (
        line.split("\t") for line in next(folder.glob("*.index")).read_text(encoding="utf-8").splitlines()
    )
    places = {
        (_number(start), _number(size)) for key, start, size in index if not key.startswith("00database")
    }
    return (text[start : start + size].decode() for start, size in sorted(places))


def _number(digits: str) -> int:
    return sum(BASE64.index(digit) << 6 * place for place, digit in enumerate(reversed(digits)))


def definitions(language: str, name: str) -> Source[str]:
    """One document a sense, from every pinned dictionary out of a language (named by its three letters)."""
    packages = tuple(package for package in pinned() if package.startswith(f"dict-freedict-{language}-"))

    def read() -> Iterator[str]:
        for package in packages:
            for group in groups(package):
                for text in group.definitions:
                    yield from definition(group.headword, text)

    makers = "its contributors, through DBnary, Karl Bartel's WikDict and FreeDict"
    return Source(f"{name} Wiktionary", makers, "CC BY-SA 3.0", packages, read)
