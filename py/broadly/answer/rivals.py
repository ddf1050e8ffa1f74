"""A floor under the encoder, which blurs what it cannot read: 3-1 is not 1-3, and a blicket is no dax."""

from broadly.answer.costs import TELLING, Cost, Costs, residual
from broadly.answer.links import Kinship
from broadly.answer.reading import Read
from broadly.text import unaccented

FLOOR = 3.0  # bits

Place = tuple[str, ...]


def part_rivals(costs: Costs, sides: tuple[list[Read], list[Read]], translated: bool) -> None:
    """Charge each word that has a rival in the other sentence, if the encoder found nothing left over.

    Of two unknown words in one place it can know nothing, so they are charged whatever it found.
    """
    found_some = max(residual(*costs), residual(*costs[::-1])) > TELLING
    t, h = (_by_place(each, side, translated) for each, side in zip(costs, sides, strict=True))
    for place in t.keys() & h.keys():
        (t_cost, t_read), (h_cost, h_read) = t[place], h[place]
        if found_some and not (place[0] == "guessed" and t_read.strange and h_read.strange):
            continue
        # Fahrradladen and Fahrradgeschäft start alike, and the encoder can judge the rest.
        start_alike = place[0] == "guessed" and t_read.tokens[0] == h_read.tokens[0]
        if not start_alike and unaccented(t_read.word.key) != unaccented(h_read.word.key):
            for cost in (t_cost, h_cost):
                cost.bits, cost.counts_for = max(cost.bits, FLOOR), "own"


def _by_place(costs: list[Cost], side: list[Read], translated: bool) -> dict[Place, tuple[Cost, Read]]:
    """Any two unknown words are rivals. The rest must have the same neighbours: 2 hours is 120 minutes."""
    keys = ["", *(read.word.key for read in side), ""]
    found: dict[Place, tuple[Cost, Read]] = {}
    for place, (cost, read) in enumerate(zip(costs, side, strict=True)):
        kinship, neighbours = cost.tie.link.kinship, (keys[place], keys[place + 2])
        if kinship == Kinship.SAME:
            continue
        if read.strange:
            found["strange",] = cost, read
        if read.guessed:
            found["guessed", *neighbours] = cost, read
        elif read.word.kind in ("number", "sign"):
            found["literal", *neighbours] = cost, read
        elif translated and kinship == Kinship.SAME_LEMMA:  # siamo and siete are both "are"
            found["inflection", *neighbours] = cost, read
    return found
