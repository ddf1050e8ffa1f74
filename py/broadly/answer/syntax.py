"""A shallow parse: clauses, noun phrases, and who does what to whom."""

from broadly.answer.grammar import CLAUSE_OPENERS, HELPING_VERBS, Grammar, Kind
from broadly.answer.lexicon import ADJECTIVE, NOUN, VERB
from broadly.answer.sentence import OBJECT, SUBJECT, Clause, Phrase, Word

LOOKAHEAD = 12  # words searched for the verb that would make "and" open a clause


def parse(words: list[Word], grammar: Grammar) -> None:
    clauses = _split_clauses(words, grammar)
    for clause in clauses:
        _find_phrases(clause, grammar)
    for index, clause in enumerate(clauses):
        _find_topics(clause, clauses[index - 1] if index else None)
    for clause in clauses:
        if _is_passive(clause, grammar):
            _make_active(clause, grammar)


def _split_clauses(words: list[Word], grammar: Grammar) -> list[Clause]:
    clauses = [clause := Clause()]
    for index, word in enumerate(words):
        ahead = words[index + 1 : index + LOOKAHEAD]
        if word.key in grammar.time_markers and clause.predicate and _clause_follows(ahead, clause, grammar):
            word.kind = Kind.SUBORDINATOR
        if word.kind in CLAUSE_OPENERS:
            clauses.append(clause := Clause(word, None if word.kind == Kind.BUT else clause))
        elif word.opens_sentence:
            clauses.append(clause := Clause())
        elif clause.parent and clause.predicate and _returns(word, words[index - 1], clause, grammar):
            clause = clause.parent
        elif word.kind == Kind.AND and clause.predicate and _clause_follows(ahead, clause, grammar):
            clauses.append(clause := Clause(word))
        elif word.pause == "," and clause.verb and _clause_follows([word, *ahead], clause, grammar):
            clauses.append(clause := Clause())
        word.clause = clause
        clause.words.append(word)
        if word.is_verb:
            clause.predicate = clause.predicate or word
        if word.part == VERB:
            clause.verb = clause.verb or word
    return [clause for clause in clauses if clause.words]


def _returns(word: Word, previous: Word, clause: Clause, grammar: Grammar) -> bool:
    """Whether the interrupted clause goes on here: "a dog that barks | does not bite"."""
    assert clause.parent
    if word.pause:
        return True
    if clause.parent.predicate or not word.is_verb or grammar.verb_last:
        return False
    after_helper = previous.kind in HELPING_VERBS or previous.kind in (
        Kind.NEGATION,
        Kind.PREPOSITION,
        Kind.AND,
        Kind.OR,
    )
    return not after_helper and (word.kind in HELPING_VERBS or not grammar.is_gerund(word.term))


def _clause_follows(words: list[Word], clause: Clause, grammar: Grammar) -> bool:
    """Whether a verb comes that is not just a second one under the same auxiliary."""
    for index, word in enumerate(words):
        if index and (word.pause or word.kind in CLAUSE_OPENERS or word.kind == Kind.AND):
            return False
        if word.kind in HELPING_VERBS:
            return True
        if word.part == VERB and not grammar.is_gerund(word.term):
            under_helper = clause.predicate is not clause.verb and not index
            return not under_helper and words[index - 1].kind != Kind.PREPOSITION
    return False


def _find_phrases(clause: Clause, grammar: Grammar) -> None:
    phrase: Phrase | None = None
    role: str | None = None  # that of the next phrase, where a preposition or a conjunction settles it
    after_verb = False
    for index, word in enumerate(clause.words):
        if not word.is_nominal:
            joins_adjectives = word.kind in (Kind.AND, Kind.OR) and clause.words[index - 1].part == ADJECTIVE
            if joins_adjectives and any(
                later.part == ADJECTIVE for later in clause.words[index + 1 : index + 2]
            ):
                continue
            if phrase and word.key in grammar.possessor_markers:  # in "Mary's car", the role is the car's
                role, phrase.role, phrase = phrase.role, word.key, None
                continue
            # "A group of men" and "cats and dogs" are in one role.
            if phrase and (
                word.kind in (Kind.AND, Kind.OR)
                or (word.key in grammar.genitives and _is_light(phrase, grammar))
            ):
                role = phrase.role
            elif word.kind in (Kind.PREPOSITION, Kind.WITHOUT):
                role = word.key
            elif word.is_verb:
                role, after_verb = None, True
            phrase = None
            continue
        if phrase is None or _ends_before(phrase, word):
            listed = phrase.role if phrase and word.pause and phrase.role in (SUBJECT, OBJECT) else None
            phrase = Phrase(role or listed or _bare_role(clause, word, after_verb, grammar))
            clause.phrases.append(phrase)
            role = None
        word.phrase = phrase
        phrase.words.append(word)
        if (word.part == NOUN or word.kind == Kind.PRONOUN) and not (phrase.head and grammar.noun_first):
            phrase.head = word


def _is_light(phrase: Phrase, grammar: Grammar) -> bool:
    return phrase.head is None or phrase.head.key in grammar.light


def _ends_before(phrase: Phrase, word: Word) -> bool:
    if phrase.head is None:
        return False
    return (
        bool(word.pause)
        or word.kind != Kind.CONTENT
        or (phrase.head.kind == Kind.PRONOUN and word.part == NOUN)
    )


def _bare_role(clause: Clause, word: Word, after_verb: bool, grammar: Grammar) -> str:
    """The first phrase without a preposition is the subject, unless its place or its case says otherwise."""
    if word.term in grammar.object_markers or any(phrase.role == SUBJECT for phrase in clause.phrases):
        return OBJECT
    inverted = clause.words[0].kind == Kind.FILLER or bool(clause.phrases)  # "there is a dog"; verb second
    asked = clause.opener is None and clause.predicate is clause.words[0] is not clause.verb
    return SUBJECT if not after_verb or inverted or (asked and not grammar.negative_concord) else OBJECT


def _find_topics(clause: Clause, before: Clause | None) -> None:
    clause.topics = [phrase for phrase in clause.phrases if phrase.role == SUBJECT]
    if clause.topics or not clause.opener:
        return
    if clause.opener.kind == Kind.RELATIVE and clause.parent:
        start = clause.opener.start
        clause.topics = [phrase for phrase in clause.parent.phrases if phrase.words[0].start < start][-1:]
    elif before:
        clause.topics = before.topics


def _is_passive(clause: Clause, grammar: Grammar) -> bool:
    verb = clause.verb
    if verb is None or grammar.is_gerund(verb.term):
        return False
    helpers = [word for word in clause.words if word.kind in HELPING_VERBS]
    if not grammar.verb_last:
        helpers = [word for word in helpers if word.start < verb.start]
    no_object = all(phrase.role != OBJECT for phrase in clause.phrases)
    by_agent = any(phrase.role in grammar.agent_markers for phrase in clause.phrases)
    return any(word.key in grammar.passive_auxiliaries for word in helpers) and (no_object or by_agent)


def _make_active(clause: Clause, grammar: Grammar) -> None:
    assert clause.predicate
    for phrase in clause.phrases:
        if phrase.role == SUBJECT:
            phrase.role = OBJECT
        elif phrase.role in grammar.agent_markers and phrase.words[0].start > clause.predicate.start:
            phrase.role = SUBJECT
    for word in clause.words:
        if word.key in grammar.agent_markers and word.start > clause.predicate.start:
            word.kind = Kind.AUXILIARY  # it only marks the passive
