"""The heart of the method: what each word costs, in bits, when the other sentence does not supply it."""

import math
from collections.abc import Iterator
from itertools import takewhile

from broadly.answer.alignment import Facing
from broadly.answer.grammar import Grammar, Kind
from broadly.answer.information import Prediction, most_bits, predictions, surprisal
from broadly.answer.lexicon import VERB
from broadly.answer.links import Link, are_sisters
from broadly.answer.roles import described_by, role
from broadly.answer.sentence import OBJECT, SUBJECT, Word
from broadly.answer.supply import Charge, Charges, suppliers
from broadly.tables.table import Table

# Shares of the most that a word can cost, so that they suit a small table as well as a large one.
EXPECTED = 0.16  # a word this cheap, given the other sentence, goes without saying
SUGGESTED = 0.3  # a word this cheap may yet be let pass, if it is all that stands in the way
LIGHT = 0.04  # the cost of "of", "piece" and their like
DISCOUNT = 0.5  # what is left of the cost of a word that a rare sense of another would supply

STEP_BITS = 0.5  # for each level of the hierarchy above a leftover noun: rarity alone misses how narrow it is

SMALL_WORDS = (Kind.FILLER, Kind.SOME, Kind.INDEFINITE, Kind.DEFINITE)


def charge_both(t: Facing, h: Facing, table: Table, grammar: Grammar) -> Charges:
    found = _charges(t, table, grammar) | _charges(h, table, grammar)
    _charge_rivals(found)
    return found


def weigh_leftovers(t: Facing, h: Facing, found: Charges) -> None:
    """Once it is settled which words are left over, refine the bits that the margin is made of."""
    for charge in found.values():
        charge.bits += STEP_BITS * charge.word.depth * charge.left_over
    _weaken_idle_reversals(t, h, found)


def owed(side: Facing, charged: Charges) -> list[Charge]:
    """The charges that make up a side's residual: its own words, and the other's turned ones."""
    own = set(side.words)
    return [c for c in charged.values() if c.counts_for in ("both", "own" if c.word in own else "other")]


def residual(charges: list[Charge]) -> float:
    return math.fsum(charge.bits for charge in charges)


def _charges(side: Facing, table: Table, grammar: Grammar) -> Charges:
    found = suppliers(side, grammar)
    unsupplied = [charge for charge in found.values() if charge.supplier is None]
    given = [word for word in side.other.claims if word.kind == Kind.CONTENT and not word.in_idiom]
    predicted = predictions([c.word for c in unsupplied if c.word.kind == Kind.CONTENT], given, table)
    for charge in unsupplied:
        _price(side, charge, predicted.get(charge.word, []), table, grammar)
    for charge in found.values():
        if charge.reason == "synonym":  # of two synonyms, the rarer says a little more
            charge.bits = LIGHT * surprisal(charge.word, table)
    for word in _padding(side, found):
        found.setdefault(word, Charge(word, side.turned_by(word))).bits += LIGHT * most_bits(table)
    for word, reversed_by in _unshared_operators(side, found):
        found[word] = Charge(word, reversed_by, bits=surprisal(word, table), left_over=True)
    return found


def _charge_rivals(found: Charges) -> None:
    """Fake and genuine each predict the other: two words that pass only thus are rivals, not synonyms."""
    passed = {
        word: c.supplier
        for word, c in found.items()
        if c.reason == "associated" and c.bits and not c.left_over
    }
    for word, predictor in passed.items():
        found[word].left_over = predictor is not None and passed.get(predictor) is word


def _weaken_idle_reversals(t: Facing, h: Facing, found: Charges) -> None:
    """A turned word tells which sentence is the stronger only if nothing else keeps the two apart."""
    left = {side: [found[word] for word in side.claims if found[word].left_over] for side in (t, h)}
    says_more = {side: any(not charge.reversed_by for charge in left[side]) for side in (t, h)}
    for side in filter(says_more.get, (t, h)):
        for charge in left[side]:
            if charge.reversed_by and says_more[side.other] and charge.word.kind == Kind.CONTENT:
                charge.reversed_by = None  # neither follows anyway, so it is just more that its sentence says
            elif charge.reversed_by:
                charge.bits *= LIGHT


def _price(side: Facing, charge: Charge, predicted: list[Prediction], table: Table, grammar: Grammar) -> None:
    word, links, most = charge.word, side.links[charge.word], most_bits(table)
    opposed = any(how == Link.OPPOSITE and not side.other.counterparts(w) for w, how in links.items())
    if _is_light(side, word, grammar) and not opposed:
        charge.bits = LIGHT * most
        return
    charge.bits = surprisal(word, table)
    usable = [p for p in predicted if links.get(p.given) in (None, Link.BROADER, Link.FAINTLY_NARROWER)]
    # The word that stands in its place, Toyota for car, explains more than the "drives" that both share.
    in_its_place = [p for p in usable if p.bits <= SUGGESTED * most and not side.other.counterparts(p.given)]
    if usable:
        (charge.bits, charge.supplier), charge.reason = (in_its_place or usable)[0], "associated"
    # However often they meet, no word is implied by its opposite, or by a broader word.
    unrivalled = not (opposed or side.counterparts(word) or charge.reversed_by or word.in_idiom)
    if charge.supplier and unrivalled:
        # Between two things that the lexicon knows, its silence counts: maths is no history.
        unplaced = word.part == VERB or charge.supplier.name or not charge.supplier.meanings[0].senses
        charge.suggested = unplaced and charge.bits <= SUGGESTED * most
        if charge.bits <= EXPECTED * most and _may_go_unsaid(side, word, charge.supplier):
            return
    charge.left_over, charge.blocks_both = True, _blocks_both(side, word, grammar)
    if Link.FAINTLY_NARROWER in links.values():
        charge.bits *= DISCOUNT


def _is_light(side: Facing, word: Word, grammar: Grammar) -> bool:
    droppable = grammar.drops_subjects and word.kind == Kind.PRONOUN and role(word) == SUBJECT
    if droppable and any(not other.clause.topics for other in side.other.claims):
        return True  # "yo canto" says no more than "canto"
    if word.kind == Kind.UNIVERSAL and side.turned_by(word):  # "not all do" says no more than "some do not"
        return any(other.kind == Kind.SOME for other in side.other.words)
    return word.key in grammar.light or word.amount == (1, 1)


def _may_go_unsaid(side: Facing, word: Word, predictor: Word) -> bool:
    """Swimming implies water. But tea does not imply coffee, nor a shared exam that it was passed."""
    central = word is word.clause.verb or (role(word) in (SUBJECT, OBJECT) and described_by(word) is None)
    return not are_sisters(word, predictor) and not (central and side.other.counterparts(predictor))


def _blocks_both(side: Facing, word: Word, grammar: Grammar) -> bool:
    """Whether leaving the word out makes the claim neither weaker nor stronger, only different."""
    if word.phrase and any(w.key in grammar.proportional and side.counterparts(w) for w in word.phrase.words):
        return True  # most cats are not most animals, nor the other way round
    if Link.BROADER in side.links[word].values():
        return False
    if word.key in grammar.nonfactual and word.part == VERB:
        rest = side.words[side.places[word] + 1 :]
        return any(w.is_verb for w in takewhile(lambda w: not w.pause and w.kind != Kind.AND, rest))
    return word.kind == Kind.MODAL or word.key in grammar.nonfactual


def _padding(side: Facing, found: Charges) -> list[Word]:
    """Words that add next to nothing: "really", "any", or the "season" of "the summer season"."""
    theirs = {word.key for word in side.other.words}
    small = [word for word in side.words if word.kind in SMALL_WORDS and word.key not in theirs]
    doubled = {charge.supplier for charge in found.values() if charge.reason == "same"}
    return small + [
        w for w, c in found.items() if c.reason in ("synonym", "kind-of") and c.supplier in doubled
    ]


def _unshared_operators(side: Facing, found: Charges) -> Iterator[tuple[Word, Word | None]]:
    """A denial says more, unless an opposite bears it out. A "some" before a shared negation says less."""
    for scope in side.denials:
        if not any(found[word].reason == "opposite" for word in scope.words if word in found):
            yield scope.operator, side.turned_by(scope.operator)
    if not any(word.kind in (Kind.SOME, Kind.UNIVERSAL) for word in side.other.words):
        for word in side.words:
            if word.kind == Kind.SOME and word.phrase in word.clause.topics and side.turned_by(word):
                yield word, word
