"""Wiktionary's definitions and translations, from the FreeDict dictionaries that WikDict makes of it.

An entry is a headword line and then numbered groups. A group is a line of translations followed by the
definitions, in the headword's language, of the senses that they translate.
"""

import gzip
import re
import string
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from recipes.packages import pinned, unpacked
from recipes.source import Source
from recipes.sources.prose import definition, is_plain

MAKERS = "Wiktionary's contributors, through DBnary, Karl Bartel's WikDict and FreeDict"
LICENCE = "CC BY-SA 3.0"
PARTS_OF_SPEECH = {"n": "n", "pn": "n", "v": "v", "adj": "a", "adv": "r"}  # as WordNet writes them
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
                PARTS_OF_SPEECH.get(headword["pos"], ""),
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


def definitions(language: str, name: str, labels: str = "") -> Source[str]:
    """One document a sense, from every pinned dictionary out of a language (named by its three letters).

    `labels` matches what this Wiktionary puts before a definition without brackets.
    """
    packages = tuple(package for package in pinned() if package.startswith(f"dict-freedict-{language}-"))

    def read() -> Iterator[str]:
        for package in packages:
            for group in groups(package):
                for text in group.definitions:
                    yield from definition(group.headword, re.sub(f"^(?:{labels})", "", text))

    return Source(f"{name} Wiktionary", MAKERS, LICENCE, packages, read)


def dictionaries(language: str, other: str = "...") -> tuple[str, ...]:
    """The pinned packages that translate between a language and another, or any other, either way."""
    either_way = f"dict-freedict-({language}-{other}|{other}-{language})"
    return tuple(package for package in pinned() if re.fullmatch(either_way, package))


def translations(language: str, other: str = "...") -> Source[tuple[str, str, str]]:
    """A word of `language`, a part of speech, and a word of the other language that can mean the same."""
    packages = dictionaries(language, other)

    def read() -> Iterator[tuple[str, str, str]]:
        for package in packages:
            for group in groups(package):
                for translation in group.translations:
                    if package.endswith(language):
                        yield translation, group.pos, group.headword
                    else:
                        yield group.headword, group.pos, translation

    return Source("Wiktionary's translations", MAKERS, LICENCE, packages, read)


def synonyms(language: str) -> Source[str]:
    """One document for each foreign word, of the words that translate it."""
    source = translations(language)

    def read() -> Iterator[str]:
        words = defaultdict(set)
        for word, pos, foreign in source.read():
            if foreign and is_plain(word):
                words[foreign, pos].add(word)
        return (", ".join(sorted(same)) for same in words.values())

    return Source(source.name, MAKERS, LICENCE, source.packages, read)
