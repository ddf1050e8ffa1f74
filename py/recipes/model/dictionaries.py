"""A language's translations as mixes of pieces, and the words and endings that training may adjust."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from broadly.answer.reading import Reader
from broadly.language import load_language
from broadly.language.dictionary import FULL_WEIGHT, MIXED, Dictionary, Entry, Mix, pack_dictionary
from broadly.tables.weights import Rounded, Singles
from broadly.text import words
from recipes.model.pieces import Pieces
from recipes.model.translations import THREE_LETTERS, glossary, translations

SENSE_WEIGHTS = (1, 0.55, 0.4)
LONGEST_GLOSS = 4  # tokens
ADJUSTED_WORDS, ADJUSTED_ENDINGS = 500, 160
COARSENESS = 0.4


@dataclass(frozen=True)
class Draft:
    code: str
    entries: dict[str, Entry]
    adjusted: list[str]

    def packed(self, offsets: Singles, **about: object) -> bytes:
        about = {"language": self.code, "translates": self.code in THREE_LETTERS, **about}
        return pack_dictionary(self.entries, self.adjusted, Rounded.of(offsets, COARSENESS), about)

    def reader(self, pieces: Pieces) -> Reader:
        """Reads as the shipped dictionary will."""
        language = load_language(self.code)
        dictionary = Dictionary.from_bytes(self.packed(np.zeros((1 + len(self.adjusted), 1), np.float32)))
        return Reader(pieces.vocabulary, dictionary, language.lexicon, language.grammar, language.clitics)


def draft(code: str, pieces: Pieces, parallel: Path) -> Draft:
    mixer, written = _Mixer(pieces), glossary(code)
    if code not in THREE_LETTERS:
        rare: dict[str, Entry] = {word: (mix,) for word, mix in pieces.rare.items()}
        return Draft(code, rare | {word: mixer.entry(senses) for word, senses in written.items()}, [])
    found = translations(code, parallel, pieces.knows)
    entries = {word: entry for word, senses in found.items() if (entry := mixer.entry(senses))}
    endings = Counter(f"-{word[-n:]}" for word in written for n in (1, 2, 3) if len(word) > n + 1)
    adjusted = [
        *list(written)[:ADJUSTED_WORDS],
        *(ending for ending, _ in endings.most_common(ADJUSTED_ENDINGS)),
    ]
    return Draft(code, entries, adjusted)


class _Mixer:
    def __init__(self, pieces: Pieces) -> None:
        self._vocabulary = pieces.vocabulary
        self._rare, self._embeddings = pieces.rare, pieces.embeddings[:]
        self._lengths = np.linalg.norm(self._embeddings, axis=1)

    def entry(self, senses: list[str]) -> Entry:
        """The first sense sets the number of tokens. The others join it from the right, where the head is."""
        glosses = [self._tokens(sense)[-LONGEST_GLOSS:] for sense in senses]
        tokens = [Counter[int]() for _ in glosses[0]]
        for gloss, weight in zip(glosses, SENSE_WEIGHTS, strict=False):
            for token, mix in zip(tokens[::-1], gloss[::-1], strict=False):
                token.update({piece: weight * share for piece, share in mix})
        return tuple(self._at_full_length(token.most_common(MIXED)) for token in tokens)

    def _tokens(self, sense: str) -> list[Mix]:
        tokens: list[Mix] = []
        for word in words(sense, ("'s",)):
            if (piece := self._vocabulary.whole(word)) is not None:
                tokens.append(((piece, 1.0),))
            else:
                tokens += (
                    [self._rare[word]]
                    if word in self._rare
                    else [((p, 1.0),) for p in self._vocabulary.cut(word)]
                )
        return tokens

    def _at_full_length(self, mix: Sequence[tuple[int, float]]) -> Mix:
        rows, weights = [piece for piece, _ in mix], np.array([weight for _, weight in mix])
        weights *= np.average(self._lengths[rows], weights=weights) / np.linalg.norm(
            weights @ self._embeddings[rows]
        )
        return tuple(each for each in zip(rows, weights.tolist(), strict=True) if each[1] * FULL_WEIGHT >= 1)
