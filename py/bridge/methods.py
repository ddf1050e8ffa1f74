"""The view “Other methods”."""

import math
from typing import Literal, TypedDict

from bridge.calls import page_call
from bridge.settings import PageSettings, chosen, own_table
from broadly.comparison import Comparison
from broadly.methods.baselines import Baseline
from broadly.methods.scores import METHODS, Score, Scores, is_weight, score_sentences, score_words
from broadly.methods.similarity import Symmetry
from broadly.methods.vectors import WEIGHTINGS
from broadly.plain import Plain, plain
from broadly.sides import BySide


class ScoredMethod(TypedDict):
    name: str
    title: str
    formula: str
    citation: str
    kind: Symmetry | Literal["entailment"]
    threshold: float | None
    score: Plain[Score]


class MethodScores(TypedDict):
    methods: list[ScoredMethod]
    vectors: BySide[list[tuple[str, float]]]  # each term, with its weight


class WeightingOption(TypedDict):
    value: str
    label: str


class WeighedScores(MethodScores):
    weightings: list[WeightingOption]
    refused: list[str]  # the terms for which something other than a weight was typed


@page_call
def sentences(
    text: str, hypothesis: str, settings: PageSettings, weighting: str, typed: dict[str, str]
) -> WeighedScores:
    """`typed` is what stands in the box of each term that the user has weighed."""
    comparison = Comparison(text, hypothesis, chosen(settings))
    weights = {term: weight for term, entry in typed.items() if is_weight(weight := _number(entry))}
    # A table that was built again under its old name may lack a term that the page has a weight for.
    terms = {term for side in comparison.terms() for term in side.known}
    present = {term: weight for term, weight in weights.items() if term in terms}
    return {
        **_described(score_sentences(comparison, weighting=weighting, weights=present)),
        "weightings": [{"value": name, "label": each.title} for name, each in WEIGHTINGS.items()],
        "refused": [term for term in typed if term not in weights],
    }


@page_call
def words(first: str, second: str, settings: PageSettings) -> MethodScores:
    table = own_table(settings["table"]) if settings["table"] else None
    return _described(
        score_words(first, second, lang=settings["lang"], table=table, measure=settings["measure"])
    )


def _number(typed: str) -> float:
    try:
        return float(typed)
    except ValueError:
        return math.nan


def _described(scores: Scores) -> MethodScores:
    return {
        "methods": [_scored(name, score) for name, score in scores.methods.items()],
        "vectors": {"t": list(scores.t_vector.items()), "h": list(scores.h_vector.items())},
    }


def _scored(name: str, score: Score) -> ScoredMethod:
    method = METHODS[name]
    return {
        "name": name,
        "title": method.title,
        "formula": method.formula,
        "citation": method.citation,
        "kind": "entailment" if isinstance(method, Baseline) else method.kind,
        "threshold": method.threshold if isinstance(method, Baseline) else None,
        "score": plain(score),
    }
