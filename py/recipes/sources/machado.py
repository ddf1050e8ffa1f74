"""The fiction and newspaper columns of Machado de Assis (1839–1908), in modern spelling."""

from collections.abc import Iterator

from recipes.packages import nltk_corpus
from recipes.source import Source
from recipes.sources.prose import passages

GENRES = ("contos", "cronica", "romance", "traducao")


def _read() -> Iterator[str]:
    for genre in GENRES:
        for work in sorted((nltk_corpus("machado") / genre).iterdir()):
            yield from passages([work.read_text(encoding="cp1252")])


WORKS = Source(
    "Machado de Assis, Obra Completa",
    "Brazil's Ministry of Education",
    "public domain",
    ("nltk_data",),
    _read,
)
