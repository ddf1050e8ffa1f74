"""The view “Answer validation”."""

from typing import Any

from bridge.settings import PageSettings, chosen
from broadly.comparison import Comparison
from broadly.errors import InputError
from broadly.validation.validator import NEEDS_LANGUAGE
from broadly.validation.voting import RUNS, VOTERS


def vote(text: str, hypothesis: str, settings: PageSettings) -> dict[str, Any]:
    validation = Comparison(text, hypothesis, chosen(settings)).validation
    if validation is None:
        raise InputError(NEEDS_LANGUAGE)
    scores = [
        {
            "name": name,
            "title": RUNS[name].title,
            "about": RUNS[name].about,
            "score": score,
            "threshold": validation.thresholds[name],
            "yes": validation.runs[name],
            "votes": name in VOTERS,
        }
        for name, score in validation.scores.items()
    ]
    subsequence = validation.subsequence
    return {
        # The marks belong to these sentences, and the boxes may already hold newer ones.
        "t": {"text": text, "marks": [word._asdict() for word, _ in subsequence]},
        "h": {"text": hypothesis, "marks": [word._asdict() for _, word in subsequence]},
        "scores": scores,
        "vote": validation.vote,
        "overlap_vote": validation.runs["overlap-vote"],
    }
