"""From two texts to the answer."""

import math

from broadly.answer.alignment import Facing, align
from broadly.answer.conflicts import Found, conflicts
from broadly.answer.grammar import Grammar
from broadly.answer.information import most_bits
from broadly.answer.leniency import nearly_supplied, pass_suggested_word
from broadly.answer.lexicon import ADVERB, VERB, Lexicon
from broadly.answer.meanings import give_meanings
from broadly.answer.residual import charge_rivals, charges, weaken_idle_reversals
from broadly.answer.result import Answer, Certainty, Conflict, Evidence, Relation, Side, Span
from broadly.answer.roles import resolve_converses
from broadly.answer.scope import NEGATIVES, find_scopes
from broadly.answer.sentence import Word
from broadly.answer.supply import Charge, Charges
from broadly.answer.syntax import parse
from broadly.answer.tagging import tag
from broadly.answer.words import find_words
from broadly.tables.table import Table

STEP_BITS = 0.5  # for each level of the hierarchy above a leftover noun: rarity alone misses how narrow it is
# Shares of the most that a word can cost.
FAR_MORE = 0.9  # with this margin, the sentence that says less may follow if it is nearly supplied
FAR_APART = 0.9  # with this much left on each side, "neither" is clear

# By whether T, and whether H, claims something that the other does not supply.
RELATIONS: dict[tuple[bool, bool], Relation] = {
    (True, False): "h_more_general",
    (False, True): "t_more_general",
    (False, False): "equivalent",
    (True, True): "neither",
}


def answer(text: str, hypothesis: str, table: Table, lexicon: Lexicon, grammar: Grammar) -> Answer:
    t, h = (read(sentence, table, lexicon, grammar) for sentence in (text, hypothesis))
    align(t, h, grammar, lexicon)
    resolve_converses(t)
    charged = charges(t, table, grammar) | charges(h, table, grammar)
    charge_rivals(charged)
    found = {side: list(conflicts(side, charged, grammar)) for side in (t, h)}
    owed, most = [_owed(side, charged) for side in (t, h)], most_bits(table)
    pass_suggested_word(owed[0], owed[1], most)
    pass_suggested_word(owed[1], owed[0], most)
    for charge in charged.values():
        charge.bits += STEP_BITS * charge.word.depth * charge.left_over
    weaken_idle_reversals(t, h, charged)
    owed = [_owed(side, charged) for side in (t, h)]
    relation, certainty = _decide(owed[0], owed[1], [*found[t], *found[h]], most)
    if relation == "neither" and not (found[t] or found[h]):
        relation, certainty = _nearly_follows(t, h, charged, most) or (relation, certainty)
    sides = [_side(side, charged) for side in (t, h)]
    clashes = [Conflict(kind, _span(t, mine), _span(h, theirs)) for kind, mine, theirs, _ in found[t]]
    clashes += [Conflict(kind, _span(t, theirs), _span(h, mine)) for kind, mine, theirs, _ in found[h]]
    margin = sides[0].residual - sides[1].residual
    return Answer(relation, margin, certainty, sides[0], sides[1], list(dict.fromkeys(clashes)))


def read(text: str, table: Table, lexicon: Lexicon, grammar: Grammar) -> Facing:
    words = find_words(text, table.clitics, grammar, lexicon)
    tag(words, grammar, lexicon)
    give_meanings(words, grammar, lexicon, table)
    parse(words, grammar)
    return Facing(text, words, find_scopes(words, grammar))


def _owed(side: Facing, charged: Charges) -> list[Charge]:
    """The charges that make up a side's residual: its own words, and the other's turned ones."""
    own = set(side.words)
    return [c for c in charged.values() if c.counts_for in ("both", "own" if c.word in own else "other")]


def _decide(t: list[Charge], h: list[Charge], found: list[Found], most: float) -> tuple[Relation, Certainty]:
    if contradictions := [conflict for conflict in found if conflict.contradicts]:
        word_for_word = all(c.left_over or c.reason in (None, "same", "synonym") for c in (*t, *h))
        return "contradiction", _certainty(
            word_for_word and any(c.kind == "negation" for c in contradictions)
        )
    left = [[charge for charge in side if charge.left_over] for side in (t, h)]
    relation = RELATIONS[bool(left[0]), bool(left[1])]
    if relation == "neither":
        apart = all(len(side) > 1 and _residual(side) >= FAR_APART * most for side in left)
        near_denial = any(charge.word.kind in NEGATIVES for side in left for charge in side)
        return relation, _certainty(bool(found) or (apart and not near_denial))
    if relation != "equivalent" and _residual(t if left[0] else h) <= _residual(h if left[0] else t):
        return "neither", "lean"  # one side's many small words outweigh the other's leftover
    guessed = any(charge.reason == "associated" and not charge.left_over for charge in (*t, *h))
    # Where only a verb's manner differs, readers themselves disagree on whether anything does.
    only_manner = relation != "equivalent" and all(
        c.word.part in (VERB, ADVERB) for c in (*left[0], *left[1])
    )
    return relation, _certainty(not guessed and not only_manner)


def _nearly_follows(t: Facing, h: Facing, charged: Charges, most: float) -> tuple[Relation, Certainty] | None:
    margin = _residual(_owed(t, charged)) - _residual(_owed(h, charged))
    lesser = h if margin > 0 else t
    if abs(margin) < FAR_MORE * most or not nearly_supplied(lesser, _owed(lesser, charged)):
        return None
    return RELATIONS[lesser is h, lesser is t], "lean"


def _residual(owed: list[Charge]) -> float:
    return math.fsum(charge.bits for charge in owed)


def _certainty(clear: bool) -> Certainty:
    return "clear" if clear else "lean"


def _side(side: Facing, charged: Charges) -> Side:
    words = [
        Evidence(
            side.text[word.start : word.end],
            word.start,
            word.end,
            charge.bits,
            charge.left_over,
            charge.reason,
            _span(side.other, charge.supplier),
            _span(side, charge.reversed_by),
            charge.counts_for,
        )
        for word in side.words
        if (charge := charged.get(word))
    ]
    return Side(_residual(_owed(side, charged)), words)


def _span(side: Facing, word: Word | None) -> Span | None:
    return Span(side.text[word.start : word.end], word.start, word.end) if word else None
