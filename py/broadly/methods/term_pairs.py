"""Every term of T with every term of H, for a block of sentence pairs, so that NumPy takes them at once."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from broadly.tables.counts import Counts
from broadly.tables.recent import Rows
from broadly.tables.table import Table

Sides = tuple[Sequence[str], Sequence[str]]


class TermPairs(NamedTuple):
    """Each pair of sentences has a grid of p rows and q columns. Several grids lie flat, end to end."""

    counts: Counts
    different: NDArray[np.bool_]  # t ≠ h
    sizes: list[int]  # p q
    starts: list[int]

    @classmethod
    def of(cls, sides: Sequence[Sides], table: Table) -> Self:
        """The terms must be in the table, and no side may be without any."""
        t, h = (table.rows_of([term for both in sides for term in both[side]]) for side in (0, 1))
        # A lone grid keeps its shape, so that what depends on one term is worked out once for it.
        xs, ys = (t[:, None], h[None, :]) if len(sides) == 1 else _flat(t, h, sides)
        sizes = [len(t_terms) * len(h_terms) for t_terms, h_terms in sides]
        return cls(table.counts_of_rows(xs, ys), xs != ys, sizes, [0, *accumulate(sizes)])

    @classmethod
    def of_grid(cls, counts: Counts, different: NDArray[np.bool_]) -> Self:
        return cls(counts, different, [different.size], [0, different.size])

    def swapped(self) -> Self:
        return self._replace(counts=self.counts.swapped())

    def grid(self, place: int, rows: int) -> tuple[Counts, NDArray[np.bool_]]:
        """The counts of one pair of sentences, and where its terms differ."""
        if len(self.sizes) == 1:
            return self.counts, self.different
        cells = slice(self.starts[place], self.starts[place + 1])
        xy, x, y = (each[cells].reshape(rows, -1) for each in self.counts[:3])
        return Counts(xy, x[:, :1], y[:1], self.counts.n), self.different[cells].reshape(rows, -1)


def _flat(t: Rows, h: Rows, sides: Sequence[Sides]) -> tuple[Rows, Rows]:
    """Each term of T makes a line of a grid, which runs through the terms of its own H."""
    p, q = (np.array([len(both[side]) for both in sides], np.intp) for side in (0, 1))
    widths, first_h = q.repeat(p), (q.cumsum() - q).repeat(p)
    columns = np.arange(widths.sum()) - (widths.cumsum() - widths - first_h).repeat(widths)
    return t.repeat(widths), h[columns]
