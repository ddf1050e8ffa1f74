"""The view “Answer validation”."""

from typing import TypedDict

from bridge.calls import page_call
from bridge.settings import PageSettings, chosen
from broadly.comparison import Comparison
from broadly.errors import InputError
from broadly.plain import Plain, plain
from broadly.text import Token
from broadly.validation.validator import NEEDS_LANGUAGE
from broadly.validation.voting import RUNS, VOTERS


class VoterScore(TypedDict):
    name: str
    title: str
    about: str
    score: float
    threshold: float
    yes: bool
    votes: bool


class MarkedSentence(TypedDict):
    text: str
    marks: list[Plain[Token]]


class Vote(TypedDict):
    t: MarkedSentence
    h: MarkedSentence
    scores: list[VoterScore]
    ayes: int
    vote: bool
    overlap_vote: bool


@page_call
def vote(text: str, hypothesis: str, settings: PageSettings) -> Vote:
    validation = Comparison(text, hypothesis, chosen(settings)).validation
    if validation is None:
        raise InputError(NEEDS_LANGUAGE)
    scores: list[VoterScore] = [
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
        "t": {"text": text, "marks": [plain(word) for word, _ in subsequence]},
        "h": {"text": hypothesis, "marks": [plain(word) for _, word in subsequence]},
        "scores": scores,
        "ayes": sum(validation.runs[name] for name in VOTERS),
        "vote": validation.vote,
        "overlap_vote": validation.runs["overlap-vote"],
    }
