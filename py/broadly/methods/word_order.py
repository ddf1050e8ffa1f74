"""A list of words, ordered from general to specific, with the graph that orders them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from broadly.errors import InputError
from broadly.language import choose_language
from broadly.methods.generality import (
    CONVERSE_LIMIT,
    DEFAULT_ORDERING,
    ORDERINGS,
    Ordering,
    OrderingName,
    TermList,
)
from broadly.methods.measures import DEFAULT_MEASURE, Measure, measure_named
from broadly.methods.vectors import as_term
from broadly.methods.word_list import split_list
from broadly.plain import Plain, plain
from broadly.tables.table import Table

MAX_LIST = 300


class RankedWord(NamedTuple):
    word: str
    rank: int  # words of equal generality share one
    generality: float
    frequency: int


class Edge(NamedTuple):
    specific: str
    general: str
    strength: float


@dataclass(frozen=True)
class WordOrder:
    method: OrderingName
    words: list[RankedWord]  # the most general first
    links: list[Edge]  # the strongest first
    unlinked: list[str]  # known words that the method links to no other, and so cannot place
    unknown: list[str]

    def to_json(self) -> "Plain[WordOrder]":
        return plain(self)

    def to_dot(self) -> str:
        """For Graphviz, general words on top. A term holds no quote or backslash, so none needs escaping."""
        nodes = [f'  "{word}";' for word in [*(each.word for each in self.words), *self.unlinked]]
        edges = [f'  "{link.specific}" -> "{link.general}";' for link in self.links]
        return "\n".join(["digraph generality {", "  rankdir=BT;", *nodes, *edges, "}"])


def order_words(
    words: str | Iterable[str],
    method: str = DEFAULT_ORDERING,
    *,
    lang: str = "en",
    table: Table | str | Path | None = None,
    measure: str | Measure = DEFAULT_MEASURE,
    threshold: float | None = None,
    converse: float = CONVERSE_LIMIT,
) -> WordOrder:
    """`threshold` bounds P(general|specific) from below, and `converse` P(specific|general) from above."""
    ordering = _ordering_named(method, threshold, converse)
    table, measure = choose_language(lang, table).table, measure_named(measure)
    terms = _terms(split_list(words) if isinstance(words, str) else words, table)
    known = sorted((term for term in terms if term in table), key=table.rows.__getitem__)
    unknown = [term for term in terms if term not in table]
    if len(known) < 2:
        lacking = f" It lacks: {', '.join(unknown[:10])}." if unknown else ""
        raise InputError(
            f"Give at least two words that the table knows.{lacking}",
            "too-few-lacking" if unknown else "too-few-known",
            words=", ".join(unknown[:10]),
        )
    least = ordering.threshold or 0 if threshold is None else threshold
    edges, scores = ordering.draw(TermList(known, table, measure, least, converse))
    linked = (edges + edges.T).sum(axis=0) > 0
    generality = scores.round(9)  # so that rounding parts no equals
    ranked = [
        RankedWord(
            word, 1 + int((generality > generality[i]).sum()), generality.item(i), table.frequency(word)
        )
        for i, word in enumerate(known)
        if linked[i]
    ]
    links = [Edge(known[i], known[j], edges.item(i, j)) for i, j in np.argwhere(edges).tolist()]
    return WordOrder(
        method,
        sorted(ranked, key=lambda word: word.rank),
        sorted(links, key=lambda link: -link.strength),
        [word for i, word in enumerate(known) if not linked[i]],
        unknown,
    )


def _terms(entries: Iterable[Any], table: Table) -> list[str]:
    listed = list(entries)
    if others := [entry for entry in listed if not isinstance(entry, str)]:
        raise InputError(f"Each word must be a string, not {type(others[0]).__name__}.")
    terms = list(dict.fromkeys(filter(None, (as_term(entry, table) for entry in listed))))
    if len(terms) > MAX_LIST:
        raise InputError(
            f"The list has {len(terms):,} words; the limit is {MAX_LIST}.", "list-words", limit=MAX_LIST
        )
    return terms


def _ordering_named(method: str, threshold: float | None, converse: float) -> Ordering:
    if method not in ORDERINGS:
        raise InputError(f"There is no method {method!r}. Choose from: {', '.join(ORDERINGS)}.")
    if threshold is not None and ORDERINGS[method].threshold is None:
        raise InputError(f"{ORDERINGS[method].title} has no threshold.")
    if converse != CONVERSE_LIMIT and method != "subsumption":
        raise InputError("Only subsumption has a limit on the converse probability.")
    if not (0 <= (threshold or 0) <= 1 and 0 <= converse <= 1):
        raise InputError("A threshold is a probability, from 0 to 1.", "threshold")
    return ORDERINGS[method]
