"""Two sentences side by side: which words are linked, and which way each word faces."""

from collections.abc import Iterator
from functools import cached_property

from broadly.answer.grammar import Grammar, Kind
from broadly.answer.lexicon import Lexicon
from broadly.answer.links import Link, link
from broadly.answer.sentence import Scope, Word

# The kinds of word that say something of their own. The rest only hold a sentence together.
CLAIMS = frozenset(Kind) - {
    *(Kind.DEFINITE, Kind.INDEFINITE, Kind.SOME, Kind.RELATIVE, Kind.AUXILIARY, Kind.COPULA),
    *(Kind.AND, Kind.OR, Kind.BUT, Kind.FILLER, Kind.NEGATION, Kind.NONE, Kind.WITHOUT),
}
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
        self.links: dict[Word, dict[Word, Link]] = {}

    def counterparts(self, word: Word) -> list[Word]:
        """The other sentence's words for the same thing: the same, or failing that, broader or narrower."""
        links = self.links.get(word, {})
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
        return {
            scope
            for scope in self.scopes
            if scope.operator.kind == Kind.CONDITION
            or any(self._answers(word, scope) for word in scope.words)
        }

    def _answers(self, word: Word, scope: Scope) -> bool:
        if word.kind == Kind.PREPOSITION:
            return False
        opposites = [other for other, how in self.links.get(word, {}).items() if how < Link.BROADER]
        rivals = self.counterparts(word) or opposites
        return any(theirs.kind == scope.kind for other in rivals for theirs in other.scopes)

    @cached_property
    def denials(self) -> list[Scope]:
        """Negations that the other sentence does not share: each is a claim of its own."""
        return [scope for scope in self.scopes if scope.kind == "negation" and scope not in self.answered]

    def denied(self, word: Word) -> bool:
        return sum(scope in self.denials for scope in word.scopes) % 2 == 1

    def turned_by(self, word: Word) -> Word | None:
        """The operator under which a broader word says more, if there is an odd number of them."""
        operators = [scope.operator for scope in word.scopes if scope in self.answered]
        if word.kind in (Kind.HEDGE, Kind.CONDITION) and not self.denied(word):
            operators.insert(0, word)
        return operators[-1] if len(operators) % 2 else None


def align(t: Facing, h: Facing, grammar: Grammar, lexicon: Lexicon) -> None:
    t.other, h.other = h, t
    for side in (t, h):
        for word in side.claims:
            found = ((other, link(other, word, grammar, lexicon)) for other in side.other.claims)
            side.links[word] = {other: how for other, how in found if how}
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
        theirs = {scope.kind for other in side.counterparts(word) for scope in other.scopes}
        theirs -= {scope.kind for scope in word.scopes}
        if "negation" in theirs and phrase in word.clause.topics:
            for scope in side.scopes:
                if scope.kind == "negation" and word.clause.predicate in scope.words:
                    yield side, scope, [w for w in word.clause.words if w.start < word.clause.predicate.start]
        quantified = any(
            other.phrase and other.phrase.has(Kind.UNIVERSAL) for other in side.counterparts(word)
        )
        if "restriction" in theirs and quantified and not phrase.has(*PARTICULAR):
            yield side, Scope("restriction", word, []), phrase.words
