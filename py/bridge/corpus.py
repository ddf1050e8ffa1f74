"""The view “Your own corpus”."""

from pathlib import Path
from typing import TypedDict

from bridge import report_progress
from bridge.calls import Upload, page_call
from bridge.settings import own_table
from broadly.corpus.building import WHAT_IT_REVEALS, Options, make_table

MAX_BYTES = 50_000_000  # the page checks it, so that more is never copied into Python
MAX_TOKENS = 2_000_000  # what a phone's browser has the memory for
UNITS_SHOWN = 12


class BuiltTable(TypedDict):
    table: bytes
    notes: list[str]  # what was left out or assumed


class TableSummary(TypedDict):
    id: str
    language: str | None
    documents: int
    words: int
    units: int
    common_units: list[str]
    sampled: bool
    reveals: str


@page_call
def build(files: list[Upload], lang: str | None = None, field: str | None = None) -> BuiltTable:
    """`lang` and `field` are as in `Options`: with no `lang`, the corpus's own language is taken."""
    paths = [Path(file) for file in files]
    table, notes = make_table(
        paths,
        Options(lang=lang, field=field, max_tokens=MAX_TOKENS),
        lambda stage, done: report_progress(stage, done, 1 if done else 0),
    )
    for path in paths:  # the user knows a file by its name alone
        notes = [note.replace(str(path), path.name) for note in notes]
    return {"table": table, "notes": notes}


@page_call
def summary(table: Upload) -> TableSummary:
    opened = own_table(table)
    units = [term for term in opened.terms if " " in term]
    return {
        "id": opened.id,
        "language": opened.language,
        "documents": opened.documents,
        "words": len(opened.terms) - len(units),
        "units": len(units),
        "common_units": units[:UNITS_SHOWN],
        "sampled": "sample" in opened.about,
        "reveals": WHAT_IT_REVEALS,
    }
