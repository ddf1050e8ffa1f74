"""A sentence in the encoder's terms: each word looked up, whole or in parts, and turned into tokens."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from broadly.answer.vocabulary import Vocabulary
from broadly.answer.words import HYPHENS, Word, find_words
from broadly.language.dictionary import Dictionary, Entry
from broadly.language.grammar import Grammar
from broadly.language.lexicon import VERB, Lexicon
from broadly.text import fold, unaccented

LONGEST_PHRASE = 4  # words
LONGEST_WORD = 40  # letters; a longer one is not searched for parts
SHORTEST_MODIFIER, SHORTEST_HEAD = 3, 4
SPOKEN_SIGNS = {"≤": "at most", "≥": "at least", "<": "less than", ">": "more than", "≠": "not ="}


class Read(NamedTuple):
    word: Word
    tokens: Entry
    strange: bool = False  # nothing is known of it but its spelling
    guessed: bool = False  # strange, or read only by its parts


@dataclass(eq=False)
class Reader:
    vocabulary: Vocabulary
    dictionary: Dictionary
    lexicon: Lexicon
    grammar: Grammar
    clitics: Collection[str]

    def __post_init__(self) -> None:
        self._entry = lru_cache(1 << 14)(self._look_up)
        self._listed = lru_cache(1 << 14)(self.dictionary.get)
        self._enclitics = lru_cache(1 << 12)(self._verb_and_pronouns)

    def read(self, text: str) -> list[Read]:
        words = self._with_phrases(find_words(text, self.clitics, self.grammar.numerals), text)
        return [
            self._read(part, text)
            for word in self._with_whole_verbs(list(words))
            for part in self._parts(word)
        ]

    def _with_phrases(self, words: list[Word], text: str) -> Iterator[Word]:
        """A grand-mère is no mère, and a pomme de terre no pomme: such a run becomes one word."""
        first = 0
        while first < len(words):
            found, phrase, following = words[first], words[first].key, first + 1
            for last in range(first + 1, min(first + LONGEST_PHRASE, len(words))):
                gap, word = text[words[last - 1].end : words[last].start], words[last]
                phrase += ("-" if gap and gap in HYPHENS else gap and " ") + fold(text[word.start : word.end])
                if self._listed(phrase) or (" " not in phrase and self.lexicon.uses(phrase)):
                    found, following = Word(words[first].start, word.end, phrase, "word"), last + 1
            yield found
            first = following

    def _with_whole_verbs(self, words: list[Word]) -> list[Word]:
        """In "er gab es zu" the verb is "zugab": its first part ends the clause."""
        ends = [place for place, word in enumerate(words) if word.kind == "punctuation"]
        for before, end in pairwise([-1, *ends, len(words)]) if self.grammar.verb_particles else ():
            for place in range(before + 1, end - 1):
                if self._make_a_verb(words[end - 1].key, words[place].key):
                    words[place] = words[place]._replace(key=words[end - 1].key + words[place].key)
                    break
        return words

    def _make_a_verb(self, particle: str, form: str) -> bool:
        lemmas = () if form in self.grammar.function_words else self._verbs(form)
        is_verb = any(particle + lemma in self._verbs(particle + form) for lemma in lemmas)
        return is_verb and bool(self._as_inflected(particle + form))

    def _verbs(self, form: str) -> set[str]:
        return {use.lemma for use in self.lexicon.uses(form) if use.part == VERB}

    def _parts(self, word: Word) -> Iterator[Word]:
        """ "venderlo" is two words, as it is in "lo quiere vender"."""
        parts = self._enclitics(word.key) if word.kind == "word" else [word.key]
        start = word.start
        for place, part in enumerate(parts, 1):
            end = word.end - sum(map(len, parts[place:]))
            yield Word(start, end, part, word.kind)
            start = end

    def _verb_and_pronouns(self, word: str) -> list[str]:
        if not self.grammar.enclitics or len(word) > LONGEST_WORD:
            return [word]
        ones = [[last] for last in sorted(self.grammar.enclitics) if word.endswith(last)]
        twos = [[first, *last] for last in ones for first in sorted(self.grammar.enclitics)]
        for pronouns in [*twos, *ones]:
            stem = word.removesuffix("".join(pronouns))
            if stem != word and (verb := self._host(stem, word)):
                return [verb, *pronouns]
        return [word]

    def _host(self, stem: str, word: str) -> str | None:
        """The verb that takes pronouns as `stem`. Adding them may have given it an accent."""
        for form in (unaccented(stem), stem):
            for infinitive in (form + ending for ending in self.grammar.infinitive_endings):
                if form.endswith("r") and infinitive in self._verbs(infinitive):
                    return infinitive
            # An imperative looks like too many other words to be split off one that is known.
            gerund = form.endswith(self.grammar.gerund_ending or " ")
            may_split = len(word) > 5 and (gerund or not (self._listed(word) or self.lexicon.uses(word)))
            if may_split and self._verbs(form):
                return form
        return None

    def _read(self, word: Word, text: str) -> Read:
        if word.kind == "word":
            # The "o" of "vendi-o" is no article.
            attached = self._listed(f"-{word.key}") if text.endswith(tuple(HYPHENS), 0, word.start) else None
            entry = attached or self._entry(word.key) or self._hyphenated(word.key)
            unlisted = self._is_unlisted(word.key)
            strange = unlisted and not (self.dictionary.translates and self._entry(word.key))
            return Read(word, entry, strange, strange or (unlisted and not self._as_inflected(word.key)))
        # The Italian "sei" is also "you are", so a number in one word keeps that word's entry.
        spelt = fold(text[word.start : word.end]) if word.kind == "number" else ""
        listed = self._listed(spelt) if spelt.isalpha() else None
        return Read(word, listed or self._spelt(SPOKEN_SIGNS.get(word.key, word.key)))

    def _is_unlisted(self, word: str) -> bool:
        familiar = word in self.grammar.function_words or self.vocabulary.whole(word) is not None
        return not (familiar or self.lexicon.uses(word))

    def _look_up(self, word: str) -> Entry | None:
        if entry := self._as_inflected(word):
            return entry
        if (piece := self.vocabulary.whole(word)) is not None:  # English itself, or a name
            return (((piece, 1.0),),)
        return self.dictionary.get_ignoring_accents(word) or self._as_compound(word)

    def _as_inflected(self, word: str) -> Entry | None:
        if not self.dictionary.translates:  # the encoder's own pieces show the inflection
            return self._listed(word)
        return next(filter(None, map(self._listed, [word, *self.lexicon.stems(word)])), None)

    def _as_compound(self, word: str) -> Entry | None:
        """Kirschkuchen as Kirsche and Kuchen. A link is letters that the first gained, or after "-" lost."""
        links = self.grammar.compound_links if len(word) <= LONGEST_WORD else []
        for cut in range(SHORTEST_MODIFIER, len(word) - SHORTEST_HEAD + 1) if links else ():
            if head := self._as_inflected(word[cut:]):
                start = word[:cut]
                for form in (start + link[1:] if "-" in link else start.removesuffix(link) for link in links):
                    if len(form) >= SHORTEST_MODIFIER and (modifier := self._listed(form)):
                        return modifier + head
                if len(start) >= 2 * SHORTEST_HEAD and (modifier := self._entry(start.removesuffix("s"))):
                    return modifier + head
        return None

    def _hyphenated(self, word: str) -> Entry:
        return tuple(
            mix for part in word.split("-") if part for mix in self._entry(part) or self._spelt(part)
        )

    def _spelt(self, words: str) -> Entry:
        return tuple(
            ((piece, 1.0),) for word in words.split() or ["?"] for piece in self.vocabulary.cut(word)
        )
