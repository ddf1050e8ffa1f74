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
_KEY_BITS = 63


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
    """For each shape and position, the frequency of the n-gram that starts there; 0 if it does not fit.

    A shape has few different frequencies, its *levels*, so a position holds only the rank of its own.
    """

    def __init__(self, corpus: NumberedCorpus, progress: Callable[[float], None]) -> None:
        self.corpus = corpus
        self.levels: dict[Shape, NDArray[np.intp]] = {}
        self._ranks: dict[Shape, NDArray[np.unsignedinteger]] = {}
        self._progress = progress
        self._count((0,), np.arange(len(corpus.words), dtype=np.int32), corpus.words)

    def _count(self, shape: Shape, positions: Numbers, groups: Numbers) -> None:
        """At `positions` are all the n-grams that may repeat, and equal ones share a number in `groups`."""
        sizes = np.bincount(groups)
        is_level = np.bincount(sizes, minlength=2) > 0
        is_level[:2] = True
        self.levels[shape] = levels = np.flatnonzero(is_level)
        ranks = (np.cumsum(is_level) - 1).astype(np.min_scalar_type(len(levels))).take(sizes).take(groups)
        self._ranks[shape] = (self.corpus.room > shape[-1]).astype(ranks.dtype)
        self._ranks[shape][positions] = ranks
        self._progress(len(self.levels) / _SHAPES)
        # An n-gram repeats only where its parts do. Far offsets go first, so that two parts are known.
        positions, groups = _where(ranks > 1, positions, groups)
        for offset in reversed(range(shape[-1] + 1, WINDOW)):
            if len(shape) > 1:
                may_repeat = self._ranks[(*shape[:-1], offset)].take(positions) > 1
            else:
                may_repeat = self.corpus.room.take(positions) > offset
            self._count((*shape, offset), *self.regroup(*_where(may_repeat, positions, groups), offset))

    def regroup(self, positions: Numbers, groups: Numbers, offset: int) -> tuple[Numbers, Numbers]:
        """Split each group by the word at this offset. The positions come back sorted by group."""
        keys = groups.astype(np.int64)
        keys *= len(self.corpus.vocabulary)
        keys += self.corpus.words[offset:].take(positions)
        bits = len(self.corpus.words).bit_length()
        if int(keys.max(initial=0)).bit_length() + bits <= _KEY_BITS:
            # Sorting numbers is several times faster than finding their order.
            keys <<= bits
            keys |= positions
            keys.sort()
            positions = keys.astype(np.int32) & (1 << bits) - 1
            keys >>= bits
        else:
            order = np.argsort(keys)
            positions, keys = positions[order], keys[order]
        groups = np.zeros(len(keys), np.int32)
        np.cumsum(keys[1:] != keys[:-1], out=groups[1:])
        return positions, groups

    def as_frequent_as(self, shape: Shape, frequency: int) -> Numbers:
        """The positions of the n-grams that occur at least so often."""
        rank = int(np.count_nonzero(self.levels[shape] < frequency))
        return np.flatnonzero(self._ranks[shape] >= rank).astype(np.int32)

    def frequency(self, offsets: Shape, positions: Numbers) -> NDArray[np.float64]:
        """Offsets need not start at 0."""
        shape = tuple(offset - offsets[0] for offset in offsets)
        return self.levels[shape].astype(np.float64).take(self._ranks[shape].take(positions + offsets[0]))

    def glue(self, offsets: Shape, positions: Numbers) -> NDArray[np.float64]:
        """Mutual Expectation times the corpus size: f(W)² over the mean f of W less one word."""
        parts = sum(self.frequency(part, positions) for part in _less_one(offsets))
        # One division of whole numbers, so that equal ratios compare as equal.
        return len(offsets) * self.frequency(offsets, positions) ** 2 / parts


def _local_maxima(ngrams: _Ngrams, shape: Shape, min_frequency: int) -> Iterator[Unit]:
    """LocalMaxs: keep what beats each n-gram one word longer, and at least ties each one word shorter."""
    corpus = ngrams.corpus
    positions = ngrams.as_frequent_as(shape, max(min_frequency, 1))
    groups = corpus.words.take(positions)
    for offset in shape[1:]:
        positions, groups = ngrams.regroup(positions, groups, offset)
    # An n-gram's glue, and that of its parts, is the same wherever it occurs.
    examples = positions[np.flatnonzero(np.diff(groups, prepend=-1))]
    glue = ngrams.glue(shape, examples)
    standing = np.ones(len(examples), np.bool_)
    if len(shape) > 2:
        for part in _less_one(shape):
            standing &= glue >= ngrams.glue(part, examples)
    for added in sorted(set(range(shape[-1] - WINDOW + 1, WINDOW)) - set(shape), key=abs):
        positions, groups = _where(standing.take(groups), positions, groups)
        longer = tuple(sorted((*shape, added)))
        first = positions + longer[0]
        fits = (first >= 0) & (corpus.room.take(first, mode="clip") > longer[-1] - longer[0])
        places, rivals = _where(fits, positions, groups)
        standing[rivals[ngrams.glue(longer, places) >= glue.take(rivals)]] = False
    examples = examples[standing]
    spans = corpus.words[examples[:, None] + np.arange(shape[-1] + 1)].tolist()
    frequencies = ngrams.frequency(shape, examples).astype(int).tolist()
    for span, frequency, strength in zip(spans, frequencies, glue[standing].tolist(), strict=True):
        text = " ".join([corpus.vocabulary[word] if i in shape else GAP for i, word in enumerate(span)])
        yield Unit(text, frequency, strength / len(corpus.words))


def _where(kept: Mask, positions: Numbers, groups: Numbers) -> tuple[Numbers, Numbers]:
    places = np.flatnonzero(kept)  # several times faster than indexing by the mask
    return positions.take(places), groups.take(places)


def _less_one(offsets: Shape) -> list[Shape]:
    return [offsets[:i] + offsets[i + 1 :] for i in range(len(offsets))]
