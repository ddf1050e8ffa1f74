"""How far a negation, an "all" or an "if" reaches."""

from collections.abc import Iterator
from itertools import takewhile

from broadly.answer.grammar import HELPING_VERBS, Grammar, Kind
from broadly.answer.sentence import OBJECT, SUBJECT, Clause, Scope, Word

NEGATIVES = frozenset([Kind.NEGATION, Kind.NONE, Kind.WITHOUT])


def find_scopes(words: list[Word], grammar: Grammar) -> list[Scope]:
    scopes = []
    for index, word in enumerate(words):
        if word.kind in NEGATIVES:
            # In "ne … pas" and "não … ninguém", the second negative repeats the first.
            repeats = any(
                scope.kind == "negation" and scope.operator.clause is word.clause for scope in word.scopes
            )
            if repeats and grammar.negative_concord:
                continue
            scope = Scope("negation", word, _negated(words, index))
        elif word.kind == Kind.UNIVERSAL and word.phrase and word.phrase.head:
            scope = Scope("restriction", word, list(_noun_and_its_modifiers(words, index)))
        elif word.kind == Kind.CONDITION:
            scope = Scope(
                "restriction", word, [other for other in words[index:] if _is_in(other, word.clause)]
            )
        else:
            continue
        scope.words = [other for other in scope.words if other is not word]
        for other in scope.words:
            other.scopes.append(scope)
        scopes.append(scope)
    return scopes


def _negated(words: list[Word], index: int) -> list[Word]:
    operator = words[index]
    clause = operator.clause
    before_verb = clause.predicate is not None and operator.start < clause.predicate.start
    in_adjunct = operator.phrase is not None and operator.phrase.role not in (SUBJECT, OBJECT)
    if operator.kind == Kind.WITHOUT or (in_adjunct and words[index - 1].kind == Kind.PREPOSITION):
        return list(_up_to_the_verb(words, index))
    start = operator.start
    # A negation after the verb denies the verb too ("saw no one"), unless a later verb is there to deny.
    if not before_verb and clause.predicate and not _denies_later_verb(words, index):
        start = clause.predicate.start
    inside = (word for word in words if word.start >= start and _is_in(word, clause))
    return [
        word for word in inside if word.start >= operator.start or not _is_topic(word) or _is_unspecific(word)
    ]


def _denies_later_verb(words: list[Word], index: int) -> bool:
    """ "He walks, not dropping it", or "tries not to fall"."""
    verb = words[index].clause.verb
    following = [word for word in words[index + 1 : index + 3] if word.kind != Kind.PREPOSITION][:1]
    return verb is not None and verb.start < words[index].start and any(word.is_verb for word in following)


def _is_topic(word: Word) -> bool:
    return word.phrase in word.clause.topics


def _is_unspecific(word: Word) -> bool:
    return word.phrase is not None and word.phrase.has(Kind.NONE)


def _is_in(word: Word, clause: Clause) -> bool:
    """In the clause, or in a relative or reported clause that hangs from it."""
    inner = word.clause
    while inner is not clause and inner.parent and inner.opener and inner.opener.kind == Kind.RELATIVE:
        inner = inner.parent
    return inner is clause


def _up_to_the_verb(words: list[Word], index: int) -> Iterator[Word]:
    clause = words[index].clause

    def goes_on(word: Word) -> bool:
        return _is_in(word, clause) and word is not clause.predicate and not word.pause

    for word in takewhile(goes_on, words[index + 1 :]):
        if word.kind in HELPING_VERBS and word.clause is clause:
            return
        yield word


def _noun_and_its_modifiers(words: list[Word], index: int) -> Iterator[Word]:
    """A subject runs up to its verb; another phrase takes in only the relative clause after it."""
    operator = words[index]
    clause = operator.clause
    if clause.predicate and operator.start < clause.predicate.start and _is_topic(operator):
        yield from (word for word in words[index:] if word.start < clause.predicate.start)
        return
    for word in words[index:]:
        described = word.clause is not clause and operator.phrase in word.clause.topics
        if word.phrase is operator.phrase or (described and _is_in(word, clause)):
            yield word
