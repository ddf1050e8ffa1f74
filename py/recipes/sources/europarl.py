"""Debates of the European Parliament, a sentence a line."""

from collections.abc import Iterator

from recipes.packages import nltk_corpus
from recipes.source import Source
from recipes.sources.prose import passages


def debates(language: str) -> Source[str]:
    def read() -> Iterator[str]:
        for day in sorted((nltk_corpus("europarl_raw") / language).iterdir()):
            # The corpus comes tokenised, Dutch plurals such as auto's too.
            yield from passages(day.read_text(encoding="utf-8").replace(" ' s ", "'s ").splitlines())

    makers = "the European Parliament, collected by Philipp Koehn"
    return Source("Europarl", makers, "no known copyright restrictions", ("nltk_data",), read)
