"""What is evaluated: anything that says which side is the more general, or how two sentences relate."""

import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass

from broadly.comparison import Comparison
from broadly.methods.aiss import more_general
from broadly.methods.measures import MEASURES, Measure
from broadly.methods.scores import score_sentences
from broadly.methods.similarity import SIMILARITIES
from broadly.methods.terms import TERM_KINDS
from broadly.methods.vectors import DEFAULT_WEIGHTING

NO_VERDICT = "none"
RELATION_OF_SIDE = {"h": "h_more_general", "t": "t_more_general", "tie": "equivalent"}
SIDE_OF_RELATION = {relation: side for side, relation in RELATION_OF_SIDE.items()}


@dataclass(frozen=True)
class System:
    name: str
    title: str
    side: Callable[[Comparison], str]  # "h", "t", "tie" or NO_VERDICT
    own_relation: Callable[[Comparison], str] | None = None
    baseline: bool = False
    only_direction: bool = False  # it takes no part in the other tasks

    def relation(self, comparison: Comparison, side: str) -> str:
        """A system that only picks a side takes entailment for granted, and a tie for equivalence."""
        return self.own_relation(comparison) if self.own_relation else RELATION_OF_SIDE.get(side, NO_VERDICT)


def aiss_under(measure: Measure, terms: str | None = None) -> System:
    """AISs with this measure, and with these terms or else those of the comparison."""

    def side(comparison: Comparison) -> str:
        aiss = comparison.aiss_on(terms or comparison.settings.terms, measure)
        return aiss.more_general if aiss else NO_VERDICT

    name, title = f"aiss:{measure.name}", f"AISs, {measure.title}"
    return System(f"{name}:{terms}", f"{title}, {terms}", side) if terms else System(name, title, side)


def method_system(method: str, weighting: str = DEFAULT_WEIGHTING) -> System:
    """One of the similarities that name a side."""

    def side(comparison: Comparison) -> str:
        return score_sentences(comparison, [method], weighting=weighting)[method].more_general or NO_VERDICT

    title = SIMILARITIES[method].title
    if weighting == DEFAULT_WEIGHTING:
        return System(method, title, side)
    return System(f"{method}:{weighting}", f"{title}, {weighting}", side)


def _shorter_side(comparison: Comparison) -> str:
    t, h = comparison.words
    return more_general(len(h), len(t))


def _side_with_more_frequent_words(comparison: Comparison) -> str:
    table = comparison.settings.language.table
    t, h = (
        statistics.fmean([math.log1p(table.frequency(word)) for word in side] or [0])
        for side in comparison.words
    )
    return more_general(t, h)


ANSWER = System(
    "answer",
    "The answer",
    side=lambda comparison: SIDE_OF_RELATION.get(comparison.answer.relation, NO_VERDICT),
    own_relation=lambda comparison: comparison.answer.relation,
)
MARGIN = System(
    "margin", "Sign of the margin", lambda pair: more_general(0, pair.answer.margin), only_direction=True
)
AISS = System("aiss", "AISs", lambda pair: pair.aiss.more_general if pair.aiss else NO_VERDICT)
BASELINES = (
    System("shorter", "Shorter side", _shorter_side, baseline=True),
    System("frequent", "More frequent words", _side_with_more_frequent_words, baseline=True),
)
# Its verdict comes from the labels of the whole task, not from a pair.
MAJORITY = System("majority", "Majority class", lambda pair: NO_VERDICT, baseline=True)
STANDARD = (ANSWER, MARGIN, AISS, *BASELINES)
EVERY_MEASURE = tuple(aiss_under(measure, terms) for terms in TERM_KINDS for measure in MEASURES.values())
OTHER_METHODS = (method_system("ais"), method_system("ais", "tf-idf"), method_system("kl"))
BUILT_IN_NAMES = frozenset(system.name for system in (*STANDARD, *OTHER_METHODS, MAJORITY))
