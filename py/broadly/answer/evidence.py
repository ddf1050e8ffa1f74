"""The working of the method, as spans of the user's own text. It explains the costs, and changes none."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from broadly.answer.costs import TELLING, Cost, owed, residual
from broadly.answer.links import Kinship, Link
from broadly.answer.result import Claim, Clash, Conflict, PricedWord, Span, Supply
from broadly.language.grammar import Grammar
from broadly.language.lexicon import Lexicon

MINOR = 0.2  # a word with less than this share of the largest cost beside it is not singled out
SUPPLIES: dict[Kinship, Supply] = {
    Kinship.SAME: "same",
    Kinship.SAME_LEMMA: "same",
    Kinship.SYNONYM: "synonym",
    Kinship.BROADER: "kind-of",
    Kinship.AROUND: "within",
    Kinship.OPPOSITE: "opposite",
}


@dataclass(frozen=True)
class PricedSentence:
    text: str
    costs: list[Cost]

    def span(self, cost: Cost) -> Span:
        return Span(self.text[cost.word.start : cost.word.end], cost.word.start, cost.word.end)


class Explanation:
    def __init__(
        self,
        t: PricedSentence,
        h: PricedSentence,
        contradict: bool,
        grammar: Grammar,
        lexicon: Lexicon | None,
    ) -> None:
        self._t, self._h, self._grammar, self._lexicon = t, h, grammar, lexicon
        self._clashing = self._clashing_words() if contradict else (None, None)
        left = (cost for a, b in ((t, h), (h, t)) for cost in _left_over(a.costs, b.costs))
        self._left_over = {cost for cost in left if cost not in self._clashing}

    def sides(self) -> tuple[Claim, Claim]:
        return self._claim(self._t, self._h), self._claim(self._h, self._t)

    def conflicts(self) -> list[Conflict]:
        t, h = self._clashing
        if t is None and h is None:
            return []
        return [Conflict(self._clash(t, h), self._t.span(t) if t else None, self._h.span(h) if h else None)]

    def _claim(self, mine: PricedSentence, theirs: PricedSentence) -> Claim:
        words = [self._word(cost, mine, theirs) for cost in mine.costs if cost.word.kind != "punctuation"]
        return Claim(residual(mine.costs, theirs.costs), words)

    def _word(self, cost: Cost, mine: PricedSentence, theirs: PricedSentence) -> PricedWord:
        partner = None if cost.tie.to is None else theirs.costs[cost.tie.to]
        left_over = cost in self._left_over
        turned = left_over and cost.counts_for == "other"
        turner = self._turner(cost, mine) if turned else None
        supply = self._supply(cost, partner) if partner and not left_over else None
        chain, broader = [], None
        if partner and supply in ("kind-of", "within"):
            chain = self._chain(partner, cost, "within" if supply == "within" else "broader")
        elif partner and turned and cost.tie.link == Link(True, Kinship.NARROWER):
            chain, broader = self._chain(cost, partner, "broader"), theirs.span(partner)
        return PricedWord(
            **vars(mine.span(cost)),
            bits=cost.bits,
            left_over=left_over,
            link=supply,
            supplier=theirs.span(partner) if partner and supply else None,
            reversed_by=mine.span(turner) if turner else None,
            counts_for=cost.counts_for,
            chain=chain,
            broader=broader,
        )

    def _supply(self, cost: Cost, partner: Cost) -> Supply | None:
        """The lexicon's link, if it is firm and the costs bear it out."""
        supply = SUPPLIES.get(cost.tie.link.kinship) if cost.tie.link.firm else None
        if cost in self._clashing or (supply != "same" and partner in self._clashing):
            return None
        if supply == "opposite" and not self._denies([*self._t.costs, *self._h.costs]):
            return None
        if partner not in self._left_over:
            return supply
        # A word that says more can supply a broader one. It is no synonym, and supplies nothing if turned.
        return supply if supply not in ("same", "synonym") and partner.counts_for == "own" else None

    def _chain(self, narrower: Cost, broader: Cost, relation: str) -> list[str]:
        assert self._lexicon, "only a lexicon gives such a link"
        return self._lexicon.chain(narrower.word.key, broader.word.key, relation)

    def _turner(self, cost: Cost, sentence: PricedSentence) -> Cost | None:
        """The nearest turning word before this one, or else after it: "Er isst Fleisch nicht"."""
        turning = [each for each in sentence.costs if each.word.key in self._grammar.turning]
        before = [each for each in turning if each.word.start <= cost.word.start]
        return before[-1] if before else next(iter(turning), None)

    def _denies(self, costs: Iterable[Cost]) -> bool:
        return any(cost.word.key in self._grammar.negations for cost in costs)

    def _clashing_words(self) -> tuple[Cost | None, Cost | None]:
        """The word with the most conflict, and what it runs against in the other sentence, if anything."""
        t, h = (max(sentence.costs, key=lambda cost: cost.conflict) for sentence in (self._t, self._h))
        if t.conflict >= h.conflict:
            return t, _against(t, h, self._h.costs)
        return _against(h, t, self._t.costs), h

    def _clash(self, t: Cost | None, h: Cost | None) -> Clash:
        if self._denies(cost for cost in (t, h) if cost):
            return "negation"
        if t and h and t.word.kind == h.word.kind == "number":
            return "number"
        if t and h and t.tie.link.kinship == Kinship.OPPOSITE and self._h.costs[t.tie.to or 0] is h:
            return "antonym"
        return "roles" if self._is_reordering() else "meaning"

    def _is_reordering(self) -> bool:
        """The two have the same words, and not all in the same places."""
        t, h = self._t.costs, self._h.costs
        stays = (
            a.word.key == b.word.key or a.tie.to == at for at, (a, b) in enumerate(zip(t, h, strict=False))
        )
        return all(cost.tie.link.kinship >= Kinship.SAME_LEMMA for cost in (*t, *h)) and not all(stays)


def _against(strongest: Cost, rival: Cost, theirs: list[Cost]) -> Cost | None:
    if strongest.tie.link.kinship == Kinship.OPPOSITE and strongest.tie.to is not None:
        return theirs[strongest.tie.to]
    numbers = [cost for cost in theirs if cost.word.kind == "number" and not cost.tie.link.kinship]
    if strongest.word.kind == "number" and len(numbers) == 1:
        return numbers[0]
    return rival if rival.conflict >= MINOR * strongest.conflict else None


def _left_over(mine: list[Cost], theirs: list[Cost]) -> Iterator[Cost]:
    """A sentence that follows from the other has none, and one that does not has at least one."""
    costs = owed(mine, theirs)
    if residual(mine, theirs) > TELLING:
        largest = max(cost.bits for cost in costs)
        yield from (cost for cost in costs if cost.bits >= min(largest, max(TELLING / 2, MINOR * largest)))
