"""The heart of the method: supply each word from the other sentence, or charge for it."""

from dataclasses import dataclass
from typing import Literal

from broadly.answer.alignment import Facing
from broadly.answer.grammar import Grammar, Kind
from broadly.answer.information import cheapest, most_bits, surprisal
from broadly.answer.lexicon import NOUN
from broadly.answer.links import Link, are_sisters
from broadly.answer.result import Reason
from broadly.answer.roles import misplaced
from broadly.answer.sentence import Word
from broadly.tables.table import Table

# Shares of the most that a word can cost, so that they suit a small table as well as a large one.
EXPECTED = 0.16  # a word this cheap, given the other sentence, goes without saying
LEAST_CHARGE = 0.2  # what any other word costs at least

REASONS: dict[Link, Reason] = {
    Link.SAME: "same",
    Link.SYNONYM: "synonym",
    Link.DERIVED: "associated",
    Link.NARROWER: "kind-of",
    Link.WITHIN: "within",
}
NAMING = (Kind.PRONOUN, Kind.POSSESSIVE)


@dataclass
class Charge:
    word: Word
    reversed_by: Word | None
    supplier: Word | None = None
    reason: Reason | None = None
    bits: float = 0.0
    left_over: bool = False
    uncertain: bool = False  # whether the other sentence is bound by it is unknown, so both pay

    @property
    def counts_for(self) -> Literal["own", "other", "both"]:
        return "both" if self.uncertain else "other" if self.reversed_by else "own"


def charges(side: Facing, table: Table, grammar: Grammar) -> dict[Word, Charge]:
    found = {word: _supplied(side, word, grammar) for word in side.claims}
    _share_out_suppliers(found)
    _weaken_alternatives(side, found)
    unsupplied = [charge for charge in found.values() if charge.supplier is None]
    given = [word for word in side.other.claims if word.kind == Kind.CONTENT]
    predictors = cheapest([charge.word for charge in unsupplied], given, table)
    for charge in unsupplied:
        _price(side, charge, predictors.get(charge.word, []), table, grammar)
    for word, reversed_by in _unshared_operators(side, found):
        found[word] = Charge(word, reversed_by, bits=LEAST_CHARGE * most_bits(table), left_over=True)
    return found


def _supplied(side: Facing, word: Word, grammar: Grammar) -> Charge:
    """A word is supplied by the same or a narrower one that faces the same way."""
    turned = side.turned_by(word)
    charge = Charge(word, turned)
    best = Link.NONE
    for other, how in side.links[word].items():
        if how == Link.OPPOSITE and side.denied(word) and not side.other.denied(other):
            how = Link.NARROWER  # what is open is not closed
        elif side.other.denied(other) or bool(turned) != bool(side.other.turned_by(other)):
            continue
        if how in REASONS and how > best and not misplaced(side, word, other, grammar):
            best, charge.supplier, charge.reason = how, other, REASONS[how]
    return charge


def _share_out_suppliers(found: dict[Word, Charge]) -> None:
    """The man of "a man walks" cannot be both the man and the person of "a man walks with a person"."""
    taken = {c.supplier: c.word for c in found.values() if c.reason == "same" and c.word.part == NOUN}
    for charge in found.values():
        word, supplier = charge.word, charge.supplier
        if (
            supplier
            and charge.reason == "kind-of"
            and supplier in taken
            and word.phrase
            and word.phrase.head is word
        ):
            twin = any(w.key == supplier.key and w is not supplier for w in supplier.clause.words)
            if taken[supplier].phrase is not word.phrase and word.clause.verb and not twin:
                charge.supplier = charge.reason = None


def _weaken_alternatives(side: Facing, found: dict[Word, Charge]) -> None:
    """ "Tea or coffee" says less than "tea": an alternative that only one side offers is turned round."""
    if any(word.kind == Kind.OR for word in side.other.words):
        return
    for index, conjunction in enumerate(side.words):
        if conjunction.kind != Kind.OR:
            continue
        for outwards in (side.words[index + 1 :], side.words[:index][::-1]):
            alternative: list[Word] = []
            for word in outwards:
                if word.kind == Kind.CONTENT and any(side.counterparts(word)):
                    alternative += [word] if not alternative and not found[word].supplier else []
                    break
                alternative += [word] if word in found and not found[word].supplier else []
            else:
                if not any(found[word].supplier for word in conjunction.clause.words if word in found):
                    continue
            for word in alternative:
                if not any(side.counterparts(word)):
                    found[word].reversed_by = None if side.turned_by(word) else conjunction


def _price(
    side: Facing, charge: Charge, predictors: list[tuple[float, Word]], table: Table, grammar: Grammar
) -> None:
    word, most = charge.word, most_bits(table)
    links = side.links[word]
    charge.bits = surprisal(word, table)
    if word.key in grammar.light or word.amount == (1, 1):
        charge.bits = min(charge.bits, EXPECTED * most) / 4
        return
    if word.kind == Kind.CONTENT:
        for bits, other in predictors:
            if other not in links or links[other] in (Link.BROADER, Link.FAINTLY_NARROWER):
                charge.bits, charge.supplier, charge.reason = bits, other, "associated"
                break
    rival = any(how != Link.FAINTLY_NARROWER for how in links.values())
    expected = charge.bits <= EXPECTED * most and not rival and not charge.reversed_by
    if (
        expected
        and word.kind == Kind.CONTENT
        and not (charge.supplier and are_sisters(word, charge.supplier))
    ):
        return
    faint = Link.FAINTLY_NARROWER in links.values()
    charge.bits = LEAST_CHARGE * most if faint else max(charge.bits, LEAST_CHARGE * most * 1.25)
    charge.left_over = True
    weaker_offered = Link.BROADER in links.values()
    charge.uncertain = (word.kind == Kind.MODAL or word.key in grammar.nonfactual) and not weaker_offered


def _unshared_operators(side: Facing, found: dict[Word, Charge]) -> list[tuple[Word, Word | None]]:
    """A denial that no antonym bears out says more. A "some" that limits a shared negation says less."""
    operators: list[tuple[Word, Word | None]] = []
    for scope in side.denials:
        opposed = (found[word] for word in scope.words if word in found and found[word].supplier)
        if not any(side.links[c.word].get(c.supplier) == Link.OPPOSITE for c in opposed if c.supplier):
            operators.append((scope.operator, side.turned_by(scope.operator)))
    if not any(word.kind == Kind.SOME for word in side.other.words):
        operators += [
            (w, w)
            for w in side.words
            if w.kind == Kind.SOME and w.phrase in w.clause.topics and side.turned_by(w)
        ]
    return operators
