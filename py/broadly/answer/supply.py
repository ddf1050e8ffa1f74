"""Which word of the other sentence supplies each word, if any does."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from broadly.answer.alignment import Facing
from broadly.answer.grammar import Grammar, Kind
from broadly.answer.lexicon import NOUN
from broadly.answer.links import Link
from broadly.answer.result import Reason
from broadly.answer.roles import misplaced
from broadly.answer.sentence import Word

REASONS: dict[Link, Reason] = {
    Link.SAME: "same",
    Link.SYNONYM: "synonym",
    Link.DERIVED: "associated",
    Link.NARROWER: "kind-of",
    Link.WITHIN: "within",
    Link.OPPOSITE: "opposite",
}


@dataclass
class Charge:
    word: Word
    reversed_by: Word | None
    supplier: Word | None = None
    reason: Reason | None = None
    bits: float = 0.0
    left_over: bool = False
    suggested: bool = False  # left over, yet likely given its supplier
    blocks_both: bool = False  # "wants to buy" neither follows from "buys" nor leads to it

    @property
    def counts_for(self) -> Literal["own", "other", "both"]:
        return "both" if self.blocks_both else "other" if self.reversed_by else "own"


Charges = dict[Word, Charge]


def suppliers(side: Facing, grammar: Grammar) -> Charges:
    """A charge for each word that claims something, with its supplier and as yet no price."""
    found = {word: _supply(side, word, grammar) for word in side.claims}
    _turn_alternatives(side, found)
    return found


def _supply(side: Facing, word: Word, grammar: Grammar) -> Charge:
    """A word is supplied by the same or a narrower one that faces the same way and plays the same part."""
    charge = Charge(word, side.turned_by(word))
    for other, how in sorted(side.links[word].items(), key=lambda link: (-link[1], link[0].key != word.key)):
        if not _faces_alike(side, word, other, grammar):
            continue
        if (
            how in REASONS
            and not _spoken_for(side, word, other)
            and not misplaced(side, word, other, grammar)
        ):
            charge.supplier, charge.reason = other, REASONS[how]
            break
    return charge


def _faces_alike(side: Facing, word: Word, other: Word, grammar: Grammar) -> bool:
    if side.links[word][other] != Link.OPPOSITE:
        return not side.other.denied(other) and bool(side.turned_by(word)) == bool(
            side.other.turned_by(other)
        )
    # What is hot is not cold. What is not cold need not be hot, but what is not open is closed.
    if side.other.denied(other):
        return not side.denied(word) and {word.key, other.key} <= grammar.complementary
    return side.denied(word)


def _spoken_for(side: Facing, word: Word, other: Word) -> bool:
    """The man of "a man walks" cannot be both the man and the person of "a man walks with a person"."""
    how = side.links[word][other]
    if how != Link.DERIVED and not (
        how == Link.NARROWER and (word.part == NOUN or word.kind == Kind.PRONOUN)
    ):
        return False
    twins = [twin for twin, how in side.other.links[other].items() if how == Link.SAME]
    namesakes = sum(theirs.key == other.key for theirs in side.other.claims)
    return len(twins) >= namesakes and all(twin.phrase is not word.phrase for twin in twins)


def _turn_alternatives(side: Facing, found: Charges) -> None:
    """Tea or coffee says less than tea: an alternative that only one side offers is turned round."""
    if any(side.other.alternatives()):
        return

    def unshared(word: Word) -> bool:
        return word.kind != Kind.CONTENT or all(how < Link.SYNONYM for how in side.links[word].values())

    for conjunction in side.alternatives():
        words = conjunction.clause.words
        place = words.index(conjunction)
        runs = [list(takewhile(unshared, outwards)) for outwards in (words[place + 1 :], words[:place][::-1])]
        offers = [[word for word in run if word in found and not found[word].supplier] for run in runs]
        if not all(offers):  # one of the two alternatives must be the other sentence's
            for word in (*offers[0], *offers[1]):
                found[word].reversed_by = None if side.turned_by(word) else conjunction
