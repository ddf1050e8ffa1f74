"""SENTA (Dias 2002): multiword units as local maxima of Mutual Expectation. See docs/aiss.md.

A positional n-gram is some words at fixed offsets within a window, gaps allowed. Its *shape* is the
tuple of those offsets: (0, 1, 2) for "a b c", and (0, 2) for "a _ c". No n-gram crosses punctuation.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from broadly.corpus.numbering import Mask, NumberedCorpus, Numbers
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
    shapes = [s for s in ngrams.levels if len(s) > 1 and (gapped or s[-1] == len(s) - 1)]
    for done, shape in enumerate(shapes, 1):
        yield from _local_maxima(ngrams, shape, min_frequency)
        progress((1 + done / len(shapes)) / 2)


class _Ngrams:
    """For each shape and position, the frequency of the n-gram that starts there, if it fits.

    A shape has few different frequencies, its *levels*, so a position holds only the rank of its own.
    """

    def __init__(self, corpus: NumberedCorpus, progress: Callable[[float], None]) -> None:
        self.corpus = corpus
        self.levels: dict[Shape, NDArray[np.intp]] = {}
        self._ranks: dict[Shape, NDArray[np.unsignedinteger]] = {}
        self._progress = progress
        # The words that repeat are numbered from 1, which nearly always takes only 16 bits; the rest are 0.
        repeats = np.bincount(corpus.words) > 1
        numbers = np.cumsum(repeats) * repeats
        self._words = numbers.astype(np.min_scalar_type(numbers.max(initial=0)))[corpus.words]
        self._count((0,), *_grouped(self._words, np.flatnonzero(self._words).astype(np.int32), (0,)))

    def _count(self, shape: Shape, positions: Numbers, groups: Numbers) -> None:
        """At `positions` are all the n-grams that may repeat, and equal ones share a number in `groups`."""
        self.levels[shape], ranks = _ranked(groups)
        self._ranks[shape] = np.zeros(len(self._words), ranks.dtype)
        self._ranks[shape][positions] = ranks
        self._progress(len(self.levels) / _SHAPES)
        if shape[-1] == WINDOW - 1:
            return
        # An n-gram repeats only where its parts do. Far offsets go first, so that two parts are known.
        positions, groups = _where(ranks > 0, positions, groups)
        for offset in reversed(range(shape[-1] + 1, WINDOW)):
            if len(shape) > 1:
                may_repeat = self._ranks[(*shape[:-1], offset)][positions] > 0
            else:
                may_repeat = ((self.corpus.room > offset) & (np.roll(self._words, -offset) > 0))[positions]
            self._count(
                (*shape, offset), *_regrouped(self._words[offset:], *_where(may_repeat, positions, groups))
            )

    def grouped(self, shape: Shape, frequency: int) -> tuple[Numbers, Numbers]:
        """The positions and groups of the n-grams that occur at least so often."""
        rank = int(np.count_nonzero(self.levels[shape] < frequency))
        found = self._ranks[shape] >= rank if rank else self.corpus.room > shape[-1]
        words = self._words if rank else self.corpus.words
        return _grouped(words, np.flatnonzero(found).astype(np.int32), shape)

    def frequency(self, offsets: Shape, positions: Numbers) -> NDArray[np.float64]:
        """Offsets need not start at 0."""
        shape = tuple(offset - offsets[0] for offset in offsets)
        ranks = self._ranks[shape][positions + offsets[0]]
        return self.levels[shape].astype(np.float64).take(ranks, mode="wrap")

    def glue(self, offsets: Shape, positions: Numbers) -> NDArray[np.float64]:
        """Mutual Expectation times the corpus size: f(W)² over the mean f of W less one word."""
        parts = sum(self.frequency(part, positions) for part in _less_one(offsets))
        # One division of whole numbers, so that equal ratios compare as equal.
        return len(offsets) * self.frequency(offsets, positions) ** 2 / parts


def _local_maxima(ngrams: _Ngrams, shape: Shape, min_frequency: int) -> Iterator[Unit]:
    """LocalMaxs: keep what beats each n-gram one word longer, and at least ties each one word shorter."""
    corpus = ngrams.corpus
    positions, groups = ngrams.grouped(shape, min_frequency)
    # An n-gram's glue, and that of its parts, is the same wherever it occurs.
    examples = positions[np.flatnonzero(np.diff(groups, prepend=-1))]
    glue = ngrams.glue(shape, examples)
    standing = np.ones(len(examples), np.bool_)
    if len(shape) > 2:
        for part in _less_one(shape):
            standing &= glue >= ngrams.glue(part, examples)
    for added in sorted(set(range(shape[-1] - WINDOW + 1, WINDOW)) - set(shape), key=abs):
        positions, groups = _where(standing[groups], positions, groups)
        longer = tuple(sorted((*shape, added)))
        first = positions + longer[0]
        fits = (first >= 0) & (corpus.room.take(first, mode="clip") > longer[-1] - longer[0])
        places, rivals = _where(fits, positions, groups)
        standing[rivals[ngrams.glue(longer, places) >= glue[rivals]]] = False
    examples = examples[standing]
    spans = corpus.words[examples[:, None] + np.arange(shape[-1] + 1)].tolist()
    frequencies = ngrams.frequency(shape, examples).astype(int).tolist()
    for span, frequency, strength in zip(spans, frequencies, glue[standing].tolist(), strict=True):
        text = " ".join([corpus.vocabulary[word] if i in shape else GAP for i, word in enumerate(span)])
        yield Unit(text, frequency, strength / len(corpus.words))


def _ranked(groups: Numbers) -> tuple[NDArray[np.intp], NDArray[np.unsignedinteger]]:
    """The different sizes of the groups, always from 1, and for each member the rank of its group's."""
    sizes = np.bincount(groups)
    is_level = np.bincount(sizes, minlength=2) > 0
    is_level[:2] = False, True
    levels = np.flatnonzero(is_level)
    return levels, (np.cumsum(is_level) - 1).astype(np.min_scalar_type(len(levels)))[sizes][groups]


def _grouped(words: NDArray[np.integer], positions: Numbers, shape: Shape) -> tuple[Numbers, Numbers]:
    """The positions with equal n-grams together, and for each the number of its group."""
    groups = np.zeros(len(positions), np.int32)
    for offset in shape:
        positions, groups = _regrouped(words[offset:], positions, groups)
    return positions, groups


def _regrouped(words: NDArray[np.integer], positions: Numbers, groups: Numbers) -> tuple[Numbers, Numbers]:
    """Split each group by the word at its members' positions. They lie together, before and after."""
    words = words[positions]
    order = _stable_order(words)
    words, groups = words[order], groups[order]
    numbers = np.zeros(len(order), np.int32)
    np.cumsum((words[1:] != words[:-1]) | (groups[1:] != groups[:-1]), out=numbers[1:])
    return positions[order], numbers


def _stable_order(numbers: NDArray[np.integer]) -> NDArray[np.intp]:
    """NumPy sorts 16 bits by radix, which in a browser is ten times as fast as its usual sort."""
    order = np.argsort(numbers.astype(np.uint16, copy=False), kind="stable")
    if numbers.itemsize > 2:
        order = order[np.argsort((numbers >> 16).astype(np.uint16)[order], kind="stable")]
    return order


def _where(kept: Mask, positions: Numbers, groups: Numbers) -> tuple[Numbers, Numbers]:
    places = np.flatnonzero(kept)  # several times faster than indexing by the mask
    return positions.take(places, mode="wrap"), groups.take(places, mode="wrap")


def _less_one(offsets: Shape) -> list[Shape]:
    return [offsets[:i] + offsets[i + 1 :] for i in range(len(offsets))]
