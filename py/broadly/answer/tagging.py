"""Parts of speech, from the lexicon's frequencies and the words nearby."""

from itertools import pairwise, zip_longest

from broadly.answer.grammar import Grammar, Kind
from broadly.answer.lexicon import ADJECTIVE, ADVERB, NOUN, VERB, Lexicon, Meaning
from broadly.answer.sentence import Word
from broadly.answer.words import SENTENCE_ENDS

DETERMINERS = frozenset(
    [
        Kind.DEFINITE,
        Kind.INDEFINITE,
        Kind.SOME,
        Kind.QUANTITY,
        Kind.UNIVERSAL,
        Kind.NONE,
        Kind.POSSESSIVE,
        Kind.NUMBER,
    ]
)
HELPING_VERBS = frozenset([Kind.AUXILIARY, Kind.COPULA, Kind.MODAL])
CLAUSE_OPENERS = frozenset([Kind.BUT, Kind.SUBORDINATOR, Kind.CONDITION, Kind.RELATIVE])
OWNABLE = frozenset([Kind.CONTENT, Kind.NUMBER, Kind.FILLER])
Odds = dict[str, float]  # the share of each part of speech
# How far the context moves a word's odds of being a verb.
FORBIDS, DOUBTS, EXPECTS = 0.0, 0.2, 30.0


def tag(words: list[Word], grammar: Grammar, lexicon: Lexicon) -> None:
    _reclass_by_neighbours(words, lexicon)
    odds = [_odds(word, grammar, lexicon) for word in words]
    previous: Word | None = None
    has_verb = awaits_verb = False
    for index, word in enumerate(words):
        if word.kind in CLAUSE_OPENERS or not SENTENCE_ENDS.isdisjoint(word.pause):
            previous, has_verb, awaits_verb = None, False, False
        if word.kind == Kind.AND:
            has_verb = False
        if word.kind == Kind.CONTENT and len(words) > 1:
            following = words[index + 1] if index + 1 < len(words) and not words[index + 1].pause else None
            wants_verb = awaits_verb or not has_verb
            word.part = _part(
                word,
                odds[index],
                previous,
                following,
                odds[index + 1] if following else None,
                wants_verb,
                grammar,
            )
        if word.part == VERB or word.kind in HELPING_VERBS:
            has_verb, awaits_verb = True, grammar.verb_last and word.part != VERB
        if word.part != ADVERB and word.kind not in (Kind.NEGATION, Kind.FILLER):
            previous = word
    _find_main_auxiliaries(words, grammar)


def _reclass_by_neighbours(words: list[Word], lexicon: Lexicon) -> None:
    """ "A can" is a noun, and "her" with nothing to own is a pronoun."""
    for word, following in zip_longest(words, words[1:]):
        if word.kind == Kind.POSSESSIVE and (
            not following or following.pause or following.kind not in OWNABLE
        ):
            word.kind = Kind.PRONOUN
        after_article = word.kind in (Kind.INDEFINITE, Kind.DEFINITE) and following and not following.pause
        if (
            after_article
            and following.kind in (Kind.HEDGE, Kind.MODAL)
            and NOUN in lexicon.parts(following.term)
        ):
            following.kind, following.key = Kind.CONTENT, following.term


def _odds(word: Word, grammar: Grammar, lexicon: Lexicon) -> Odds:
    if word.kind != Kind.CONTENT:
        return {}
    if word.name:
        return {NOUN: 1}
    return lexicon.parts(word.key) or {VERB if word.term.endswith(grammar.gerund_endings) else NOUN: 1}


def _part(
    word: Word,
    odds: Odds,
    previous: Word | None,
    following: Word | None,
    next_odds: Odds | None,
    wants_verb: bool,
    grammar: Grammar,
) -> str:
    weights = dict(odds)
    before_noun = bool(next_odds and (next_odds.get(NOUN, 0) or next_odds.get(ADJECTIVE, 0) > 0.5))
    if VERB in weights:
        weights[VERB] *= _verb_factor(word, odds, previous, following, next_odds, wants_verb, grammar)
    opens_phrase = previous is not None and (previous.kind in DETERMINERS or previous.part == ADJECTIVE)
    if opens_phrase and not before_noun and NOUN in weights and not grammar.noun_first:
        weights[NOUN] *= EXPECTS
    if opens_phrase and ADVERB in weights:
        weights[ADVERB] *= DOUBTS
    if previous and previous.kind == Kind.COPULA and ADJECTIVE in weights:
        weights[ADJECTIVE] /= DOUBTS
    part = max(weights, key=weights.__getitem__)
    # A verb where none can stand is a participle: "a stuffed toy".
    return part if weights[part] else ADJECTIVE if before_noun else NOUN


def _verb_factor(
    word: Word,
    odds: Odds,
    previous: Word | None,
    following: Word | None,
    next_odds: Odds | None,
    wants_verb: bool,
    grammar: Grammar,
) -> float:
    gerund = word.term.endswith(grammar.gerund_endings)
    before_verb = following is not None and following.kind in HELPING_VERBS and not grammar.verb_last
    if previous is None or previous.kind in (Kind.AND, Kind.OR):
        takes_object = following is not None and following.kind in DETERMINERS
        is_subject = before_verb or (next_odds is not None and next_odds.get(VERB, 0) > 0.2)
        return EXPECTS if takes_object else DOUBTS**3 if is_subject else 1
    if previous.kind in DETERMINERS:
        return FORBIDS
    if previous.part == ADJECTIVE and not grammar.noun_first:
        return DOUBTS**2
    if previous.kind in (Kind.PREPOSITION, Kind.WITHOUT):
        return 1 if previous.key in grammar.infinitive_markers else DOUBTS if gerund else FORBIDS
    if previous.kind == Kind.COPULA:
        by_agent = following is not None and following.key in grammar.agent_markers
        return EXPECTS if gerund or by_agent else 1
    if previous.kind in (Kind.AUXILIARY, Kind.MODAL, Kind.HEDGE, Kind.RELATIVE):
        return 1 / DOUBTS
    if previous.part == VERB or before_verb:
        return DOUBTS**2 if not gerund else 1
    if not wants_verb:
        return 1 if gerund else DOUBTS
    # "The toy train runs": of two candidates in a row, the likelier one is the verb.
    outdone = (
        next_odds is not None and next_odds.get(VERB, 0) > odds.get(VERB, 0) and previous.kind != Kind.PRONOUN
    )
    return DOUBTS if outdone and odds.get(NOUN, 0) else EXPECTS


def _find_main_auxiliaries(words: list[Word], grammar: Grammar) -> None:
    """In "she has a car", no verb follows for "has" to help, so it is the verb."""
    for index, word in enumerate(words):
        if word.kind != Kind.AUXILIARY:
            continue
        for later in words[index + 1 :]:
            if later.part == VERB or later.kind in HELPING_VERBS or later.pause:
                break
            if later.part in (NOUN, ADJECTIVE) or later.kind in DETERMINERS or later.kind == Kind.PRONOUN:
                if not (grammar.verb_last and _verb_follows(words[index + 1 :])) and index:
                    word.kind, word.part = Kind.CONTENT, VERB
                break


def _verb_follows(words: list[Word]) -> bool:
    for word in words:
        if word.pause or word.kind in CLAUSE_OPENERS or word.part == VERB:
            return word.part == VERB
    return False


