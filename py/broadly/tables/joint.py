"""Exact joint counts: in how many documents two rows of a table meet.

The commoner row's documents are marked, and the rarer row's are looked up among the marks.
Rows come most frequent first, and the first few, which are dear to mark, stay marked.
"""

from itertools import pairwise
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from broadly.tables.postings import Postings
from broadly.tables.recent import UNCOUNTED, RecentCounts, Rows

Marks = NDArray[np.uint8]  # a byte for each document, and so a bit for each of eight rows
MARKS_BYTES = 24_000_000  # the most that the frequent rows' marks may take together
MOST_FREQUENT_ROWS = 512
LOOKUPS_AT_ONCE = 1 << 16  # so that they stay in the processor's cache


class JointCounter:
    def __init__(self, postings: Postings) -> None:
        self._postings = postings
        self._frequent = min(MOST_FREQUENT_ROWS, 8 * (MARKS_BYTES // postings.documents))
        self._marks: list[Marks] = []
        self._marked: dict[int, tuple[Marks, int]] = {}
        self._recent = RecentCounts(len(postings.frequencies))
        self._lock = Lock()

    def __call__(self, xs: Rows, ys: Rows) -> NDArray[np.int32]:
        """The count of each row of `xs` with the row at the same place in `ys`. The two broadcast."""
        with self._lock:
            places = self._recent.places(xs, ys)
            counts = self._recent.counts.take(places)
            if (missing := counts == UNCOUNTED).any():
                x, y = (rows[missing] for rows in np.broadcast_arrays(xs, ys))
                counts[missing] = found = self._count(np.minimum(x, y), np.maximum(x, y))
                self._recent.keep(places[missing], found)
            return counts

    def _count(self, commoner: Rows, rarer: Rows) -> NDArray[np.int32]:
        """Each distinct pair is counted once, together with the others of its commoner row."""
        frequencies = self._postings.frequencies
        pairs, which = np.unique(commoner * np.int64(len(frequencies)) + rarer, return_inverse=True)
        xs, ys = np.divmod(pairs, len(frequencies))
        lengths = frequencies[ys]
        starts = (np.cumsum(lengths) - lengths).astype(np.int64)
        breaks = (xs[1:] != xs[:-1]) | (np.diff(starts // LOOKUPS_AT_ONCE) > 0)
        documents = {y: self._postings[y] for y in set(ys.tolist())}
        lists = list(map(documents.__getitem__, ys.tolist()))
        counts, blank = np.empty(len(pairs), np.int32), np.zeros(self._postings.documents, np.uint8)
        for first, last in pairwise([0, *(breaks.nonzero()[0] + 1).tolist(), len(pairs)]):
            held = self._holds(xs.item(first), np.concatenate(lists[first:last], dtype=np.intp), blank)
            offsets = (starts[first:last] - starts.item(first)).astype(np.intp)
            np.add.reduceat(held, offsets, dtype=np.int32, out=counts[first:last])
        return counts[which]

    def _holds(self, row: int, documents: NDArray[np.intp], blank: Marks) -> Marks:
        """1 for each of these documents that holds the row's term. `blank` is left as it was found."""
        if row < self._frequent:
            marks, bit = self._marked.get(row) or self._mark(row)
            return (marks.take(documents) & bit).astype(np.bool_).view(np.uint8)
        own = self._postings[row].astype(np.intp)
        blank[own] = 1
        held = blank.take(documents)
        blank[own] = 0
        return held

    def _mark(self, row: int) -> tuple[Marks, int]:
        layer, shift = divmod(len(self._marked), 8)
        if not shift:
            self._marks[layer:] = [np.zeros(self._postings.documents, np.uint8)]
        self._marks[layer][self._postings[row].astype(np.intp)] |= 1 << shift
        self._marked[row] = self._marks[layer], 1 << shift
        return self._marked[row]
