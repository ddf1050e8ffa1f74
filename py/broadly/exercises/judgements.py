"""One person's labels: a file saved by the page, or any file of pairs that has the three labels."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Final, NamedTuple

from broadly.errors import InputError
from broadly.files import Label, Pair, PairFile

FORMAT: Final = "broadly-labels"
VERSION: Final = 1


class Category(StrEnum):
    TEG = "TEG"  # entailment by generality
    TENG = "TEnG"  # entailment, without generality
    OTHER = "Other"


def tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


class Sentences(NamedTuple):
    """What makes two rows the same pair. Ids and order differ between people's files."""

    text: str
    hypothesis: str

    @classmethod
    def of(cls, pair: Pair) -> "Sentences":
        return cls(tidied(pair.text), tidied(pair.hypothesis))


@dataclass(frozen=True)
class Judgements:
    labeller: str
    source: str
    # Every pair of the file, labelled or not, with its id.
    ids: dict[Sentences, str]
    labels: dict[Sentences, Category]

    @property
    def is_named(self) -> bool:
        """Otherwise the file's name stands for the labeller's."""
        return self.labeller != self.source


def judgements_in(file: PairFile) -> Judgements:
    saved = saved_header(file) or {}
    if not saved or any(meaning is None for meaning in file.labels.values()):
        file.require_labels()
    ids: dict[Sentences, str] = {}
    labels: dict[Sentences, Category] = {}
    for pair in file:
        where = f"{file.name}, line {pair.line}"
        if pair.error:
            raise InputError(f"{where}: {pair.error}")
        sentences = Sentences.of(pair)
        ids.setdefault(sentences, pair.id)
        if pair.label is Label.ENTAILMENT and pair.reverse is None:
            raise InputError(f"{where}: the label does not say whether this entailment is TEG or TEnG.")
        if (category := category_of(pair)) and labels.setdefault(sentences, category) is not category:
            raise InputError(f"{where}: the same pair has another label further up.")
    return Judgements(str(saved.get("labeller") or "").strip() or file.name, file.name, ids, labels)


def category_of(pair: Pair) -> Category | None:
    if pair.label is not Label.ENTAILMENT:
        return Category.OTHER if pair.label else None
    return Category.TENG if pair.reverse is Label.ENTAILMENT else Category.TEG


def saved_header(file: PairFile) -> dict[str, Any] | None:
    """The labeller and source of a labels file that the page saved; None for any other file."""
    about = file.layout.grid.about
    if about.get("format") != FORMAT:
        return None
    if about.get("version") != VERSION:
        raise InputError(
            f"{file.name} is a labels file of version {about.get('version')!r}, and this release reads "
            f"version {VERSION}. Update Broadly."
        )
    return dict(about)
