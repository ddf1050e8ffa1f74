"""What each word costs, in bits, and whose residual that is part of."""

import math
from dataclasses import dataclass

import numpy as np

from broadly.answer.links import Kinship, Link
from broadly.answer.pairing import Input, Tie
from broadly.answer.reading import Read
from broadly.answer.result import Account
from broadly.answer.words import Word
from broadly.tables.weights import Singles

TELLING = 1.0  # bits: with this much left over, a sentence more likely does not follow than does


@dataclass(eq=False)
class Cost:
    word: Word
    tie: Tie
    bits: float = 0.0
    counts_for: Account = "own"
    conflict: float = 0.0


Costs = tuple[list[Cost], list[Cost]]


def priced(
    sides: tuple[list[Read], list[Read]], tied: tuple[list[Tie], list[Tie]], tokens: Input, nats: Singles
) -> Costs:
    """A word costs what its tokens do."""
    bits = np.zeros((sum(map(len, sides)) + 1, 3))  # the last row takes what belongs to no word
    np.add.at(bits, tokens.owners, nats / math.log(2))
    rows = iter(bits.tolist())
    t, h = (
        [_with_one_account(read.word, tie, *next(rows)) for read, tie in zip(side, ties, strict=True)]
        for side, ties in zip(sides, tied, strict=True)
    )
    _charge_the_narrower_word(t, h)
    _charge_the_narrower_word(h, t)
    return t, h


def owed(mine: list[Cost], theirs: list[Cost]) -> list[Cost]:
    """What makes up a sentence's residual: its own words, and the other's turned ones."""
    return [c for c in mine if c.counts_for != "other"] + [c for c in theirs if c.counts_for != "own"]


def residual(mine: list[Cost], theirs: list[Cost]) -> float:
    return math.fsum(cost.bits for cost in owed(mine, theirs))


def _with_one_account(word: Word, tie: Tie, own: float, other: float, conflict: float) -> Cost:
    if min(own, other) > max(own, other) / 3 > 0:
        return Cost(word, tie, (own + other) / 2, "both", conflict)
    return Cost(word, tie, max(own, other), "own" if own >= other else "other", conflict)


def _charge_the_narrower_word(mine: list[Cost], theirs: list[Cost]) -> None:
    """Between "no pets" and "no cats", the cost is one whichever word bears it. Readers look to "cats"."""
    for cost in mine:
        if (
            cost.tie.link == Link(True, Kinship.BROADER)
            and cost.tie.to is not None
            and cost.counts_for != "both"
        ):
            narrower = theirs[cost.tie.to]
            account: Account = "other" if cost.counts_for == "own" else "own"
            if narrower.counts_for == account:
                narrower.bits, cost.bits = narrower.bits + cost.bits, 0.0
            elif narrower.bits < TELLING / 4 < cost.bits and narrower.counts_for != "both":
                narrower.bits, cost.bits = cost.bits, narrower.bits
                narrower.counts_for, cost.counts_for = (
                    account,
                    "other" if narrower.counts_for == "own" else "own",
                )
