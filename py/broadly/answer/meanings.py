"""Look each word up in the lexicon, alone and as part of a multiword entry."""

from functools import lru_cache
from itertools import pairwise, product, zip_longest

from broadly.answer.grammar import CLAUSE_OPENERS, Grammar, Kind
from broadly.answer.lexicon import NOUN, VERB, Lexicon, Meaning
from broadly.answer.links import is_a
from broadly.answer.sentence import Word
from broadly.tables.table import Table

LONGEST_ENTRY = 4  # words


def give_meanings(words: list[Word], grammar: Grammar, lexicon: Lexicon, table: Table) -> None:
    for word in words:
        if word.kind == Kind.CONTENT:
            meaning = lexicon.meaning(word.key, word.part)
            word.meanings, word.key = [meaning], meaning.lemma
            word.animate = word.name or any(
                is_a(meaning, lexicon.meaning(noun, NOUN)) for noun in grammar.animate
            )
        else:
            word.meanings = [_function_word(word.key)]
    first = 0
    while first < len(words):
        after_verb = first > 0 and words[first - 1].part == VERB
        run, entry = _longest_entry(words[first : first + LONGEST_ENTRY], after_verb, lexicon)
        if entry:
            if run[0].part == VERB and VERB not in lexicon.parts(entry.lemma):
                run[0].part = NOUN
            idiom = _is_idiom(run, entry, lexicon, table)
            for word in run:
                word.meanings, word.in_idiom = [entry] if idiom else [*word.meanings, entry], idiom
        first += len(run)
    if grammar.verb_last:
        _join_separated_verbs(words, lexicon)


def _join_separated_verbs(words: list[Word], lexicon: Lexicon) -> None:
    """A particle at the end of its clause belongs to the verb: "macht das Fenster auf" is aufmachen."""
    verb = None
    for word, following in zip_longest(words, words[1:]):
        ends_clause = following is None or following.pause or following.kind in (Kind.AND, *CLAUSE_OPENERS)
        if verb and ends_clause and VERB in lexicon.parts(word.term + verb.key):
            entry = lexicon.meaning(word.term + verb.key, VERB)
            verb.meanings, word.meanings = [*verb.meanings, entry], [*word.meanings, entry]
        verb = None if ends_clause else verb or (word if word.part == VERB else None)


@lru_cache(maxsize=1024)
def _function_word(key: str) -> Meaning:
    return Meaning(key, frozenset([key]))


def _longest_entry(
    words: list[Word], after_verb: bool, lexicon: Lexicon
) -> tuple[list[Word], Meaning | None]:
    first = words[0]
    found: tuple[list[Word], Meaning | None] = [first], None
    if first.kind != Kind.CONTENT:
        return found
    starts = list(dict.fromkeys([first.term, first.key]))
    for count, (_, word) in enumerate(pairwise(words), 2):
        if word.pause:
            break
        compound = count == 2 and (word.part == first.part == NOUN or _is_one_word(words[:2]))
        closed_up = [first.term + word.term] if compound else []
        starts = [f"{start} {word.term}" for start in starts if lexicon.begins_entry(start)]
        # "Ping" in "play ping pong" looks like a verb until the noun after it is seen.
        parts = [VERB] * (first.part == VERB) + [NOUN] * (word.part != VERB and word.kind == Kind.CONTENT)
        for part, form in product(parts, [*starts, *closed_up]):
            if part in lexicon.parts(form) and (part == VERB or first.part != VERB or after_verb):
                found = words[:count], lexicon.meaning(form, part)
                break
    return found


def _is_one_word(run: list[Word]) -> bool:
    """Whether these are the parts of a compound that was written solid."""
    return run[0].end >= run[-1].start


def _is_idiom(run: list[Word], entry: Meaning, lexicon: Lexicon, table: Table) -> bool:
    """A guinea pig is no pig. But a black cat is a cat, whatever rare beast also has that name."""
    if _is_one_word(run) or any(word.part == VERB for word in run):
        return False
    reached = entry.senses.keys() | entry.broader.keys()
    if any(not reached.isdisjoint(word.meanings[0].senses) for word in run):
        return False
    if any(not entry.family.isdisjoint(word.meanings[0].family) for word in run):
        return False
    in_common_use = entry.lemma in table or any(use.attested for use in lexicon.uses(entry.lemma))
    return in_common_use or all(word.part == NOUN for word in run)
