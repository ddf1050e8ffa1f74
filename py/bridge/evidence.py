"""The residual's evidence, as the page draws it."""

from typing import TypedDict

from broadly.answer.ledger import Ledger, charge, ledger, payers, supplier
from broadly.answer.reasons import Reason, reasons
from broadly.answer.result import Answer, PricedWord
from broadly.sides import SIDES, BySide, Side


class DrawnWord(TypedDict):
    text: str
    bits: float
    charged_to: list[Side]
    supplier: str | None
    clashes: bool


class ClashingWord(TypedDict):
    text: str
    side: Side


class DrawnConflict(TypedDict):
    bits: float
    words: list[ClashingWord]


class DrawnEvidence(TypedDict):
    reasons: list[Reason]
    words: BySide[list[DrawnWord]]
    ledgers: BySide[Ledger]
    conflict: DrawnConflict | None
    shared: list[str]  # the words that stand in both sentences, and in no ledger


def evidence(answer: Answer) -> DrawnEvidence:
    clashing = [
        ClashingWord(text=span.text, side=side)
        for conflict in answer.conflicts
        for side in SIDES
        if (span := conflict.span(side))
    ]
    in_conflict = answer.conflicts or answer.alternative == "contradiction"
    t, h = ([_drawn(word, side, answer) for word in answer.claim(side).words] for side in SIDES)
    return {
        "reasons": reasons(answer),
        "words": {"t": t, "h": h},
        "ledgers": {"t": ledger(answer, "t"), "h": ledger(answer, "h")},
        "conflict": {"bits": answer.conflict, "words": clashing} if in_conflict else None,
        "shared": _shared(answer, [each["text"] for each in clashing]),
    }


def _drawn(word: PricedWord, side: Side, answer: Answer) -> DrawnWord:
    spans = (conflict.span(side) for conflict in answer.conflicts)
    return {
        "text": word.text,
        "bits": charge(word),
        "charged_to": payers(word, side),
        "supplier": supplier(word),
        "clashes": any(span and span.start <= word.start < span.end for span in spans),
    }


def _shared(answer: Answer, clashing: list[str]) -> list[str]:
    left_over = [word.text for word in (*answer.t.words, *answer.h.words) if word.left_over]
    taken = {text.lower() for text in clashing + left_over}
    same = (word.text for word in answer.t.words if word.link == "same")
    return [text for text in dict.fromkeys(same) if text.lower() not in taken]
