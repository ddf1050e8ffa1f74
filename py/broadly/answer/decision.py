"""From two texts to the answer."""

from broadly.answer.alignment import Facing, align
from broadly.answer.conflicts import Found, conflicts
from broadly.answer.evidence import explain, locate
from broadly.answer.grammar import Grammar
from broadly.answer.information import most_bits
from broadly.answer.leniency import nearly_supplied, pass_suggested_words
from broadly.answer.lexicon import ADVERB, VERB, Lexicon
from broadly.answer.meanings import give_meanings
from broadly.answer.residual import charge_both, owed, residual, weigh_leftovers
from broadly.answer.result import Answer, Certainty, Relation
from broadly.answer.roles import resolve_converses
from broadly.answer.scope import NEGATIVES, find_scopes
from broadly.answer.supply import Charge, Charges
from broadly.answer.syntax import parse
from broadly.answer.tagging import tag
from broadly.answer.words import find_words
from broadly.tables.table import Table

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
    charged = charge_both(t, h, table, grammar)
    found = {side: list(conflicts(side, charged, grammar)) for side in (t, h)}
    most = most_bits(table)
    pass_suggested_words(t, h, charged, most)
    weigh_leftovers(t, h, charged)
    relation, certainty = _decide(owed(t, charged), owed(h, charged), [*found[t], *found[h]], most)
    if relation == "neither" and not (found[t] or found[h]):
        relation, certainty = _nearly_follows(t, h, charged, most) or (relation, certainty)
    t_side, h_side = explain(t, charged), explain(h, charged)
    margin = t_side.residual - h_side.residual
    return Answer(relation, margin, certainty, t_side, h_side, locate(found[t], found[h], t, h))


def read(text: str, table: Table, lexicon: Lexicon, grammar: Grammar) -> Facing:
    words = find_words(text, table.clitics, grammar, lexicon)
    tag(words, grammar, lexicon)
    give_meanings(words, grammar, lexicon, table)
    parse(words, grammar)
    return Facing(text, words, find_scopes(words, grammar))


def _decide(t: list[Charge], h: list[Charge], found: list[Found], most: float) -> tuple[Relation, Certainty]:
    if contradictions := [conflict for conflict in found if conflict.contradicts]:
        word_for_word = all(c.left_over or c.reason in (None, "same", "synonym") for c in (*t, *h))
        return "contradiction", _certainty(
            word_for_word and any(c.kind == "negation" for c in contradictions)
        )
    left = [[charge for charge in side if charge.left_over] for side in (t, h)]
    relation = RELATIONS[bool(left[0]), bool(left[1])]
    if relation == "neither":
        apart = all(len(side) > 1 and residual(side) >= FAR_APART * most for side in left)
        near_denial = any(charge.word.kind in NEGATIVES for side in left for charge in side)
        return relation, _certainty(bool(found) or (apart and not near_denial))
    if relation != "equivalent" and residual(t if left[0] else h) <= residual(h if left[0] else t):
        return "neither", "lean"  # one side's many small words outweigh the other's leftover
    guessed = any(charge.reason == "associated" and not charge.left_over for charge in (*t, *h))
    # Where only a verb's manner differs, readers themselves disagree on whether anything does.
    only_manner = relation != "equivalent" and all(
        c.word.part in (VERB, ADVERB) for c in (*left[0], *left[1])
    )
    return relation, _certainty(not guessed and not only_manner)


def _nearly_follows(t: Facing, h: Facing, charged: Charges, most: float) -> tuple[Relation, Certainty] | None:
    margin = residual(owed(t, charged)) - residual(owed(h, charged))
    lesser = h if margin > 0 else t
    if abs(margin) < FAR_MORE * most or not nearly_supplied(lesser, charged):
        return None
    return RELATIONS[lesser is h, lesser is t], "lean"


def _certainty(clear: bool) -> Certainty:
    return "clear" if clear else "lean"
