"""Where the two sentences cannot both be true, or put the same words in different parts."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from broadly.answer.alignment import Facing
from broadly.answer.grammar import Grammar, Kind
from broadly.answer.lexicon import ADJECTIVE, NOUN
from broadly.answer.links import Link
from broadly.answer.result import Clash
from broadly.answer.roles import described_by, exchanged, misplaced
from broadly.answer.sentence import OBJECT, SUBJECT, Phrase, Scope, Word
from broadly.answer.supply import Charges


class Found(NamedTuple):
    kind: Clash
    mine: Word
    theirs: Word | None
    contradicts: bool = True


def conflicts(side: Facing, charges: Charges, grammar: Grammar) -> Iterator[Found]:
    """`charges` holds those of both sentences."""
    for scope in side.denials:
        if asserted := _asserted_by_other(side, scope, charges, grammar):
            yield Found("negation", scope.operator, asserted)
    for word in side.claims:
        if (
            charges[word].reason in (None, "associated")
            and not side.denied(word)
            and not side.turned_by(word)
        ):
            yield from _rivals(side, word, charges, grammar)


def _asserted_by_other(side: Facing, scope: Scope, charges: Charges, grammar: Grammar) -> Word | None:
    """The other sentence's word for what is denied, if it says all of that, and of the same subject."""
    denied = [charges[word] for word in scope.words if word in side.links and word.kind != Kind.HEDGE]
    if not denied or not side.denied(denied[0].word) or any(charge.left_over for charge in denied):
        return None
    if any(charge.reason == "opposite" for charge in denied):
        return None
    subjects = [
        phrase for phrase in scope.operator.clause.topics if phrase.head and phrase.head not in scope.words
    ]
    for phrase in subjects:
        assert phrase.head
        theirs = [word.phrase for word in side.counterparts(phrase.head) if word.phrase]
        # Some birds fly and some do not.
        if not theirs or all(_is_partial(subject, grammar) for subject in (phrase, *theirs)):
            return None
        if _says_more(side, phrase.words, charges) and all(
            _says_more(side.other, p.words, charges) for p in theirs
        ):
            return None
    supplied = [charge for charge in denied if charge.supplier and charge.reason != "associated"]
    return next(
        (c.supplier for c in supplied if c.word.kind == Kind.CONTENT),
        supplied[0].supplier if supplied else None,
    )


def _is_partial(phrase: Phrase, grammar: Grammar) -> bool:
    return any(w.kind in (Kind.SOME, Kind.QUANTITY) and w.key not in grammar.light for w in phrase.words)


def _rivals(side: Facing, word: Word, charges: Charges, grammar: Grammar) -> Iterator[Found]:
    for other, how in side.links[word].items():
        if side.other.denied(other) or side.other.turned_by(other):
            continue
        if how == Link.OPPOSITE and charges[other].reason in (None, "associated"):
            if _said_of_the_same(side, word, other, charges, grammar):
                yield Found("number" if word.amount else "antonym", word, other)
        elif how >= Link.SYNONYM and misplaced(side, word, other, grammar):
            # What is taller than something, or on it, is not also the other way round.
            roles = {phrase.role for phrase in (word.phrase, other.phrase) if phrase} - {SUBJECT, OBJECT}
            ordered = any(role in grammar.comparison_markers for role in roles) and word.clause.verb is None
            yield Found("roles", word, other, ordered and exchanged(side, word, other, grammar))


def _said_of_the_same(side: Facing, word: Word, other: Word, charges: Charges, grammar: Grammar) -> bool:
    """Opposites clash only where the rest of the clause is about the same things."""
    named = word.part == NOUN and word.key not in grammar.excludes
    if named and (word.clause.verb or word.phrase in word.clause.topics) and len(side.claims) > 1:
        return False  # a man may sing while a woman sings too
    # A black dog and a white dog may be two dogs.
    about = [*word.clause.topics, word.phrase if word.part == ADJECTIVE else None]
    unspecific = any(phrase and phrase.has(Kind.INDEFINITE, Kind.SOME, Kind.QUANTITY) for phrase in about)
    if unspecific and not any(phrase.has(Kind.UNIVERSAL) for phrase in other.clause.topics):
        return False
    mine, theirs = described_by(word), described_by(other)
    if mine and theirs and theirs not in side.counterparts(mine):
        return False
    # "In the yard" does not clash with "outside".
    if Kind.PREPOSITION in (word.kind, other.kind):
        grounds = [
            next((p.head for p in w.clause.phrases if p.words[-1].start >= w.end), None)
            for w in (word, other)
        ]
        if any(grounds) and not (grounds[0] and grounds[1] in side.counterparts(grounds[0])):
            return False
    return not _says_more(side, (w for w in word.clause.words if w is not word), charges)


def _says_more(side: Facing, words: Iterable[Word], charges: Charges) -> bool:
    """Whether any of these words is left over with nothing like it in the other sentence."""
    unmatched = (word for word in words if word in charges and not side.counterparts(word))
    return any(charges[word].left_over and word.kind != Kind.UNIVERSAL for word in unmatched)
