"""Documents in, table out."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from broadly.corpus.numbering import NumberedCorpus, Numbers, number_words, spans, starts
from broadly.corpus.senta import WINDOW, find_units
from broadly.errors import InputError
from broadly.tables.table import pack_table

Progress = Callable[[str, float], None]  # a stage's name, and the part of it that is done
MIN_UNIT_FREQUENCY = 3
_STEP = 1 << 19  # positions that are followed at once


class _Index(NamedTuple):
    terms: list[str]
    frequencies: Numbers
    documents: Numbers  # those of each term, end to end


def silent(stage: str, done: float) -> None:
    """The `Progress` that tells nobody."""


def build_table(
    documents: Iterable[str],
    *,
    clitics: Collection[str] = (),
    min_documents: int = 1,
    min_unit_frequency: int = MIN_UNIT_FREQUENCY,
    about: Mapping[str, Any] | None = None,
    progress: Progress = silent,
) -> bytes:
    """The table of a corpus that fits in memory: every document is counted, and searched for units."""
    corpus = number_words(documents, clitics)
    units = find_units(corpus, min_unit_frequency, progress=lambda done: progress("Finding units", done))
    return index(
        corpus,
        [unit.text for unit in units],
        clitics=clitics,
        min_documents=min_documents,
        min_unit_frequency=min_unit_frequency,
        about=about or {},
        progress=progress,
    )


def index(
    corpus: NumberedCorpus,
    units: list[str],
    *,
    clitics: Collection[str],
    min_documents: int,
    min_unit_frequency: int,
    about: Mapping[str, Any],
    progress: Progress,
) -> bytes:
    """A table file with a row for each word and each of `units` that is in at least `min_documents`."""
    if not len(corpus.words):
        raise InputError("The corpus holds no words.")
    progress("Writing the table", 0)
    lists = [
        _postings(corpus.vocabulary, corpus.words, corpus.document, min_documents),
        *_unit_postings(corpus, units, min_documents),
    ]
    word_rows = len(lists[0].terms)
    if not word_rows:
        raise InputError(f"No word of the corpus is in {min_documents} documents or more.")
    terms, frequencies, documents = _most_frequent_first(lists)
    described = {
        **about,
        "documents": len(corpus.lengths),
        "tokens": len(corpus.words),
        "words": word_rows,
        "units": len(terms) - word_rows,
        "clitics": sorted(clitics),
        "min_documents": min_documents,
        "min_unit_frequency": min_unit_frequency,
    }
    return pack_table(terms, frequencies, documents, described)


def _most_frequent_first(lists: list[_Index]) -> _Index:
    """All the rows together, with ties in the order of their terms. It empties `lists`, to spare memory."""
    terms = [term for rows in lists for term in rows.terms]
    frequencies = np.concatenate([rows.frequencies for rows in lists])
    documents = np.concatenate([rows.documents for rows in lists])
    lists.clear()
    order = np.array(sorted(range(len(terms)), key=terms.__getitem__))
    order = order[np.argsort(-frequencies[order], kind="stable")]
    places = spans(starts(frequencies)[order], frequencies[order])
    return _Index([terms[row] for row in order.tolist()], frequencies[order], documents[places])


def _unit_postings(corpus: NumberedCorpus, units: list[str], min_documents: int) -> Iterator[_Index]:
    """Find the units' documents by following all their beginnings through the corpus, a word at a time."""
    spelt = _spell(units, corpus.vocabulary)
    length, size = np.count_nonzero(spelt >= 0, axis=1), len(corpus.vocabulary)
    # Each unit, and each position still followed, has a number for the words that it has begun with.
    unit_begun, begun = spelt[:, 0].astype(np.int64), corpus.words
    positions = np.arange(len(corpus.words), dtype=np.int32)
    for offset in range(1, length.max(initial=0)):
        longer = length > offset
        beginnings, unit_begun[longer] = np.unique(
            unit_begun[longer] * size + spelt[longer, offset], return_inverse=True
        )
        followed = [
            _follow(corpus, positions[at : at + _STEP], begun[at : at + _STEP], offset, beginnings)
            for at in range(0, len(positions), _STEP)
        ]
        positions, begun = map(np.concatenate, zip(*followed, strict=True))

        complete = np.flatnonzero(length == offset + 1)
        unit_of = np.full(len(beginnings), -1, np.int32)
        unit_of[unit_begun[complete]] = np.arange(len(complete))
        ends = (unit_of >= 0)[begun]
        names = [units[unit] for unit in complete.tolist()]
        yield _postings(names, unit_of[begun[ends]], corpus.document[positions[ends]], min_documents)


def _follow(
    corpus: NumberedCorpus, positions: Numbers, begun: Numbers, offset: int, beginnings: NDArray[np.int64]
) -> tuple[Numbers, Numbers]:
    """The positions whose word at `offset` goes on with some unit, and what each has now begun with."""
    keys = begun.astype(np.int64) * len(corpus.vocabulary)
    keys += corpus.words.take(positions + offset, mode="clip")
    # Most keys are no beginning, and their low bits say so sooner than a search would.
    sieve = np.zeros(_STEP, np.bool_)
    sieve[beginnings & _STEP - 1] = True
    likely = np.flatnonzero(sieve[keys & _STEP - 1] & (corpus.room[positions] > offset))
    keys = keys[likely]
    begun = np.searchsorted(beginnings, keys).astype(np.int32)
    found = beginnings.take(begun, mode="clip") == keys
    return positions[likely[found]], begun[found]


def _spell(units: list[str], vocabulary: list[str]) -> Numbers:
    """A row of word numbers for each unit, padded with -1."""
    numbers = dict(zip(vocabulary, range(len(vocabulary)), strict=True))
    spelt = np.full((len(units), WINDOW), -1, np.int32)
    for row, unit in zip(spelt, units, strict=True):
        words = unit.split(" ")
        row[: len(words)] = [numbers[word] for word in words]
    return spelt


def _postings(names: list[str], terms: Numbers, documents: Numbers, min_documents: int) -> _Index:
    """Each term's distinct documents, given the term and the document of every occurrence."""
    pairs = terms.astype(np.int64)
    pairs <<= 32
    pairs |= documents
    pairs.sort(kind="stable" if sys.platform == "emscripten" else None)  # the quickest in each place
    distinct = np.ones(len(pairs), np.bool_)
    distinct[1:] = pairs[1:] != pairs[:-1]
    bounds = np.searchsorted(pairs, np.arange(len(names) + 1, dtype=np.int64) << 32)
    held = pairs.astype(np.int32)  # the low halves
    del pairs
    frequencies = np.add.reduceat(distinct, bounds[:-1], dtype=np.int32)
    kept = frequencies >= min_documents
    distinct &= np.repeat(kept, np.diff(bounds))
    return _Index(list(compress(names, kept.tolist())), frequencies[kept], held[distinct])
