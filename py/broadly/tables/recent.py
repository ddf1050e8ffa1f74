"""Joint counts of the rows used last. A keystroke changes one word, so the rest need no counting again."""

from collections.abc import Callable, Sequence
from threading import Lock

import numpy as np

from broadly.tables.joint import UNCOUNTED, Matrix

ROWS_KEPT = 192


class RecentCounts:
    def __init__(self, count: Callable[[Sequence[int], Sequence[int]], Matrix]) -> None:
        self._count = count
        self._slots: dict[int, int] = {}
        self._counted = np.full((ROWS_KEPT, ROWS_KEPT), UNCOUNTED, np.int64)
        self._lock = Lock()

    def __call__(self, xs: Sequence[int], ys: Sequence[int]) -> Matrix:
        if not xs or not ys or len(xs) + len(ys) > ROWS_KEPT:
            return self._count(xs, ys)
        with self._lock:
            slots_x, slots_y = self._place(xs, ys)
            missing = self._counted.take(slots_x, axis=0).take(slots_y, axis=1) == UNCOUNTED
            if missing.any():
                i, j = missing.any(axis=1).nonzero()[0], missing.any(axis=0).nonzero()[0]
                counted = self._count([xs[k] for k in i.tolist()], [ys[k] for k in j.tolist()])
                self._counted[slots_x[i, None], slots_y[j]] = counted
                self._counted[slots_y[j, None], slots_x[i]] = counted.T
            return self._counted.take(slots_x, axis=0).take(slots_y, axis=1)

    def _place(self, xs: Sequence[int], ys: Sequence[int]) -> tuple[Matrix, Matrix]:
        slots = self._slots
        if len(slots.keys() | {*xs, *ys}) > ROWS_KEPT:
            slots.clear()
            self._counted.fill(UNCOUNTED)
        slots_x, slots_y = (
            np.array([slots.setdefault(row, len(slots)) for row in rows]) for rows in (xs, ys)
        )
        return slots_x, slots_y
