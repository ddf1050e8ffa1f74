"""Each sentence's residual as a bill: the words that it pays for, and those that it is supplied with."""

from typing import Literal, TypedDict

from broadly.answer.result import Account, Answer, PricedWord, Supply
from broadly.sides import OTHER, SIDES, Side


class LedgerEntry(TypedDict):
    text: str
    side: Side  # the sentence that it stands in
    bits: float
    why: Supply | Account | Literal["turned"]  # names a message of `wording`
    other: str  # the word that this message quotes
    chain: list[str]


class Ledger(TypedDict):
    """As rounded, the entries and the rest add up to the total."""

    entries: list[LedgerEntry]
    rest: float
    total: float


def ledger(answer: Answer, payer: Side) -> Ledger:
    """The words left over, the costliest first, and then those supplied."""
    claim = answer.claim(payer)
    owed = [
        _entry(word, side)
        for side in SIDES
        for word in answer.claim(side).words
        if payer in payers(word, side)
    ]
    supplied = [_entry(word, payer) for word in claim.words if supplier(word) and not word.left_over]
    named = round(sum(entry["bits"] for entry in owed), 1)
    total = max(named, round(claim.residual, 1))
    entries = sorted(owed, key=lambda entry: -entry["bits"]) + supplied
    return {"entries": entries, "rest": round(total - named, 1), "total": total}


def payers(word: PricedWord, side: Side) -> list[Side]:
    """The sentences that are charged for a word of `side`."""
    if not word.left_over:
        return []
    return [*SIDES] if word.counts_for == "both" else [side if word.counts_for == "own" else OTHER[side]]


def charge(word: PricedWord) -> float:
    return round(word.bits, 1) if word.left_over else 0


def supplier(word: PricedWord) -> str | None:
    """The word that supplies this one, unless it is the same word."""
    return word.supplier.text if word.supplier and word.link not in (None, "same") else None


def turner(word: PricedWord) -> str | None:
    """The “all” or “no” that turns this word round, unless it is the word itself."""
    return word.reversed_by.text if word.reversed_by and word.reversed_by.start != word.start else None


def _entry(word: PricedWord, side: Side) -> LedgerEntry:
    entry = LedgerEntry(
        text=word.text, side=side, bits=charge(word), why=word.counts_for, other="", chain=word.chain
    )
    if word.link and word.supplier:
        entry["why"], entry["other"] = word.link, word.supplier.text
    elif word.counts_for == "other" and (turning := turner(word)):
        entry["why"], entry["other"] = "turned", turning
    return entry
