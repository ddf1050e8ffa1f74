"""A file of pairs as the views that take one pass it, and what was understood of it."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TypedDict

from bridge.calls import SomeOf, Upload, page_call
from broadly.errors import InputError
from broadly.files import Choices, ColumnsNeeded, Pair, PairFile, read_pairs
from broadly.files.columns import Layout
from broadly.files.notes import Note, NoteKind
from broadly.files.source import MEGABYTE
from broadly.plain import Plain, plain

# A page holds all its results in memory, so its limits are below the command's.
MAX_BYTES = 50 * MEGABYTE
MAX_PAIRS = 100_000
PREVIEW_CHARACTERS = 80
# These may quote a file's labels, which whoever is about to label its pairs must not see.
NOTES_ON_LABELS: tuple[NoteKind, ...] = ("label-column", "reverse", "labels-guessed", "labels-unknown")


class Opened(TypedDict):
    file: Upload
    choices: SomeOf[Choices]


class Spelling(TypedDict):
    """A label as a file spells it. Its meaning is None where the user must say."""

    spelling: str
    meaning: str | None


class ColumnLayout(TypedDict):
    titles: list[str]
    preview: list[list[str]]
    columns: Mapping[str, int]  # by role: text, hypothesis, label
    header: bool | None  # None for JSON and XML, whose fields always have names
    sheets: Sequence[str]
    sheet: str | None


class FileDescription(ColumnLayout):
    problem: str | None  # why the sentences' columns must be picked, if they must
    understood: bool  # its columns, and every label
    count: int
    language: str | None  # that the pairs are plainly in
    labels: list[Spelling]
    notes: list[Plain[Note]]


class ReadingRemarks(TypedDict):
    notes: list[Plain[Note]]
    left_out: list[str]  # why, for each row


def pairs_of(opened: Opened) -> PairFile:
    path = Path(opened["file"])
    file = read_pairs(path, Choices(**opened["choices"]), name=path.name, limit=MAX_BYTES)
    if len(file) > MAX_PAIRS:
        raise InputError(
            f"{file.name} has {len(file):,} rows, and the page takes {MAX_PAIRS:,}. "
            "Split it, or use the broadly command."
        )
    return file


def pairs_in(file: Upload) -> PairFile:
    """For a file of which the user is asked nothing."""
    return pairs_of({"file": file, "choices": SomeOf()})


def listed_pairs(opened: Opened) -> list[Pair]:
    return _listed(json.dumps(opened))[1]


def listed_file(opened: Opened) -> PairFile:
    return _listed(json.dumps(opened))[0]


@lru_cache(maxsize=1)
def _listed(opened: str) -> tuple[PairFile, list[Pair]]:
    """Cached, since a run comes back for the same file many times."""
    file = pairs_of(json.loads(opened))
    return file, list(file)


@page_call
def describe(opened: Opened) -> FileDescription:
    try:
        file = pairs_of(opened)
    except ColumnsNeeded as needed:
        return {
            **_columns(needed.layout),
            "problem": needed.problem,
            "understood": False,
            "count": 0,
            "language": None,
            "labels": [],
            "notes": [],
        }
    return {
        **_columns(file.layout),
        "problem": None,
        "understood": all(file.labels.values()),
        "count": len(file),
        "language": file.likely_language(),
        "labels": spellings(file.labels),
        "notes": notes_of(file),
    }


def spellings(meanings: Mapping[str, str | None]) -> list[Spelling]:
    return [{"spelling": spelling, "meaning": meaning} for spelling, meaning in meanings.items()]


def notes_of(file: PairFile) -> list[Plain[Note]]:
    return [plain(note) for note in file.notes]


def _columns(layout: Layout) -> ColumnLayout:
    return {
        "titles": [title[:PREVIEW_CHARACTERS] for title in layout.titles],
        "preview": [[cell[:PREVIEW_CHARACTERS] for cell in row] for row in layout.preview],
        "columns": dict(layout.columns),
        "header": None if layout.grid.named else layout.names is not None,
        "sheets": layout.sheets,
        "sheet": layout.grid.sheet,
    }
