"""How one word stands to another, sentence aside."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from broadly.answer.grammar import Grammar, Kind
from broadly.answer.lexicon import NOUN, Lexicon, Meaning
from broadly.answer.sentence import Word

# A link's strength is the product of the two senses' weights. Below this, they are too rare to trust.
LIKELY = 0.08
REPEATS = 5  # the occurrences of one word that another is linked to


class Link(IntEnum):
    """From the first word to the second, weakest first."""

    NONE = 0
    OPPOSITE = 1
    FAINTLY_NARROWER = 2
    BROADER = 3
    WITHIN = 4
    NARROWER = 5
    DERIVED = 6
    SYNONYM = 7
    SAME = 8


def candidates(mine: list[Word], theirs: list[Word], grammar: Grammar) -> Iterator[tuple[Word, Word]]:
    """The pairs that a word of `mine` might be linked in, found by index rather than by trying all.

    Of a word that is repeated many times, only the occurrences nearest in order are taken.
    """
    groups = _by_key(theirs)
    index: dict[str | int, set[str]] = defaultdict(set)
    for word in theirs:
        for mark in (word.key, *(mark for meaning in word.meanings for mark in meaning.own)):
            index[mark].add(word.key)
    for key, group in _by_key(mine).items():
        marks: set[str | int] = {key, *grammar.implies.get(key, ()), *grammar.excludes.get(key, ())}
        marks.update(*(meaning.reach for word in group for meaning in word.meanings))
        met = (
            groups
            if key in grammar.stands_for
            else {key for mark in marks & index.keys() for key in index[mark]}
        )
        for their_key in met:
            yield from _nearest(group, groups[their_key])
    yield from _nearest(*([word for word in words if word.amount] for words in (mine, theirs)))


def _nearest(mine: list[Word], theirs: list[Word]) -> Iterator[tuple[Word, Word]]:
    for rank, word in enumerate(mine):
        first = max(min(rank - REPEATS // 2, len(theirs) - REPEATS), 0)
        yield from ((word, other) for other in theirs[first : first + REPEATS])


def _by_key(words: list[Word]) -> dict[str, list[Word]]:
    groups = defaultdict(list)
    for word in words:
        groups[word.key].append(word)
    return groups


def link(a: Word, b: Word, grammar: Grammar, lexicon: Lexicon) -> Link:
    if a.amount and b.amount:
        return _between_amounts(a.amount, b.amount)
    if b.key in grammar.excludes.get(a.key, ()):
        return Link.OPPOSITE
    if b.key in grammar.implies.get(a.key, ()) or _stands_for(b, a, grammar, lexicon):
        return Link.NARROWER
    if a.key in grammar.implies.get(b.key, ()) or _stands_for(a, b, grammar, lexicon):
        return Link.BROADER
    found = max(_between_meanings(x, y) for x in a.meanings for y in b.meanings)
    if found == Link.WITHIN and not (_is_place(a, grammar) and _is_place(b, grammar)):
        return Link.NONE
    return found


def is_a(meaning: Meaning, kind: Meaning) -> bool:
    return _between_meanings(meaning, kind) in (Link.NARROWER, Link.SYNONYM, Link.SAME)


def are_sisters(a: Word, b: Word) -> bool:
    """Tea and coffee: close in the corpus, and for that very reason not the same."""
    return a.part == b.part and any(not x.family.isdisjoint(y.family) for x in a.meanings for y in b.meanings)


def _between_amounts(a: tuple[float, float], b: tuple[float, float]) -> Link:
    if a == b:
        return Link.SAME
    if b[0] <= a[0] and a[1] <= b[1]:
        return Link.NARROWER
    return Link.BROADER if a[0] <= b[0] and b[1] <= a[1] else Link.OPPOSITE


def _is_place(word: Word, grammar: Grammar) -> bool:
    return word.phrase is not None and word.phrase.role in grammar.place_markers


def _stands_for(pronoun: Word, other: Word, grammar: Grammar, lexicon: Lexicon) -> bool:
    """Whether `other` is one of the things that the pronoun covers."""
    if pronoun.kind == Kind.QUANTITY or pronoun.key not in grammar.stands_for or other.key == pronoun.key:
        return False
    covered = grammar.stands_for[pronoun.key]
    if other.phrase is None or other is not other.phrase.head:
        return False
    if other.kind == Kind.PRONOUN:
        return covered == "*" and other.key not in grammar.stands_for
    may_be_name = other.name or (other.capital and other.phrase.words == [other] and other.term == other.key)
    if covered == "*" or may_be_name or not other.meanings[0].senses:
        return True
    # "She" may be a doctor or a girl, but not a man.
    noun, *excluded = (lexicon.meaning(lemma, NOUN) for lemma in covered.split(" -"))
    meaning = other.meanings[-1]
    return is_a(meaning, noun) and not any(is_a(meaning, sort) for sort in excluded)


@lru_cache(maxsize=1 << 14)
def _between_meanings(a: Meaning, b: Meaning) -> Link:
    if not a.lemmas.isdisjoint(b.lemmas):
        return Link.SAME
    if not a.senses or not b.senses:
        return Link.NONE
    # Huge and enormous are two shades of large, and as good as synonyms.
    synonym = max(_strength(a.senses, b.senses), _strength(a.shade_of, b.shade_of) ** 3 / 2)
    narrower, broader = _strength(a.broader, b.senses), _strength(b.broader, a.senses)
    # That two words are opposites in some sense is itself a sign that this sense is meant.
    opposite = 2 * max(_strength(a.opposite, b.senses), _strength(b.opposite, a.senses))
    strongest = max(synonym, narrower, broader, opposite)
    if strongest >= LIKELY:
        if opposite == strongest:
            return Link.OPPOSITE
        # Words that share a fairly common sense are synonyms, whatever finer line WordNet draws elsewhere.
        if 3 * synonym >= strongest or narrower == broader:
            return Link.SYNONYM
        return Link.NARROWER if narrower > broader else Link.BROADER
    if max(_strength(a.derived, b.senses), _strength(b.derived, a.senses)) >= LIKELY:
        return Link.DERIVED
    if _strength(a.within, b.senses) >= LIKELY:
        return Link.WITHIN
    if _strength(b.within, a.senses) >= LIKELY:
        return Link.BROADER
    return Link.FAINTLY_NARROWER if narrower > broader else Link.NONE


def _strength(reached: dict[int, float], senses: dict[int, float]) -> float:
    return max((reached[sense] * senses[sense] for sense in reached.keys() & senses.keys()), default=0)
