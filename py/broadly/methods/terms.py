"""A sentence as AISs sees it: its words, or its multiword units, each known to the table or not."""

from typing import Literal, NamedTuple, get_args

from broadly.errors import InputError
from broadly.tables.table import Table
from broadly.text import words_and_breaks

TermKind = Literal["units", "words"]
TERM_KINDS: tuple[TermKind, ...] = get_args(TermKind)
DEFAULT_TERMS: TermKind = "units"
LONGEST_UNIT = 7  # words: SENTA's window


class Terms(NamedTuple):
    every: list[str]  # in order, repeats and unknown ones included
    known: list[str]  # the distinct ones that the table has, in order of first use
    unknown: list[str]


def check_term_kind(kind: str) -> TermKind:
    if kind not in TERM_KINDS:
        raise InputError(f"There are no terms called {kind!r}. Choose from: {', '.join(TERM_KINDS)}.")
    return kind


class Sentence:
    """A text that is cut into words once, however it is then read."""

    def __init__(self, text: str, table: Table) -> None:
        self._rows = table.rows
        self._read = [word for stretch in text.split() for word in words_and_breaks(stretch, table.clitics)]
        self._terms: dict[str, Terms] = {}
        self.words = [word for word in self._read if word is not None]

    def terms(self, kind: str) -> Terms:
        if kind not in self._terms:
            every = self._units() if kind == "units" else self.words
            distinct = dict.fromkeys(every)
            known = list(filter(self._rows.__contains__, distinct))
            self._terms[kind] = Terms(every, known, [term for term in distinct if term not in self._rows])
        return self._terms[kind]

    def _units(self) -> list[str]:
        """From the left, take the longest unit at each place, or else the word."""
        read, rows, units, after = self._read, self._rows, [], 0
        for first, opening in enumerate(read):
            if first < after or opening is None:
                continue
            unit = phrase = opening
            for end, word in enumerate(read[first + 1 : first + LONGEST_UNIT], first + 2):
                if word is None:  # punctuation
                    break
                if (phrase := f"{phrase} {word}") in rows:
                    unit, after = phrase, end
            units.append(unit)
        return units
