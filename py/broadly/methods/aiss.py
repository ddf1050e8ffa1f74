"""AISs, the simplified asymmetric InfoSimba (Pais & Dias 2020, equation 15). See docs/aiss.md."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from broadly.methods.measures import Measure
from broadly.tables.counts import Counts, Floats
from broadly.tables.table import Table

MoreGeneral = Literal["h", "t", "tie"]

# Two scores this close differ only by the rounding of their sums.
_RELATIVE_ROUNDING, _ABSOLUTE_ROUNDING = 1e-12, 1e-15


class TermPair(NamedTuple):
    t: str
    h: str
    f_t: int
    f_h: int
    f_th: int
    t_h: float  # AS(t‖h)
    h_t: float  # AS(h‖t)
    share: float  # of AISs(H‖T) − AISs(T‖H): positive speaks for H as the more general


@dataclass(frozen=True, eq=False)
class Aiss:
    """AISs both ways. The grids have a row for each of T's terms and a column for each of H's."""

    t_h: float
    h_t: float
    t_terms: Sequence[str]
    h_terms: Sequence[str]
    counts: Counts = field(repr=False)
    t_given_h: Floats = field(repr=False)
    h_given_t: Floats = field(repr=False)

    @property
    def more_general(self) -> MoreGeneral:
        return more_general(self.t_h, self.h_t)

    @property
    def shares(self) -> Floats:
        """Each pair's signed part of the verdict. They add up to `h_t - t_h`."""
        return (self.h_given_t - self.t_given_h) / self.t_given_h.size

    @property
    def pairs(self) -> list[TermPair]:
        f_t, f_h = (f.ravel().astype(int).tolist() for f in (self.counts.x, self.counts.y))
        grids = [
            grid.tolist()
            for grid in (self.counts.xy.astype(int), self.t_given_h, self.h_given_t, self.shares)
        ]
        return [
            TermPair(t, h, f_t[i], f_h[j], *(grid[i][j] for grid in grids))
            for i, t in enumerate(self.t_terms)
            for j, h in enumerate(self.h_terms)
            if t != h
        ]

    def under(self, measure: Measure) -> "Aiss":
        """The same terms and counts with another measure."""
        return _score(self.t_terms, self.h_terms, self.counts, measure)

    def without(self, t: Collection[str] = (), h: Collection[str] = ()) -> "Aiss | None":
        """The verdict with some terms of each side left out; None when a side then has none."""
        rows, columns = _places_without(self.t_terms, t), _places_without(self.h_terms, h)
        if not rows or not columns:
            return None
        kept, f = np.ix_(rows, columns), self.counts
        counts = Counts(f.xy[kept], f.x[rows], f.y[:, columns], f.n)
        t_h, h_t = self.t_given_h[kept], self.h_given_t[kept]
        t_terms, h_terms = [self.t_terms[i] for i in rows], [self.h_terms[j] for j in columns]
        return Aiss(_mean(t_h), _mean(h_t), t_terms, h_terms, counts, t_h, h_t)

    def to_json(self, *, pairs: bool = True) -> dict[str, Any]:
        verdict = {"t_h": self.t_h, "h_t": self.h_t, "more_general": self.more_general}
        if not pairs:
            return verdict
        return {**verdict, "documents": self.counts.n, "pairs": [pair._asdict() for pair in self.pairs]}


def aiss(t_terms: Sequence[str], h_terms: Sequence[str], table: Table, measure: Measure) -> Aiss | None:
    """AISs over distinct terms that the table knows; None when one side has none."""
    if not t_terms or not h_terms:
        return None
    return _score(t_terms, h_terms, table.counts(t_terms, h_terms), measure)


def more_general(t_h: float, h_t: float) -> MoreGeneral:
    """The paper's rule: H is the more general when the score of T given H is the smaller."""
    if math.isclose(t_h, h_t, rel_tol=_RELATIVE_ROUNDING, abs_tol=_ABSOLUTE_ROUNDING):
        return "tie"
    return "h" if t_h < h_t else "t"


def _score(t_terms: Sequence[str], h_terms: Sequence[str], counts: Counts, measure: Measure) -> Aiss:
    different = np.ones(counts.xy.shape, np.bool_)
    column = {term: j for j, term in enumerate(h_terms)}
    for i, term in enumerate(t_terms):
        if term in column:
            different[i, column[term]] = False
    t_given_h = np.where(different, measure.score(counts), 0.0)
    h_given_t = np.where(different, measure.score(counts.swapped()), 0.0)
    return Aiss(_mean(t_given_h), _mean(h_given_t), t_terms, h_terms, counts, t_given_h, h_given_t)


def _places_without(terms: Sequence[str], left_out: Collection[str]) -> list[int]:
    unwanted = {left_out} if isinstance(left_out, str) else set(left_out)
    return [place for place, term in enumerate(terms) if term not in unwanted]


def _mean(grid: Floats) -> float:
    # An exact sum: the same digits in either order of the sentences, and on every machine.
    return math.fsum(grid.ravel().tolist()) / grid.size
