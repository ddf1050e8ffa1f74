"""Two sentences side by side: which words are linked, and which way each word faces."""

from collections.abc import Iterator
from functools import cached_property

from broadly.answer.grammar import CLAIMS, Grammar, Kind
from broadly.answer.lexicon import Lexicon
from broadly.answer.links import Link, candidates, link
from broadly.answer.sentence import Scope, Word

PARTICULAR = (Kind.INDEFINITE, Kind.SOME, Kind.NUMBER, Kind.QUANTITY)


class Facing:
    """One sentence, as it stands towards the other."""

    other: "Facing"

    def __init__(self, text: str, words: list[Word], scopes: list[Scope]) -> None:
        self.text = text
        self.words = words
        self.scopes = scopes
        self.claims = [word for word in words if word.kind in CLAIMS]
        # For each word, the other sentence's words that are linked to it, and how.
        self.links: dict[Word, dict[Word, Link]] = {word: {} for word in self.claims}
        self._counterparts: dict[Word, list[Word]] = {}
        self.places = {word: place for place, word in enumerate(words)}

    def counterparts(self, word: Word) -> list[Word]:
        """The other sentence's words for the same thing: the same, or failing that, broader or narrower."""
        if word not in self._counterparts:
            self._counterparts[word] = self._closest(self.links.get(word, {}))
        return self._counterparts[word]

    def agree(self, word: Word, other: Word) -> None:
        """Take two linked words as synonyms after all."""
        for side, mine, theirs in ((self, word, other), (self.other, other, word)):
            side.links[mine][theirs] = Link.SYNONYM
            side._counterparts.pop(mine, None)

    def _closest(self, links: dict[Word, Link]) -> list[Word]:
        if same := [other for other, how in links.items() if how >= Link.SYNONYM]:
            return same
        related = (other for other, how in links.items() if how >= Link.BROADER)
        return [other for other in related if Link.SAME not in self.other.links[other].values()]

    def alternatives(self) -> Iterator[Word]:
        """Each "or", and each "and" that acts as one: all boys and girls are all who are either."""
        for word in self.words:
            in_list = word.kind == Kind.AND and any(
                scope.operator.kind == Kind.UNIVERSAL for scope in word.scopes
            )
            if word.kind == Kind.OR or (in_list and word.clause.opener is None):
                yield word

    @cached_property
    def answered(self) -> set[Scope]:
        """The scopes that the other sentence has too. Only there can turned words be compared."""
        return {scope for scope in self.scopes if self._is_answered(scope)}

    def _is_answered(self, scope: Scope) -> bool:
        if scope.operator.kind == Kind.CONDITION:
            return True
        if not any(map(_is_telling, scope.words)):  # "It is not."
            return any(s.kind == scope.kind and not any(map(_is_telling, s.words)) for s in self.other.scopes)
        return any(self._answers(word, scope) for word in scope.words if _is_telling(word))

    def _answers(self, word: Word, scope: Scope) -> bool:
        opposites = [other for other, how in self.links.get(word, {}).items() if how < Link.BROADER]
        rivals = self.counterparts(word) or opposites
        return any(theirs.kind == scope.kind for other in rivals for theirs in other.scopes)

    @cached_property
    def denials(self) -> list[Scope]:
        """Negations that the other sentence does not share: each is a claim of its own."""
        return [scope for scope in self.scopes if scope.kind == "negation" and scope not in self.answered]

    def denied(self, word: Word) -> bool:
        return sum(scope.kind == "negation" and scope not in self.answered for scope in word.scopes) % 2 == 1

    def turned_by(self, word: Word) -> Word | None:
        """The operator under which a broader word says more, if there is an odd number of them."""
        operators = [scope.operator for scope in word.scopes if scope in self.answered]
        if word.kind in (Kind.HEDGE, Kind.CONDITION) and not self.denied(word):
            operators.insert(0, word)
        return operators[-1] if len(operators) % 2 else None


def _is_telling(word: Word) -> bool:
    return word.kind in CLAIMS and word.kind != Kind.PREPOSITION


def align(t: Facing, h: Facing, grammar: Grammar, lexicon: Lexicon) -> None:
    t.other, h.other = h, t
    pairs = {
        *candidates(t.claims, h.claims, grammar),
        *(pair[::-1] for pair in candidates(h.claims, t.claims, grammar)),
    }
    for a, b in sorted(pairs, key=lambda pair: (t.places[pair[0]], h.places[pair[1]])):
        for side, word, other in ((t, a, b), (h, b, a)):
            if how := link(other, word, grammar, lexicon):
                side.links[word][other] = how
    # Decide for both sides before changing either, so that the order of the sentences cannot matter.
    widenings = [*_widenings(t), *_widenings(h)]
    for side, scope, words in widenings:
        if scope not in side.scopes:
            side.scopes.append(scope)
        for word in words:
            if scope not in word.scopes:
                word.scopes.append(scope)
                scope.words.append(word)


def _widenings(side: Facing) -> Iterator[tuple[Facing, Scope, list[Word]]]:
    """Phrases that take the direction of their counterparts.

    Beside "no bird flies", the subject of "sparrows do not fly" is denied too, and beside
    "all birds fly", "sparrows" means all sparrows.
    """
    for word in side.claims:
        phrase = word.phrase
        if phrase is None or word is not phrase.head:
            continue
        around = [{scope.kind for scope in other.scopes} for other in side.counterparts(word)]
        theirs = set.intersection(*around) - {scope.kind for scope in word.scopes} if around else set()
        if "negation" in theirs and phrase in word.clause.topics:
            for scope in side.scopes:
                if scope.kind == "negation" and word.clause.predicate in scope.words:
                    yield side, scope, [w for w in word.clause.words if w.start < word.clause.predicate.start]
        quantified = [other.phrase for other in side.counterparts(word) if other.phrase]
        in_its_place = any(other.has(Kind.UNIVERSAL) and other.role == phrase.role for other in quantified)
        if "restriction" in theirs and in_its_place and not phrase.has(*PARTICULAR):
            yield side, Scope("restriction", word, []), phrase.words
