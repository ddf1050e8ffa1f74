"""Look each word up in the lexicon, alone and as part of a multiword entry."""

from functools import lru_cache
from itertools import pairwise

from broadly.answer.grammar import Grammar, Kind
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
        run, entry = _longest_entry(words[first : first + LONGEST_ENTRY], lexicon)
        if entry:
            idiom = _is_idiom(run, entry, lexicon, table)
            for word in run:
                word.meanings, word.in_idiom = [entry] if idiom else [*word.meanings, entry], idiom
        first += len(run)


@lru_cache(maxsize=1024)
def _function_word(key: str) -> Meaning:
    return Meaning(key, frozenset([key]))


def _longest_entry(words: list[Word], lexicon: Lexicon) -> tuple[list[Word], Meaning | None]:
    first = words[0]
    found: tuple[list[Word], Meaning | None] = [first], None
    if first.kind != Kind.CONTENT:
        return found
    starts = list(dict.fromkeys([first.term, first.key]))
    for count, (_, word) in enumerate(pairwise(words), 2):
        if word.pause:
            break
        closed_up = [first.term + word.term] if count == 2 and word.part == first.part == NOUN else []
        starts = [f"{start} {word.term}" for start in starts if lexicon.begins_entry(start)]
        part = VERB if first.part == VERB else NOUN
        for form in [*starts, *closed_up]:
            if part in lexicon.parts(form) and (part == VERB or word.part != VERB):
                found = words[:count], lexicon.meaning(form, part)
                break
    return found


def _is_idiom(run: list[Word], entry: Meaning, lexicon: Lexicon, table: Table) -> bool:
    """A guinea pig is no pig. But a black cat is a cat, whatever rare beast also has that name."""
    if any(word.part == VERB for word in run):
        return False
    reached = entry.senses.keys() | entry.broader.keys()
    if any(not reached.isdisjoint(word.meanings[0].senses) for word in run):
        return False
    in_common_use = entry.lemma in table or any(use.attested for use in lexicon.uses(entry.lemma))
    return in_common_use or all(word.part == NOUN for word in run)
