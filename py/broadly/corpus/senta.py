"""SENTA (Dias 2002): multiword units as local maxima of Mutual Expectation. See docs/aiss.md.

A positional n-gram is some words at fixed offsets within a window, gaps allowed. Its *shape* is the
tuple of those offsets: (0, 1, 2) for "a b c", and (0, 2) for "a _ c". No n-gram crosses punctuation.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from broadly.corpus.numbering import NumberedCorpus, Numbers
from broadly.methods.terms import LONGEST_UNIT

Shape = tuple[int, ...]
WINDOW = LONGEST_UNIT
GAP = "_"
_SHAPES = 2 ** (WINDOW - 1)


class Unit(NamedTuple):
    text: str  # words and gaps, joined by spaces
    frequency: int
    mutual_expectation: float


def find_units(
    corpus: NumberedCorpus,
    min_frequency: int,
    *,
    gapped: bool = False,
    progress: Callable[[float], None] = lambda done: None,
) -> Iterator[Unit]:
    """The units that occur at least `min_frequency` times. Rarer n-grams still compete with them."""
    ngrams = _Ngrams(corpus, lambda done: progress(done / 2))
    shapes = [s for s in ngrams.frequencies if len(s) > 1 and (gapped or s[-1] == len(s) - 1)]
    for done, shape in enumerate(shapes, 1):
        yield from _local_maxima(ngrams, shape, min_frequency)
        progress((1 + done / len(shapes)) / 2)


class _Ngrams:
    """For each shape and position, the frequency of the n-gram that starts there; 0 if it does not fit."""

    def __init__(self, corpus: NumberedCorpus, progress: Callable[[float], None]) -> None:
        self.corpus = corpus
        self.frequencies: dict[Shape, NDArray[np.unsignedinteger]] = {}
        self._progress = progress
        self._count((0,), np.arange(len(corpus.words), dtype=np.int32), corpus.words)

    def _count(self, shape: Shape, positions: Numbers, groups: Numbers) -> None:
        frequency = np.bincount(groups).astype(np.int32)[groups]
        everywhere = (self.corpus.room > shape[-1]).astype(np.min_scalar_type(frequency.max(initial=1)))
        everywhere[positions] = frequency
        self.frequencies[shape] = everywhere
        self._progress(len(self.frequencies) / _SHAPES)
        # What occurs once occurs once when extended too, so only repeats need counting again.
        positions, groups = positions[frequency > 1], groups[frequency > 1]
        for offset in range(shape[-1] + 1, WINDOW):
            fits = self.corpus.room[positions] > offset
            positions, groups = positions[fits], groups[fits]
            self._count((*shape, offset), positions, self.regroup(groups, positions + offset))

    def regroup(self, groups: Numbers, positions: Numbers) -> Numbers:
        """Split each group by the word at its members' positions."""
        keys = groups.astype(np.int64) * len(self.corpus.vocabulary) + self.corpus.words[positions]
        return np.unique(keys, return_inverse=True)[1].astype(np.int32)

    def frequency(self, offsets: Shape, positions: Numbers) -> NDArray[np.float64]:
        """Offsets need not start at 0."""
        shape = tuple(offset - offsets[0] for offset in offsets)
        return self.frequencies[shape][positions + offsets[0]].astype(np.float64)

    def glue(self, offsets: Shape, positions: Numbers) -> NDArray[np.float64]:
        """Mutual Expectation times the corpus size: f(W)² over the mean f of W less one word."""
        parts = sum(self.frequency(part, positions) for part in _less_one(offsets))
        # One division of whole numbers, so that equal ratios compare as equal.
        return len(offsets) * self.frequency(offsets, positions) ** 2 / parts


def _local_maxima(ngrams: _Ngrams, shape: Shape, min_frequency: int) -> Iterator[Unit]:
    """LocalMaxs: keep what beats each n-gram one word longer, and at least ties each one word shorter."""
    corpus = ngrams.corpus
    positions = np.flatnonzero(ngrams.frequencies[shape] >= max(min_frequency, 1)).astype(np.int32)
    if len(shape) > 2:
        for part in _less_one(shape):
            positions = positions[ngrams.glue(shape, positions) >= ngrams.glue(part, positions)]
    groups = corpus.words[positions]
    for offset in shape[1:]:
        groups = ngrams.regroup(groups, positions + offset)
    glue = ngrams.glue(shape, positions)
    for added in set(range(shape[-1] - WINDOW + 1, WINDOW)) - set(shape):
        longer = tuple(sorted((*shape, added)))
        first = positions + longer[0]
        fits = (first >= 0) & (corpus.room[np.maximum(first, 0)] > longer[-1] - longer[0])
        beaten = np.zeros(groups.max(initial=0) + 1, np.bool_)
        beaten[groups[fits][ngrams.glue(longer, positions[fits]) >= glue[fits]]] = True
        standing = ~beaten[groups]
        positions, groups, glue = positions[standing], groups[standing], glue[standing]
    _, firsts, frequencies = np.unique(groups, return_index=True, return_counts=True)
    for first, frequency in zip(firsts.tolist(), frequencies.tolist(), strict=True):
        span = corpus.words[positions[first] :][: shape[-1] + 1]
        text = " ".join(corpus.vocabulary[word] if i in shape else GAP for i, word in enumerate(span))
        yield Unit(text, frequency, float(glue[first]) / len(corpus.words))


def _less_one(offsets: Shape) -> list[Shape]:
    return [offsets[:i] + offsets[i + 1 :] for i in range(len(offsets))]
