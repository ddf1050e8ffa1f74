"""A sentence as AISs sees it: its words, or its multiword units, each known to the table or not."""

from collections.abc import Iterator
from typing import NamedTuple

from broadly.errors import InputError
from broadly.tables.table import Table
from broadly.text import Token, tokens

TERM_KINDS = ("units", "words")
DEFAULT_TERMS = "units"
LONGEST_UNIT = 7  # words: SENTA's window


class Term(NamedTuple):
    term: str
    start: int
    end: int
    frequency: int  # documents; 0 for a term that the table lacks


def check_term_kind(kind: str) -> None:
    if kind not in TERM_KINDS:
        raise InputError(f"There are no terms called {kind!r}. Choose from: {', '.join(TERM_KINDS)}.")


def find_terms(text: str, table: Table, kind: str = DEFAULT_TERMS) -> list[Term]:
    """Every term of `text` in order, repeats and unknown ones included."""
    return list(_segment(tokens(text, table.clitics), table, LONGEST_UNIT if kind == "units" else 1))


def known(terms: list[Term]) -> list[str]:
    """The distinct terms that the table has, in order of first use."""
    return list(dict.fromkeys(term.term for term in terms if term.frequency))


def unknown(terms: list[Term]) -> list[str]:
    return list(dict.fromkeys(term.term for term in terms if not term.frequency))


def _segment(words: list[Token], table: Table, longest: int) -> Iterator[Term]:
    """From the left, take the longest unit at each place, or else the word."""
    first = 0
    while first < len(words):
        term = phrase = words[first].term
        last = first
        for index in range(first + 1, min(first + longest, len(words))):
            if words[index].opens_phrase:
                break
            phrase += " " + words[index].term
            if phrase in table:
                term, last = phrase, index
        yield Term(term, words[first].start, words[last].end, table.frequency(term))
        first = last + 1
