"""AISs, the simplified asymmetric InfoSimba (Pais & Dias 2020, equation 15). See docs/aiss.md."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self, TypedDict

import numpy as np
from numpy.typing import NDArray

from broadly.methods.measures import Formula, Measure
from broadly.methods.sums import exact_sums
from broadly.methods.term_pairs import Sides, TermPairs
from broadly.tables.counts import Counts, Floats
from broadly.tables.table import Table

MoreGeneral = Literal["h", "t", "tie"]
BothWays = tuple[float, float]  # AISs(T‖H) and AISs(H‖T)

# Two scores this close differ only by the rounding of their sums.
_RELATIVE_ROUNDING, _ABSOLUTE_ROUNDING = 1e-12, 1e-15


def aiss(pairs: TermPairs, measure: Measure, weights: Floats | None = None) -> list[float]:
    """AISs(T‖H) = Σ Wₜ Wₕ AS(t‖h) / (p q) over t ≠ h, for each pair of sentences. Weights default to 1."""
    association = _association(pairs.counts, pairs.different, measure)
    weighted = association if weights is None else weights * association
    totals = exact_sums(weighted.ravel(), pairs.sizes)
    return [total / pq for total, pq in zip(totals, pairs.sizes, strict=True)]


def more_general(t_h: float, h_t: float) -> MoreGeneral:
    """The paper's rule: H is the more general when the score of T given H is the smaller."""
    if math.isclose(t_h, h_t, rel_tol=_RELATIVE_ROUNDING, abs_tol=_ABSOLUTE_ROUNDING):
        return "tie"
    return "h" if t_h < h_t else "t"


def _association(counts: Counts, different: NDArray[np.bool_], measure: Measure) -> Floats:
    return np.where(different, measure.score(counts), 0.0)


class AissBlock:
    """AISs for a block of sentence pairs. A measure is worked out for all of them when one first needs it."""

    def __init__(self, sides: Sequence[Sides], pairs: TermPairs) -> None:
        self.sides, self.pairs = sides, pairs
        self._scores: dict[Formula, list[BothWays]] = {}

    @classmethod
    def of(cls, sides: Sequence[Sides], table: Table) -> Self:
        """From each side's distinct terms that the table knows."""
        return cls(sides, TermPairs.of(sides, table))

    def scores(self, measure: Measure) -> list[BothWays]:
        if measure.score not in self._scores:
            both_ways = aiss(self.pairs, measure), aiss(self.pairs.swapped(), measure)
            self._scores[measure.score] = list(zip(*both_ways, strict=True))
        return self._scores[measure.score]

    def result(self, place: int, measure: Measure, *, mirrored: bool = False) -> "Aiss":
        order = -1 if mirrored else 1
        (t_h, h_t), (t_terms, h_terms) = self.scores(measure)[place][::order], self.sides[place][::order]
        return Aiss(t_h, h_t, t_terms, h_terms, measure, self, place, mirrored)


class AissVerdict(TypedDict):
    t_h: float
    h_t: float
    more_general: MoreGeneral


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
    _measure: Measure = field(repr=False)
    _block: AissBlock = field(repr=False)
    _place: int = field(repr=False)
    _mirrored: bool = field(repr=False)  # the block holds the pair the other way round

    @property
    def more_general(self) -> MoreGeneral:
        return more_general(self.t_h, self.h_t)

    @property
    def counts(self) -> Counts:
        return self._grid[0]

    @cached_property
    def t_given_h(self) -> Floats:
        return _association(*self._grid, self._measure)

    @cached_property
    def h_given_t(self) -> Floats:
        counts, different = self._grid
        return _association(counts.swapped(), different, self._measure)

    @cached_property
    def shares(self) -> Floats:
        """Each pair's signed part of the verdict. They add up to `h_t - t_h`."""
        return (self.h_given_t - self.t_given_h) / self.t_given_h.size

    @property
    def pairs(self) -> list[TermPair]:
        return self._pairs_at(*self._grid[1].nonzero())

    def largest_pairs(self, count: int) -> list[TermPair]:
        """Those with the largest shares, for either side, without listing the rest."""
        t, h = self._grid[1].nonzero()
        largest = np.argsort(-abs(self.shares[t, h]), kind="stable")[:count]
        return self._pairs_at(t[largest], h[largest])

    def _pairs_at(self, t: NDArray[np.intp], h: NDArray[np.intp]) -> list[TermPair]:
        counts = self.counts.x.ravel()[t], self.counts.y.ravel()[h], self.counts.xy[t, h]
        columns = [each.astype(int).tolist() for each in counts]
        columns += [grid[t, h].tolist() for grid in (self.t_given_h, self.h_given_t, self.shares)]
        rows = zip(t.tolist(), h.tolist(), *columns, strict=True)
        return [TermPair(self.t_terms[i], self.h_terms[j], *figures) for i, j, *figures in rows]

    def under(self, measure: Measure) -> "Aiss":
        """The same terms and counts with another measure."""
        return self._block.result(self._place, measure, mirrored=self._mirrored)

    def scores_under(self, measures: Iterable[Measure]) -> list[BothWays]:
        """Only the two scores of each measure."""
        scores = [self._block.scores(measure)[self._place] for measure in measures]
        return [(h_t, t_h) for t_h, h_t in scores] if self._mirrored else scores

    def without(self, t: Collection[str] = (), h: Collection[str] = ()) -> "Aiss | None":
        """The verdict with some terms of each side left out; None when a side then has none."""
        rows, columns = _places_without(self.t_terms, t), _places_without(self.h_terms, h)
        if not rows or not columns:
            return None
        (f, different), kept = self._grid, np.ix_(rows, columns)
        pairs = TermPairs.of_grid(Counts(f.xy[kept], f.x[rows], f.y[:, columns], f.n), different[kept])
        sides = [self.t_terms[i] for i in rows], [self.h_terms[j] for j in columns]
        return AissBlock([sides], pairs).result(0, self._measure)

    @property
    def verdict(self) -> AissVerdict:
        return {"t_h": self.t_h, "h_t": self.h_t, "more_general": self.more_general}

    def to_json(self, *, pairs: bool = True) -> dict[str, Any]:
        verdict = dict(self.verdict)
        if not pairs:
            return verdict
        return {**verdict, "documents": self.counts.n, "pairs": [pair._asdict() for pair in self.pairs]}

    @cached_property
    def _grid(self) -> tuple[Counts, NDArray[np.bool_]]:
        f, different = self._block.pairs.grid(self._place, len(self._block.sides[self._place][0]))
        return (Counts(f.xy.T, f.y.T, f.x.T, f.n), different.T) if self._mirrored else (f, different)


def _places_without(terms: Sequence[str], left_out: Collection[str]) -> list[int]:
    unwanted = {left_out} if isinstance(left_out, str) else set(left_out)
    return [place for place, term in enumerate(terms) if term not in unwanted]
