"""One pair through the overlap attributes, LSI and the vote."""

import zlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from broadly.language import DATA, Language
from broadly.language.numerals import Numerals
from broadly.text import Token, tokens, words
from broadly.validation.lsi import Space
from broadly.validation.overlap import Wording, common_subsequence, overlaps
from broadly.validation.thresholds import Thresholds
from broadly.validation.voting import RUNS

SPACE_FILE, THRESHOLDS_FILE = "space.bin", "thresholds.json"
NEEDS_LANGUAGE = "Answer validation needs the LSI space of a shipped language, and this table names none."


@dataclass(frozen=True)
class Validation:
    scores: dict[str, float]
    thresholds: dict[str, float]
    t_words: list[Token]
    h_words: list[Token]

    @cached_property
    def runs(self) -> dict[str, bool]:
        """What each attribute, LSI and each vote says: does T support H?"""
        says = {name: score >= self.thresholds[name] for name, score in self.scores.items()}
        return {name: run.vote(says) for name, run in RUNS.items()}

    @property
    def vote(self) -> bool:
        """The majority of LCS, skip-grams and LSI."""
        return self.runs["vote"]

    @property
    def subsequence(self) -> list[tuple[Token, Token]]:
        """The words of the longest common subsequence, as they stand in T and in H."""
        places = common_subsequence(_terms(self.t_words), _terms(self.h_words))
        return [(self.t_words[i], self.h_words[j]) for i, j in places]

    def to_json(self) -> dict[str, Any]:
        return {"vote": self.vote, "runs": self.runs, "scores": self.scores, "thresholds": self.thresholds}


@dataclass(frozen=True, eq=False)
class Validator:
    space: Space
    thresholds: Thresholds
    clitics: Collection[str] = ()
    decimal_mark: str = "."

    @staticmethod
    def of(language: Language) -> "Validator | None":
        """With the language's shipped space and thresholds; None if it has none."""
        folder = language.folder
        if not folder or not all((folder / name).exists() for name in (SPACE_FILE, THRESHOLDS_FILE)):
            return None
        return _shipped(folder, language.clitics, language.grammar.decimal_mark)

    @staticmethod
    def of_texts(
        texts: Iterable[str], language: Language, thresholds: Thresholds | None = None
    ) -> "Validator":
        """With a space built from a file's own T sentences, and English thresholds for want of others."""
        clitics = language.table.clitics
        if thresholds is None:
            shipped = Validator.of(language)
            thresholds = shipped.thresholds if shipped else Thresholds.open(DATA / "en" / THRESHOLDS_FILE)
        space = Space.of_sentences(words(text, clitics) for text in texts)
        return Validator(space, thresholds.for_own_space(), clitics, language.grammar.decimal_mark)

    @property
    def signature(self) -> str:
        return f"space:{self.space.id}|thresholds:{zlib.crc32(repr(self.thresholds.by_name).encode()):08x}"

    def __call__(self, text: str, hypothesis: str) -> Validation:
        t_words, h_words = tokens(text, self.clitics), tokens(hypothesis, self.clitics)
        t, h = _terms(t_words), _terms(h_words)
        numerals = Numerals(self.decimal_mark)
        scores = overlaps(Wording.of(text, t, numerals), Wording.of(hypothesis, h, numerals))
        scores["lsi"] = self.space.cosine(t, h)
        return Validation(scores, self.thresholds.by_name, t_words, h_words)


@lru_cache(maxsize=2)
def _shipped(folder: Path, clitics: frozenset[str], decimal_mark: str) -> Validator:
    return Validator(
        Space.open(folder / SPACE_FILE), Thresholds.open(folder / THRESHOLDS_FILE), clitics, decimal_mark
    )


def _terms(found: list[Token]) -> list[str]:
    return [token.term for token in found]
