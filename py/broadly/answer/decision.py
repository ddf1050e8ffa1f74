"""From two texts to the answer."""

import math

from broadly.answer.alignment import Facing, align
from broadly.answer.conflicts import Found, conflicts
from broadly.answer.grammar import Grammar
from broadly.answer.information import most_bits
from broadly.answer.lexicon import Lexicon
from broadly.answer.meanings import give_meanings
from broadly.answer.residual import Charge, Charges, charges
from broadly.answer.result import Answer, Certainty, Conflict, Evidence, Relation, Side, Span
from broadly.answer.roles import resolve_converses
from broadly.answer.scope import find_scopes
from broadly.answer.sentence import Word
from broadly.answer.syntax import parse
from broadly.answer.tagging import tag
from broadly.answer.words import find_words
from broadly.tables.table import Table

CLEAR_GAP = 0.5  # of the most that a word can cost: with this much left on each side, "neither" is clear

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
    resolve_converses(t, grammar)
    charged = charges(t, table, grammar) | charges(h, table, grammar)
    found = {side: list(conflicts(side, charged, grammar)) for side in (t, h)}
    relation, certainty = _decide(
        _owed(t, charged), _owed(h, charged), [*found[t], *found[h]], most_bits(table)
    )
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
        return "contradiction", "clear" if any(c.kind == "negation" for c in contradictions) else "lean"
    left = [math.fsum(charge.bits for charge in side if charge.left_over) for side in (t, h)]
    relation = RELATIONS[bool(left[0]), bool(left[1])]
    if relation == "neither":
        clear = min(left) >= CLEAR_GAP * most
    else:
        clear = not any(charge.reason == "associated" and not charge.left_over for charge in (*t, *h))
    return relation, "clear" if clear else "lean"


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
    return Side(math.fsum(charge.bits for charge in _owed(side, charged)), words)


def _span(side: Facing, word: Word | None) -> Span | None:
    return Span(side.text[word.start : word.end], word.start, word.end) if word else None
