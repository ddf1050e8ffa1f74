"""The first screen: the pair in the two boxes."""

from typing import TypedDict

from bridge.calls import Upload, page_call
from bridge.settings import PageSettings, Pair, chosen, on_table, own_table
from broadly.comparison import Comparison
from broadly.identify import identify
from broadly.methods.aiss import AissVerdict
from broadly.methods.measures import MEASURES
from broadly.methods.terms import TERM_KINDS, TermKind, Terms
from broadly.sides import Side
from broadly.tables.table import Table


class TermReading(TypedDict):
    """The pair read as words or as units: each term with its documents, and each measure's verdict."""

    t: list[tuple[str, int]]
    h: list[tuple[str, int]]
    unknown_sides: list[Side]
    verdicts: dict[str, AissVerdict] | None  # None when there is an unknown side


class ScoredPair(Pair):
    table: str  # the id of the table that scored it
    readings: dict[TermKind, TermReading]
    looks_like: str | None  # the code of another language, when the text plainly belongs to it


class TableSource(TypedDict):
    name: str
    licence: str


class TableFacts(TypedDict):
    id: str
    language: str | None
    bytes: int
    documents: int
    terms: int
    tokens: int | None
    sources: list[TableSource]


@page_call
def score(text: str, hypothesis: str, lang: str | None, table: Upload | None) -> ScoredPair:
    """AISs all sixteen ways, so that choosing another measure needs no Python."""
    settings = on_table(lang, table)
    comparison = Comparison(text, hypothesis, settings)
    return {
        "text": text,
        "hypothesis": hypothesis,
        "table": settings.language.table.id,
        "readings": {kind: _reading(comparison, kind) for kind in TERM_KINDS},
        "looks_like": _other_language(f"{text}\n{hypothesis}", settings.language.table),
    }


@page_call
def describe(table: Upload) -> TableFacts:
    """The facts about a user's table. Refuses a file that is not one."""
    return table_facts(own_table(table))


@page_call
def signature(settings: PageSettings) -> str:
    return chosen(settings).signature


def _other_language(text: str, table: Table) -> str | None:
    """A table that names no language was chosen for a reason, so no other is offered."""
    found = identify(text) if table.language else None
    return found if found != table.language else None


def _reading(comparison: Comparison, kind: TermKind) -> TermReading:
    aiss, (t, h), table = comparison.aiss_on(kind), comparison.terms(kind), comparison.settings.language.table
    return {
        "t": _distinct(t, table),
        "h": _distinct(h, table),
        "unknown_sides": comparison.unknown_sides,
        "verdicts": {name: aiss.under(each).verdict for name, each in MEASURES.items()} if aiss else None,
    }


def _distinct(terms: Terms, table: Table) -> list[tuple[str, int]]:
    return [(term, table.frequency(term)) for term in dict.fromkeys(terms.every)]


def table_facts(table: Table) -> TableFacts:
    return {
        "id": table.id,
        "language": table.language,
        "bytes": table.size,
        "documents": table.documents,
        "terms": len(table.terms),
        "tokens": table.about.get("tokens"),
        "sources": table.about.get("sources", []),
    }
