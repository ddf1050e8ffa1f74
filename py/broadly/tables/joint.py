"""Exact joint counts: in how many documents two rows of a table meet.

The commoner row's documents are marked, and the rarer row's are looked up among the marks.
Rows come most frequent first, and the first few, which are dear to mark, stay marked.
Every place that is looked up is in range: `take` is told to wrap because that is twice as quick in a browser.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, pairwise
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from broadly.tables.postings import Postings
from broadly.tables.recent import UNCOUNTED, RecentCounts, Rows

Marks = NDArray[np.uint8]  # a byte for each document, and so a bit for each of eight rows
MARKS_BYTES = 24_000_000  # the most that the frequent rows' marks may take together
MOST_FREQUENT_ROWS = 512
LISTS_KEPT = 1 << 13
LOOKUPS_AT_ONCE = 1 << 16  # so that they stay in the processor's cache


class JointCounter:
    def __init__(self, postings: Postings) -> None:
        self._frequencies, self._size = postings.frequencies, postings.documents
        self._documents = lru_cache(maxsize=LISTS_KEPT)(postings.__getitem__)
        self._frequent = min(MOST_FREQUENT_ROWS, 8 * (MARKS_BYTES // postings.documents))
        self._marks: list[Marks] = []
        self._free_bits = count()
        self._marked: dict[int, tuple[Marks, int]] = {}
        # A rare row marks its documents with its own number, from 1, so no mark ever needs rubbing out.
        self._last_row = np.zeros(postings.documents, np.int32)
        self._recent = RecentCounts(len(postings.frequencies))
        self._lock = Lock()

    def __call__(self, xs: Rows, ys: Rows) -> NDArray[np.int32]:
        """The count of each row of `xs` with the row at the same place in `ys`. The two broadcast."""
        with self._lock:
            places = self._recent.places(xs, ys)
            counts = self._recent.counts.take(places, mode="wrap")
            if (missing := counts == UNCOUNTED).any():
                x, y = (rows[missing] for rows in np.broadcast_arrays(xs, ys))
                counts[missing] = found = self._count(np.minimum(x, y), np.maximum(x, y))
                self._recent.keep(places[missing], found)
            return counts

    def _count(self, commoner: Rows, rarer: Rows) -> NDArray[np.int32]:
        """Each distinct pair is counted once, beside the others of its commoner row."""
        rows = len(self._frequencies)
        pairs, which = np.unique(commoner * np.int64(rows) + rarer, return_inverse=True)
        xs, ys = np.divmod(pairs, rows)
        stages = np.cumsum(self._frequencies[ys]) // LOOKUPS_AT_ONCE
        counts = [self._count_sorted(xs[first:last], ys[first:last]) for first, last in _runs(stages)]
        return np.concatenate(counts)[which]

    def _count_sorted(self, xs: NDArray[np.int64], ys: NDArray[np.int64]) -> NDArray[np.int32]:
        documents = np.concatenate(list(map(self._documents, ys.tolist())), dtype=np.intp)
        lengths = self._frequencies[ys].astype(np.intp)
        starts = lengths.cumsum() - lengths
        bounds = [*starts.tolist(), len(documents)]
        held = [self._holds(xs.item(i), documents[bounds[i] : bounds[j]]) for i, j in _runs(xs)]
        return np.add.reduceat(np.concatenate(held).view(np.uint8), starts, dtype=np.int32)

    def _holds(self, row: int, documents: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Whether each of these documents holds the row's term."""
        held: NDArray[np.bool_]
        if row < self._frequent:
            marks, bit = self._marked.get(row) or self._mark(row)
            held = marks.take(documents, mode="wrap") & bit != 0
        else:
            self._last_row[self._documents(row).astype(np.intp)] = row + 1
            held = self._last_row.take(documents, mode="wrap") == row + 1
        return np.asarray(held)

    def _mark(self, row: int) -> tuple[Marks, int]:
        layer, shift = divmod(next(self._free_bits), 8)  # taken first, so an interrupted row spoils no other
        while layer >= len(self._marks):
            self._marks.append(np.zeros(self._size, np.uint8))
        self._marks[layer][self._documents(row).astype(np.intp)] |= 1 << shift
        self._marked[row] = self._marks[layer], 1 << shift
        return self._marked[row]


def _runs(values: NDArray[np.int64]) -> Iterator[tuple[int, int]]:
    """Where each run of equal values begins and ends."""
    changes = (values[1:] != values[:-1]).nonzero()[0] + 1
    return pairwise([0, *changes.tolist(), len(values)])
