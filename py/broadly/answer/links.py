"""How one word stands to another in the lexicon, sentence aside."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from broadly.language.lexicon import Senses

# A link's strength is the product of its two senses' weights.
FIRM = 0.4  # a weaker link rests on a rare sense, as "dog" to "person" does, and is never named
FAINT = 0.08
# The power of the broader word's weight. It counts for less: "guitar" tells which "instrument" is meant.
TOLD = 0.3


class Kinship(IntEnum):
    """Of the first word to the second, the least telling first."""

    NONE = 0
    DERIVED = 1
    AROUND = 2  # France, to Paris
    WITHIN = 3
    OPPOSITE = 4
    BROADER = 5
    NARROWER = 6
    SYNONYM = 7
    SAME_LEMMA = 8
    SAME = 9


class Link(NamedTuple):
    firm: bool
    kinship: Kinship


NO_LINK = Link(False, Kinship.NONE)


@lru_cache(maxsize=1 << 14)
def link(a: Senses, b: Senses, genders: frozenset[str] = frozenset()) -> Link:
    """Nothing is a kind of one of `genders`: WordNet files a nurse under woman, and a soldier under man."""
    if not a.lemmas.isdisjoint(b.lemmas):
        return Link(True, Kinship.SAME_LEMMA)
    if a.reach.isdisjoint(b.senses) and b.reach.isdisjoint(a.senses):
        return NO_LINK
    strength, kinship = max(
        (_strength(a.senses, b.senses), Kinship.SYNONYM),
        (_strength(a.broader, b.senses, TOLD), Kinship.NARROWER),
        (_strength(b.broader, a.senses, TOLD), Kinship.BROADER),
        (max(_strength(a.opposite, b.senses), _strength(b.opposite, a.senses)), Kinship.OPPOSITE),
        (_strength(a.within, b.senses), Kinship.WITHIN),
        (_strength(b.within, a.senses), Kinship.AROUND),
        (max(_strength(a.derived, b.senses), _strength(b.derived, a.senses)), Kinship.DERIVED),
    )
    above = {Kinship.NARROWER: b, Kinship.BROADER: a}.get(kinship)
    if above and not genders.isdisjoint(above.lemmas):
        return NO_LINK
    return Link(strength >= FIRM, kinship) if strength >= FAINT else NO_LINK


def _strength(reached: dict[int, float], senses: dict[int, float], power: float = 1) -> float:
    return max(
        (reached[sense] * senses[sense] ** power for sense in reached.keys() & senses.keys()), default=0
    )
