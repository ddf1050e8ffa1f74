"""What the page keeps of a scored row: enough for any measure's results, without scoring it again."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from broadly.answer.result import Certainty, Relation
from broadly.comparison import Comparison
from broadly.evaluation.systems import (
    ANSWER,
    BASELINES,
    EVERY_MEASURE,
    MARGIN,
    NO_VERDICT,
    RELATION_OF_SIDE,
)
from broadly.methods.aiss import BothWays, more_general
from broadly.methods.measures import MEASURES
from broadly.methods.terms import TERM_KINDS

QUICK_SYSTEMS = (*EVERY_MEASURE, *BASELINES)


class Quick(NamedTuple):
    """All that needs no model."""

    scores: Sequence[Sequence[float] | None]  # AISs(T‖H) and AISs(H‖T), in the order of EVERY_MEASURE
    baselines: Sequence[str]
    equal_length: bool

    @classmethod
    def of(cls, comparison: Comparison) -> Self:
        scores: list[BothWays | None] = []
        for aiss in map(comparison.aiss_on, TERM_KINDS):
            scores += aiss.scores_under(MEASURES.values()) if aiss else [None] * len(MEASURES)
        t, h = comparison.words
        return cls(
            scores,
            [baseline.side(comparison) for baseline in BASELINES],
            len(t) == len(h),
        )

    @property
    def sides(self) -> list[str]:
        """In the order of QUICK_SYSTEMS."""
        return [*(more_general(*both) if both else NO_VERDICT for both in self.scores), *self.baselines]

    @property
    def relations(self) -> dict[str, str]:
        sides = zip(_QUICK_NAMES, self.sides, strict=True)
        return {name: RELATION_OF_SIDE.get(side, NO_VERDICT) for name, side in sides}


class RowAnswer(NamedTuple):
    answer: Relation
    certainty: Certainty
    margin: float

    @classmethod
    def of(cls, comparison: Comparison) -> Self:
        return cls(comparison.answer.relation, comparison.answer.certainty, comparison.answer.margin)

    @property
    def relations(self) -> dict[str, str]:
        return {ANSWER.name: self.answer, MARGIN.name: RELATION_OF_SIDE[more_general(0, self.margin)]}


_QUICK_NAMES = [system.name for system in QUICK_SYSTEMS]
