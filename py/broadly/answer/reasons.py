"""Why the answer is what it is, in two or three sentences. `wording` has the words for each."""

from typing import Literal, NotRequired, TypedDict

from broadly.answer.ledger import payers, turner
from broadly.answer.result import ONE_WAY, Answer, Clash, Conflict
from broadly.sides import OTHER, SIDES, Side

WORDS_NAMED = 4  # a sentence counts the rest


class Reason(TypedDict):
    kind: Clash | Literal["equivalent", "more", "beyond", "clash", "moved", "weakens", "turned", "covers"]
    side: NotRequired[Side]
    words: NotRequired[list[str]]  # of that side
    turner: NotRequired[str | None]
    broader: NotRequired[str | None]


def reasons(answer: Answer) -> list[Reason]:
    if answer.relation == "equivalent":
        return [{"kind": "equivalent"}]
    for general in SIDES:
        if answer.relation == ONE_WAY[general]:
            return _adds(answer, OTHER[general], "more") + _reversal(answer, general)
    if answer.conflicts:
        return _clash(answer.conflicts[0])
    beyond = [reason for side in SIDES for reason in _adds(answer, side, "beyond")]
    return beyond + [reason for side in SIDES for reason in _reversal(answer, side)]


def _adds(answer: Answer, side: Side, kind: Literal["more", "beyond"]) -> list[Reason]:
    words = dict.fromkeys(word.text for word in answer.claim(side).words if side in payers(word, side))
    return [{"kind": kind, "side": side, "words": list(words)}] if words else []


def _reversal(answer: Answer, side: Side) -> list[Reason]:
    """Under “all” or “no”, a narrower or an added word makes the weaker claim, which surprises readers."""
    turned = [word for word in answer.claim(side).words if payers(word, side) == [OTHER[side]]]
    if not turned:
        return []
    word = max(turned, key=lambda word: word.bits)
    turning, broader = turner(word), word.broader.text if word.broader else None
    kind: Literal["weakens", "covers", "turned"] = (
        "weakens" if not turning else "covers" if broader else "turned"
    )
    return [{"kind": kind, "side": side, "words": [word.text], "turner": turning, "broader": broader}]


def _clash(conflict: Conflict) -> list[Reason]:
    moved = conflict.kind == "roles"
    places = [
        Reason(kind="moved" if moved else "clash", side=side, words=[span.text])
        for side in SIDES
        if (span := conflict.span(side))
    ]
    return [{"kind": conflict.kind}, *(places[:1] if moved else places)]
