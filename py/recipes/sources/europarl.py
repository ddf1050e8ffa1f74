"""Debates of the European Parliament, a sentence a line."""

import re
from collections.abc import Iterator

from recipes.packages import nltk_corpus
from recipes.source import Source
from recipes.sources.prose import passages

# The corpus comes tokenised ("l' an"), and with Windows-1252's œ read as a control character.
SPLIT_ELISION = re.compile(r"(?<=\w') (?=\w)")


def debates(language: str) -> Source[str]:
    def read() -> Iterator[str]:
        for day in sorted((nltk_corpus("europarl_raw") / language).iterdir()):
            text = day.read_text(encoding="utf-8").replace("\x9c", "œ")
            yield from passages(SPLIT_ELISION.sub("", text).splitlines())

    makers = "the European Parliament, collected by Philipp Koehn"
    return Source("Europarl", makers, "no known copyright restrictions", ("nltk_data",), read)
