"""The few lists of words that a language needs, from its grammar.json. docs/languages.md describes each."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from broadly.language.numerals import Numerals
from broadly.text import fold


class Grammar:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self._data = data
        self.function_words = self._words("function_words")
        self.negations = self._words("negations")
        self.turning = self.negations | self._words("turning")
        self.genders = self._words("genders")
        self.enclitics = self._words("enclitics")
        self.verb_particles = self._words("verb_particles")
        self.decimal_mark: str = data.get("decimal_mark", ".")
        self.infinitive_endings: list[str] = data.get("infinitive_endings", [])
        self.gerund_ending: str | None = data.get("gerund_ending")
        self.compound_links: list[str] = data.get("compound_links", [])

    @cached_property
    def numerals(self) -> Numerals:
        listed = self._data.get("numbers", {})
        return Numerals(
            self.decimal_mark,
            {word: int(value) for value, words in listed.items() for word in words.split()},
            joiners=self._words("number_joiners"),
            articles=self._words("number_articles"),
            in_twenties=self._data.get("counts_in_twenties", False),
        )

    def _words(self, key: str) -> frozenset[str]:
        return frozenset(map(fold, self._data.get(key, "").split()))
