"""Two cases in which a sentence follows although it has a word left over. Both make only a lean."""

from broadly.answer.alignment import Facing
from broadly.answer.grammar import Kind
from broadly.answer.lexicon import NOUN
from broadly.answer.links import Link, are_sisters
from broadly.answer.residual import owed
from broadly.answer.supply import Charge, Charges

LOPSIDED = 0.15  # of the most that a word can cost: what a word must cost above the one that it suggests
SHARED_FOR_EACH = 3  # the supplied words that make up for one that is not


def pass_suggested_words(t: Facing, h: Facing, charged: Charges, most: float) -> None:
    """Ferrari suggests car far more than car suggests Ferrari: a link that the lexicon lacks."""
    for side in (t, h):
        left = [charge for charge in owed(side, charged) if charge.left_over]
        if len(left) == 1 and left[0].suggested and not left[0].blocks_both:
            (charge,) = left
            source = [c for c in owed(side.other, charged) if c.word is charge.supplier and c.left_over]
            charge.left_over = not (source and source[0].bits - charge.bits >= LOPSIDED * most)


def nearly_supplied(side: Facing, charged: Charges) -> bool:
    """A summary rewords a little of its source. But it changes no name, number, role or thing."""
    charges = owed(side, charged)
    left = [charge for charge in charges if charge.left_over]
    shared = sum(charge.word.kind == Kind.CONTENT and not charge.left_over for charge in charges)
    return shared >= SHARED_FOR_EACH * len(left) and all(_may_be_rewording(side, charge) for charge in left)


def _may_be_rewording(side: Facing, charge: Charge) -> bool:
    word = charge.word
    if charge.counts_for != "own" or word.kind != Kind.CONTENT or word.name:
        return False
    links = side.links[word].values()
    if word.part != NOUN:
        return Link.OPPOSITE not in links and all(how <= Link.BROADER for how in links)
    unmatched = (other for other in side.other.claims if not side.other.counterparts(other))
    unrelated = all(how == Link.FAINTLY_NARROWER for how in links)
    return unrelated and not any(are_sisters(word, other) for other in unmatched)
