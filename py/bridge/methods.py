"""The view “Other methods”."""

from dataclasses import asdict
from typing import Any

from bridge.settings import PageSettings, chosen, own_table
from broadly.comparison import Comparison
from broadly.methods.baselines import Baseline
from broadly.methods.scores import METHODS, Scores, score_sentences, score_words
from broadly.methods.vectors import WEIGHTINGS


def sentences(
    text: str, hypothesis: str, settings: PageSettings, weighting: str, weights: dict[str, float]
) -> dict[str, Any]:
    comparison = Comparison(text, hypothesis, chosen(settings))
    # A table that was built again under its old name may lack a term that the page has a weight for.
    terms = {term for side in comparison.terms() for term in side.known}
    present = {term: weight for term, weight in weights.items() if term in terms}
    weightings = [{"value": name, "label": each.title} for name, each in WEIGHTINGS.items()]
    return _described(score_sentences(comparison, weighting=weighting, weights=present)) | {
        "weightings": weightings
    }


def words(first: str, second: str, settings: PageSettings) -> dict[str, Any]:
    table = own_table(settings["table"]) if settings["table"] else None
    return _described(
        score_words(first, second, lang=settings["lang"], table=table, measure=settings["measure"])
    )


def _described(scores: Scores) -> dict[str, Any]:
    methods = [{**_about(name), **asdict(score)} for name, score in scores.methods.items()]
    return {"methods": methods, "t": list(scores.t_vector.items()), "h": list(scores.h_vector.items())}


def _about(name: str) -> dict[str, Any]:
    method = METHODS[name]
    reading = (
        {"kind": "entailment", "threshold": method.threshold}
        if isinstance(method, Baseline)
        else {"kind": method.kind}
    )
    return {
        "name": name,
        "title": method.title,
        "formula": method.formula,
        "citation": method.citation,
        **reading,
    }
