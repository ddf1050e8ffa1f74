"""A recipe says what a language's table is counted from, and where its lexicon comes from."""

from collections.abc import Iterable
from dataclasses import dataclass

from broadly.corpus.indexing import build_table
from broadly.language import load_language
from recipes.source import Source

LICENCE = "CC BY-SA 4.0"


@dataclass(frozen=True)
class Recipe:
    code: str
    texts: tuple[Source[str], ...]
    min_documents: int = 2
    min_unit_frequency: int = 3

    def documents(self) -> Iterable[str]:
        """Each document once: dictionaries made from the same Wiktionary repeat one another."""
        return dict.fromkeys(document for text in self.texts for document in text.read())

    def table(self) -> bytes:
        credits = [{"name": text.name, "licence": text.licence} for text in self.texts]
        return build_table(
            self.documents(),
            clitics=load_language(self.code).description["clitics"],
            min_documents=self.min_documents,
            min_unit_frequency=self.min_unit_frequency,
            about={"language": self.code, "licence": LICENCE, "sources": credits},
        )
