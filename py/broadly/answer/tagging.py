"""Parts of speech, from the lexicon's frequencies and the words nearby."""

from itertools import takewhile
from typing import NamedTuple

from broadly.answer.grammar import CLAUSE_OPENERS, DETERMINERS, HELPING_VERBS, Grammar, Kind
from broadly.answer.lexicon import ADJECTIVE, ADVERB, NOUN, VERB, Lexicon
from broadly.answer.sentence import Word

Odds = dict[str, float]  # the share of each part of speech
# What the neighbours multiply a part's odds by.
NEVER, HARDLY, DOUBTFUL, LIKELY, SURELY = 0.0, 0.02, 0.2, 5.0, 30.0


class _Place(NamedTuple):
    previous: Word | None  # adverbs and negations aside
    following: Word | None  # unless punctuation comes between
    following_odds: Odds
    wants_verb: bool  # the clause has none yet


def tag(words: list[Word], grammar: Grammar, lexicon: Lexicon) -> None:
    previous: Word | None = None
    wants_verb = True
    # German nouns have capitals, unless the writer gave them to no word or to all.
    capitals_tell = grammar.capital_nouns and len({word.capital for word in words[1:]}) == 2
    for index, word in enumerate(words):
        if word.kind in CLAUSE_OPENERS or word.opens_sentence:
            previous, wants_verb = None, True
        wants_verb |= word.kind == Kind.AND
        following = next((later for later in words[index + 1 : index + 2] if not later.pause), None)
        place = _Place(previous, following, _odds(following, grammar, lexicon), wants_verb)
        _reconsider_kind(word, place, grammar, lexicon)
        if index > 1 and grammar.comparatives.get(degree := words[index - 2].term) == word.term:
            word.kind, word.key = (
                Kind.PREPOSITION,
                f"{degree} {word.term}",
            )  # "plus grand que" opens no clause
        if word.kind == Kind.CONTENT and len(words) > 1:
            odds = _odds(word, grammar, lexicon)
            if capitals_tell and index and not word.opens_sentence:
                odds = {part: share for part, share in odds.items() if (part == NOUN) == word.capital} or odds
            after_helper = previous is not None and previous.kind in HELPING_VERBS and not grammar.verb_last
            if after_helper and _is_plural_noun(word, lexicon):  # "have pets", "are graduates"
                odds = {NOUN: 1}
            word.part = _part(word, odds, place, grammar)
        if word.is_verb:
            wants_verb = grammar.verb_last and word.kind in HELPING_VERBS
        if word.part != ADVERB and word.kind not in (Kind.NEGATION, Kind.FILLER):
            previous = word
    for index, word in enumerate(words):
        if index and word.kind == Kind.AUXILIARY and _has_object_instead_of_verb(words[index + 1 :], grammar):
            word.kind, word.part = Kind.CONTENT, VERB


def _reconsider_kind(word: Word, place: _Place, grammar: Grammar, lexicon: Lexicon) -> None:
    """Settle the forms that belong to two classes: "a can", "saw her", Dutch "zijn"."""
    previous, following = place.previous, place.following
    before_content = following is not None and following.kind in (Kind.CONTENT, Kind.NUMBER, Kind.FILLER)
    if word.term in grammar.also_possessive and before_content:
        after_subject = previous is not None and previous.kind != Kind.PREPOSITION and not previous.is_verb
        if not (after_subject and place.wants_verb):
            word.kind, word.key = Kind.POSSESSIVE, grammar.also_possessive[word.term]
    if word.kind == Kind.POSSESSIVE and not before_content:
        word.kind = Kind.PRONOUN
    after_article = previous is not None and previous.kind == Kind.INDEFINITE
    if after_article and word.kind in (Kind.HEDGE, Kind.MODAL) and NOUN in lexicon.parts(word.term):
        word.kind, word.key = Kind.CONTENT, word.term


def _odds(word: Word | None, grammar: Grammar, lexicon: Lexicon) -> Odds:
    if word is None or word.kind != Kind.CONTENT:
        return {}
    if word.name:
        return {NOUN: 1}
    return lexicon.parts(word.key) or {VERB if grammar.is_gerund(word.term) else NOUN: 1}


def _is_plural_noun(word: Word, lexicon: Lexicon) -> bool:
    lemmas = {use.lemma for use in lexicon.uses(word.key) if use.part == NOUN}
    return any(word.key.startswith(lemma) and word.key != lemma for lemma in lemmas)


def _part(word: Word, odds: Odds, place: _Place, grammar: Grammar) -> str:
    previous = place.previous
    if grammar.noun_first:  # few adjectives come before their noun, and one that follows it ends the phrase
        before_noun = place.following_odds.get(NOUN, 0) > 0.5
        in_phrase = previous is not None and previous.kind in DETERMINERS
    else:
        before_noun = NOUN in place.following_odds or place.following_odds.get(ADJECTIVE, 0) > 0.5
        in_phrase = previous is not None and (previous.kind in DETERMINERS or previous.part == ADJECTIVE)
    describes = previous is not None and (
        previous.kind == Kind.COPULA or (grammar.noun_first and previous.part == NOUN)
    )
    after_noun = previous is not None and previous.part == NOUN and not grammar.noun_first
    lone_subject = previous is None and place.following is not None and place.following.kind in HELPING_VERBS
    factors = {
        VERB: _verb_factor(word, odds, place, grammar),
        NOUN: SURELY if (in_phrase and not before_noun) or lone_subject else 1,
        ADJECTIVE: LIKELY if describes else 1,
        ADVERB: DOUBTFUL if in_phrase else SURELY if after_noun and not before_noun else 1,
    }
    part = max(odds, key=lambda part: odds[part] * factors[part])
    # A verb where none can stand is a participle, as in "a stuffed toy".
    return part if factors[part] else ADJECTIVE if before_noun else NOUN


def _verb_factor(word: Word, odds: Odds, place: _Place, grammar: Grammar) -> float:
    previous, following, following_odds, wants_verb = place
    gerund = grammar.is_gerund(word.term)
    before_helper = following is not None and following.kind in HELPING_VERBS and not grammar.verb_last
    if previous is None or previous.kind in (Kind.AND, Kind.OR):
        if following and following.kind in DETERMINERS:
            return SURELY
        if previous is None and following and following.kind == Kind.COPULA and not gerund:
            return NEVER  # a name that is spelt like a verb
        return HARDLY if before_helper or following_odds.get(VERB, 0) > DOUBTFUL else 1
    if previous.kind in DETERMINERS:
        return NEVER
    if previous.part == ADJECTIVE and not grammar.noun_first:
        return HARDLY
    if previous.kind in (Kind.PREPOSITION, Kind.WITHOUT):
        return 1 if previous.key in grammar.infinitive_markers else DOUBTFUL if gerund else NEVER
    if previous.kind == Kind.COPULA:
        return SURELY if gerund or (following and following.key in grammar.agent_markers) else 1
    if previous.kind in (Kind.AUXILIARY, Kind.MODAL, Kind.HEDGE, Kind.RELATIVE):
        return LIKELY
    if previous.part == VERB or before_helper:
        return 1 if gerund else HARDLY
    if not wants_verb:
        return 1 if gerund else DOUBTFUL
    # In "the toy train runs", of two candidates in a row the likelier one is the verb.
    outdone = following_odds.get(VERB, 0) > odds.get(VERB, 0) and previous.kind != Kind.PRONOUN
    return DOUBTFUL if outdone and NOUN in odds else SURELY


def _has_object_instead_of_verb(after: list[Word], grammar: Grammar) -> bool:
    """In "she has a car", no verb follows for "has" to help, so it is the verb."""
    has_object = False
    for word in takewhile(lambda word: not word.pause and word.kind not in CLAUSE_OPENERS, after):
        if word.is_verb:
            return has_object and not grammar.verb_last
        has_object |= word.is_nominal
    return has_object
