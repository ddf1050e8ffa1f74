"""Joint counts of the rows used last. A keystroke changes one word, and a file brings the same ones again.

Each row in use has a slot, and the counts lie in a triangle with a line and a column for each slot.
"""

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.intp]
UNCOUNTED = -1
ALWAYS_KEPT = 512  # the most frequent rows, whose pairs are the dearest to count
ROWS_KEPT = 2560  # two texts of the greatest length, as words and as units: 13 MB when all are in use
_NO_SLOT = 0


class RecentCounts:
    def __init__(self, rows: int) -> None:
        self._slots = np.full(rows, _NO_SLOT, np.intp)
        self._slots[:ALWAYS_KEPT] = 1 + np.arange(min(rows, ALWAYS_KEPT))
        self._used = 1 + ALWAYS_KEPT
        # Whole from the start, since growing it would leave holes in a browser's heap.
        self.counts = np.empty(_triangle(min(ROWS_KEPT, self._used + rows)), np.int32)
        self.counts[: _triangle(self._used)] = UNCOUNTED

    def places(self, xs: Rows, ys: Rows) -> Rows:
        """Where in `counts` each pair of rows is; 0 for a pair that there is no room for."""
        x, y = self._slots[xs], self._slots[ys]
        if not (x.all() and y.all()):
            self._make_room(xs, ys, np.concatenate([xs[x == _NO_SLOT], ys[y == _NO_SLOT]]))
            x, y = self._slots[xs], self._slots[ys]
        line, column = np.maximum(x, y), np.minimum(x, y)
        places: Rows = ((line * (line + 1) >> 1) + column) * (column != _NO_SLOT)
        return places

    def keep(self, places: Rows, counts: NDArray[np.int32]) -> None:
        self.counts[places] = np.where(places == 0, UNCOUNTED, counts)

    def _make_room(self, xs: Rows, ys: Rows, lacking: Rows) -> None:
        new = sorted(set(lacking.tolist()))
        if self._used + len(new) > ROWS_KEPT:
            self._slots[ALWAYS_KEPT:] = _NO_SLOT
            self._used = 1 + ALWAYS_KEPT
            wanted = np.concatenate([xs[xs >= ALWAYS_KEPT], ys[ys >= ALWAYS_KEPT]])
            new = sorted(set(wanted.tolist()))[: ROWS_KEPT - self._used]
        first, self._used = self._used, self._used + len(new)
        self.counts[_triangle(first) : _triangle(self._used)] = UNCOUNTED
        self._slots[new] = np.arange(first, self._used)


def _triangle(lines: int) -> int:
    return lines * (lines + 1) // 2
