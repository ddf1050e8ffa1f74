"""Exact joint counts: in how many documents two rows of a table meet.

Rows come most frequent first. A frequent row is cheapest as a bitset and a rare one as a list,
so each of the three kinds of pair has its own way to be counted.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from broadly.tables.postings import Postings

Matrix = NDArray[np.int64]
BITSET_BYTES = 24_000_000  # the most that the frequent rows' bitsets may take together
MOST_FREQUENT_ROWS = 512
UNCOUNTED = -1


class JointCounter:
    def __init__(self, postings: Postings) -> None:
        self._postings = postings
        self._words = -(-postings.documents // 64)
        self._frequent = min(MOST_FREQUENT_ROWS, BITSET_BYTES // (8 * self._words), len(postings.frequencies))
        self._bitsets: dict[int, NDArray[np.uint8]] = {}
        self._counted = np.full((self._frequent, self._frequent), UNCOUNTED, np.int32)

    def __call__(self, xs: Sequence[int], ys: Sequence[int]) -> Matrix:
        """The count for each row of `xs` with each row of `ys`."""
        common_x, rare_x, places_x = self._partition(xs)
        common_y, rare_y, places_y = self._partition(ys)
        listed_x, listed_y = self._listed(rare_x), self._listed(rare_y)
        top, left = len(common_x), len(common_y)
        joint = np.zeros((top + len(rare_x), left + len(rare_y)), np.int64)
        if common_x and common_y:
            joint[:top, :left] = self._among_frequent(common_x, common_y)
        if common_x and listed_y:
            joint[:top, left:] = self._frequent_with_rare(common_x, *listed_y)
        if listed_x and common_y:
            joint[top:, :left] = self._frequent_with_rare(common_y, *listed_x).T
        if listed_x and listed_y:
            # Marking is the dearer half of the work, so it goes to the side with fewer rows.
            marks_x = len(rare_x) <= len(rare_y)
            joint[top:, left:] = (
                _among_rare(*listed_x, *listed_y) if marks_x else _among_rare(*listed_y, *listed_x).T
            )
        return joint.take(places_x, axis=0).take(places_y, axis=1)

    def _partition(self, rows: Sequence[int]) -> tuple[list[int], list[int], list[int]]:
        """The distinct frequent rows, the distinct rare rows, and where each of `rows` is among them."""
        distinct = sorted(set(rows))
        place = {row: index for index, row in enumerate(distinct)}
        common = [row for row in distinct if row < self._frequent]
        return common, distinct[len(common) :], [place[row] for row in rows]

    def _listed(self, rows: list[int]) -> tuple[NDArray[np.int32], NDArray[np.intp]] | None:
        """The rows' postings end to end, and where each row's begin."""
        if not rows:
            return None
        lists = [self._postings[row] for row in rows]
        return np.concatenate(lists), np.cumsum([0, *map(len, lists[:-1])], dtype=np.intp)

    def _bitset(self, row: int) -> NDArray[np.uint8]:
        if row not in self._bitsets:
            held = np.zeros(self._words * 64, np.bool_)
            held[self._postings[row]] = True
            self._bitsets[row] = np.packbits(held, bitorder="little")
        return self._bitsets[row]

    def _among_frequent(self, xs: list[int], ys: list[int]) -> NDArray[np.int32]:
        # The dearest pairs are also the ones that every sentence brings again, so they are kept.
        joint = self._counted.take(xs, axis=0).take(ys, axis=1)
        for i, j in zip(*np.nonzero(joint == UNCOUNTED), strict=True):
            x, y = xs[i], ys[j]
            both = self._bitset(x).view(np.uint64) & self._bitset(y).view(np.uint64)
            joint[i, j] = self._counted[x, y] = self._counted[y, x] = np.bitwise_count(both).sum(
                dtype=np.int32
            )
        return joint

    def _frequent_with_rare(
        self, frequent: list[int], documents: NDArray[np.int32], starts: NDArray[np.intp]
    ) -> NDArray[np.int32]:
        byte = (documents >> 3).astype(np.intp)
        bit = np.uint8(1) << (documents & 7).astype(np.uint8)
        held = np.empty((len(frequent), len(documents)), np.uint8)
        for row, out in zip(frequent, held, strict=True):
            self._bitset(row).take(byte, out=out, mode="wrap")  # "raise" would copy; all are in range
        held &= bit
        return np.add.reduceat(held.astype(np.bool_), starts, axis=1, dtype=np.int32)


def _among_rare(
    documents_x: NDArray[np.int32],
    starts_x: NDArray[np.intp],
    documents_y: NDArray[np.int32],
    starts_y: NDArray[np.intp],
) -> Matrix:
    """Mark each document with one bit for each x that it holds, then read the marks of each y's."""
    joint = np.empty((len(starts_x), len(starts_y)), np.int64)
    marks = np.zeros(max(documents_x.max(), documents_y.max()) + 1, np.uint8)
    bounds = [*starts_x.tolist(), len(documents_x)]
    bits = np.uint8(1) << np.arange(8, dtype=np.uint8)[:, None]
    for first in range(0, len(starts_x), 8):
        last = min(first + 8, len(starts_x))
        for x in range(first, last):
            marks[documents_x[bounds[x] : bounds[x + 1]]] |= 1 << (x - first)
        held = marks.take(documents_y) & bits[: last - first]
        joint[first:last] = np.add.reduceat(held.astype(np.bool_), starts_y, axis=1, dtype=np.int32)
        marks[documents_x[bounds[first] : bounds[last]]] = 0
    return joint
