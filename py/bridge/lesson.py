"""The lesson's live examples."""

from functools import lru_cache
from typing import TypedDict

from bridge.calls import page_call
from bridge.shares import Off, ShareFigures, figures
from bridge.working import Working, working
from broadly.comparison import compare
from broadly.corpus.indexing import build_table
from broadly.errors import InputError
from broadly.methods.measures import measure_named
from broadly.plain import Plain, plain
from broadly.tables.table import Table
from broadly.text import Token, tokens

TERMS_SHOWN = 12


class ToyDocument(TypedDict):
    text: str
    words: list[Plain[Token]]


class ToyWords(TypedDict):
    vocabulary: list[str]
    documents: list[ToyDocument]
    working: Working


@page_call
def words(corpus: str, t: str, h: str, measure: str) -> ToyWords:
    """Two words of the reader's corpus. One that has been edited out of it gives way to another."""
    table = _table(corpus)
    vocabulary = sorted(term for term in table.terms if " " not in term)
    t, h = t if t in table else vocabulary[0], h if h in table else vocabulary[-1]
    lines = ((line, tokens(line)) for line in corpus.splitlines())
    return {
        "vocabulary": vocabulary,
        "documents": [
            {"text": line, "words": [plain(word) for word in found]} for line, found in lines if found
        ],
        "working": working(t, h, table, measure_named(measure)),
    }


@page_call
def sentences(corpus: str, text: str, hypothesis: str, measure: str) -> ShareFigures | None:
    comparison = compare(text, hypothesis, table=_table(corpus), measure=measure, terms="words")
    return figures(comparison, {"t": [], "h": []}, TERMS_SHOWN)


@page_call
def in_english(text: str, hypothesis: str, off: Off) -> ShareFigures:
    shown = figures(compare(text, hypothesis), off, TERMS_SHOWN)
    if shown is None:
        raise InputError("The table knows no term of one of the sentences.")
    return shown


@lru_cache(maxsize=1)
def _table(corpus: str) -> Table:
    if not tokens(corpus):
        raise InputError("The corpus holds no words.", "no-words")
    return Table.from_bytes(build_table(corpus.splitlines()))
