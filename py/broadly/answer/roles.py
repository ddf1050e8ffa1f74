"""The same words in other places: "the dog bit the man" and "the man bit the dog"."""

from broadly.answer.alignment import Facing
from broadly.answer.grammar import Grammar, Kind
from broadly.answer.lexicon import ADJECTIVE, NOUN, VERB
from broadly.answer.links import Link
from broadly.answer.sentence import EITHER, OBJECT, SUBJECT, Clause, Word


def misplaced(side: Facing, word: Word, other: Word, grammar: Grammar) -> bool:
    """Whether `other`, though linked to `word`, is said of something else or plays another part."""
    if word is word.clause.verb:
        return _in_another_clause(side, word, other, grammar)
    if word.phrase is None or other.phrase is None or role(word) == EITHER:
        return False
    if word.kind == Kind.POSSESSIVE:
        return _another_owner(side, word)
    if word is word.phrase.head and other is other.phrase.head:
        return (
            exchanged(side, word, other, grammar)
            or _another_doer(side, word, other, grammar)
            or _had_not_been(side, word, other)
        )
    return grammar.symmetric.isdisjoint(word.meanings[0].lemmas) and _describes_another(side, word, other)


def described_by(word: Word) -> Word | None:
    """The noun that a modifier belongs to; after "is", the subject."""
    if word.phrase and word.phrase.head and word.phrase.head is not word:
        return word.phrase.head
    predicative = word.clause.verb is None and len(word.clause.topics) == 1
    return word.clause.topics[0].head if predicative and word.phrase not in word.clause.topics else None


def exchanged(side: Facing, word: Word, other: Word, grammar: Grammar) -> bool:
    """Whether another noun of the clause has changed places with this one."""
    mine, theirs = role(word), role(other)
    if mine == theirs or not grammar.symmetric.isdisjoint([mine, theirs]):
        return False
    relating = (w for w in word.clause.words if w.part in (VERB, ADJECTIVE))
    if any(not grammar.symmetric.isdisjoint(w.meanings[0].lemmas) for w in relating):  # Ann married Bob
        return False
    if {mine, theirs} == {SUBJECT, OBJECT} and _is_identity(word.clause):
        return False
    return any(
        partner.clause is other.clause and partner.key != other.key and role(partner) == mine
        for head in _heads(word.clause, theirs)
        for partner in side.counterparts(head)
    )


def role(word: Word) -> str:
    return word.phrase.role if word.phrase else ""


def resolve_converses(t: Facing) -> None:
    """A above B is B below A: opposites agree when their nouns change places."""
    converses = [
        (word, other)
        for word in t.claims
        for other, how in t.links[word].items()
        if how == Link.OPPOSITE and _are_crossed(t, word, other)
    ]
    for word, other in converses:
        t.agree(word, other)
        for phrase in (*word.clause.phrases, *other.clause.phrases):
            phrase.role = EITHER


def _are_crossed(t: Facing, word: Word, other: Word) -> bool:
    mine, theirs = word.clause, other.clause
    ways = (t, mine, theirs), (t.other, theirs, mine)
    if word is mine.opener and other is theirs.opener:  # A before B, and B after A
        return all(
            here.verb and any(verb.clause is there.parent for verb in side.counterparts(here.verb))
            for side, here, there in ways
        )
    # Each clause's subject is something else in the other, and at least one follows a preposition there.
    places = [
        {
            role(noun)
            for head in _heads(here, SUBJECT)
            for noun in side.counterparts(head)
            if noun.clause is there
        }
        for side, here, there in ways
    ]
    return all(places) and SUBJECT not in places[0] | places[1] and places[0] | places[1] != {OBJECT}


def _heads(clause: Clause, in_role: str) -> list[Word]:
    return [phrase.head for phrase in clause.phrases if phrase.head and phrase.role == in_role]


def _is_identity(clause: Clause) -> bool:
    """Paris is the capital, and the capital is Paris. But dogs are animals, and animals are not dogs."""
    specific = (phrase.has(Kind.DEFINITE) or (phrase.head and phrase.head.name) for phrase in clause.phrases)
    return clause.verb is None and any(specific)


def _another_doer(side: Facing, word: Word, other: Word, grammar: Grammar) -> bool:
    """`word` does what, in the other sentence, someone who is not `other` does."""
    verb = word.clause.verb
    if verb is None or role(word) != SUBJECT or verb.key in grammar.symmetric:
        return False
    their_clauses = [theirs.clause for theirs in side.counterparts(verb) if theirs is theirs.clause.verb]
    doers = [doer for clause in their_clauses for doer in _heads(clause, SUBJECT)]
    if not doers or not set(doers).isdisjoint(side.counterparts(word)) or other in doers:
        return False
    if any(doer.kind == Kind.PRONOUN for doer in doers) or role(other) in grammar.symmetric:
        return False
    # "The window broke" follows from "she broke the window".
    return role(other) != OBJECT or word.animate or bool(_heads(word.clause, OBJECT))


def _had_not_been(side: Facing, word: Word, other: Word) -> bool:
    """Tom is a dog, against Tom has a dog."""
    if not (role(word) == role(other) == OBJECT and word.clause.verb is None and other.clause.verb):
        return False
    if any(
        theirs.kind == Kind.COPULA and theirs.start > other.clause.verb.start for theirs in other.clause.words
    ):
        return False  # the man wearing a hat is my uncle
    subjects = (theirs for head in _heads(word.clause, SUBJECT) for theirs in side.counterparts(head))
    return (
        word.clause.predicate is not None
        and word.part == NOUN
        and any(role(theirs) == SUBJECT for theirs in subjects)
    )


def _describes_another(side: Facing, word: Word, other: Word) -> bool:
    """A red car and a blue van, against a blue car and a red van."""
    mine, theirs = described_by(word), described_by(other)
    if mine is None or theirs is None or (word.part != ADJECTIVE and word.kind != Kind.NUMBER):
        return False
    counterparts = side.counterparts(mine)
    elsewhere = any(noun.phrase is not other.phrase for noun in counterparts)
    return elsewhere and theirs not in counterparts and any(side.other.counterparts(theirs))


def _another_owner(side: Facing, word: Word) -> bool:
    """My keys, against your keys."""
    owned = described_by(word)
    phrases = [theirs.phrase for theirs in side.counterparts(owned) if theirs.phrase] if owned else []
    owners = [theirs for phrase in phrases for theirs in phrase.words if theirs.kind == Kind.POSSESSIVE]
    return bool(owners) and all(owner.key != word.key for owner in owners)


def _in_another_clause(side: Facing, verb: Word, other: Word, grammar: Grammar) -> bool:
    """He left because she cried, against she cried because he left."""
    opener = verb.clause.opener
    if opener is None or opener.kind != Kind.SUBORDINATOR or opener.key in grammar.light:
        return False
    theirs = [word for word in side.counterparts(opener) if word.key == opener.key]
    return other.clause.opener not in theirs and any(word.clause.parent is other.clause for word in theirs)
