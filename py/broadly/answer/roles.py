"""The same words in other places: "the dog bit the man" and "the man bit the dog"."""

from collections.abc import Iterator

from broadly.answer.alignment import Facing
from broadly.answer.grammar import Grammar, Kind
from broadly.answer.lexicon import ADJECTIVE
from broadly.answer.links import Link
from broadly.answer.sentence import OBJECT, SUBJECT, Word


def misplaced(side: Facing, word: Word, other: Word, grammar: Grammar) -> bool:
    """Whether `other`, though linked to `word`, is said of something else or plays another part."""
    if word.phrase is None or other.phrase is None:
        return False
    if word is word.phrase.head and other is other.phrase.head:
        return _other_doer(side, word, other, grammar) or any(exchanged_with(side, word, other, grammar))
    return _describes_another(side, word, other)


def _describes_another(side: Facing, word: Word, other: Word) -> bool:
    """ "A red car and a blue van" against "a blue car and a red van"."""
    if word.part != ADJECTIVE and word.kind != Kind.NUMBER:
        return False
    mine, theirs = described_by(word), described_by(other)
    if mine is None or theirs is None:
        return False
    counterparts = set(side.counterparts(mine))
    elsewhere = any(noun.phrase is not other.phrase for noun in counterparts)
    return elsewhere and theirs not in counterparts and any(side.other.counterparts(theirs))


def described_by(word: Word) -> Word | None:
    """The noun that a modifier belongs to; after "is", the subject."""
    if word.phrase and word.phrase.head and word.phrase.head is not word:
        return word.phrase.head
    predicative = word.clause.verb is None and len(word.clause.topics) == 1
    return word.clause.topics[0].head if predicative else None


def _other_doer(side: Facing, word: Word, other: Word, grammar: Grammar) -> bool:
    """`word` does what, in the other sentence, someone who is not `other` does."""
    verb = word.clause.verb
    if verb is None or _role(word) != SUBJECT or verb.key in grammar.symmetric:
        return False
    their_verbs = [w for w in side.counterparts(verb) if w is w.clause.verb]
    doers = [p.head for w in their_verbs for p in w.clause.phrases if p.role == SUBJECT and p.head]
    if not doers or other in doers or any(doer.kind == Kind.PRONOUN for doer in doers):
        return False
    # "The window broke" follows from "she broke the window".
    transitive = any(phrase.role == OBJECT for phrase in word.clause.phrases)
    return _role(other) == SUBJECT or (_role(other) == OBJECT and transitive)


def exchanged_with(side: Facing, word: Word, other: Word, grammar: Grammar) -> Iterator[Word]:
    """The words of `word`'s clause that have changed places with it."""
    roles = _role(word), _role(other)
    if roles[0] == roles[1] or not grammar.symmetric.isdisjoint(roles):
        return
    if set(roles) == {SUBJECT, OBJECT} and _either_way_round(word, grammar):
        return
    for phrase in word.clause.phrases:
        if phrase.head and phrase.role == roles[1]:
            for theirs, how in side.links.get(phrase.head, {}).items():
                same_thing = how >= Link.NARROWER and theirs.clause is other.clause and theirs is not other
                if same_thing and theirs.key != other.key and _role(theirs) == roles[0]:
                    yield phrase.head


def _either_way_round(word: Word, grammar: Grammar) -> bool:
    """Ann married Bob; Paris is the capital. But dogs are animals, and animals are not dogs."""
    if word.clause.verb:
        return word.clause.verb.key in grammar.symmetric
    return any(
        phrase.has(Kind.DEFINITE) or (phrase.head and phrase.head.name) for phrase in word.clause.phrases
    )


def _role(word: Word) -> str:
    return word.phrase.role if word.phrase else ""
