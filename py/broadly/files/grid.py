"""Rows of cells: what every format is turned into before its columns are given a meaning."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

# A header is looked for this far down.
HEAD_ROWS = 50
MAX_FIELDS = 200


class GridRow(NamedTuple):
    line: int
    cells: Sequence[object]
    error: str | None = None

    def cell(self, column: int | None) -> object:
        return self.cells[column] if column is not None and column < len(self.cells) else None

    def text(self, column: int | None) -> str:
        return as_text(self.cells[column]) if column is not None and column < len(self.cells) else ""

    def texts(self) -> list[str]:
        return [as_text(cell) for cell in self.cells]


class FieldRecord(NamedTuple):
    """A JSON object or an XML element."""

    line: int
    fields: Mapping[str, object]
    error: str | None = None


@dataclass(frozen=True)
class Grid:
    """One way to see a file as rows: a sheet of a workbook, or a text split at one separator."""

    rows: Callable[[], Iterator[GridRow]]
    sheet: str | None = None
    # Set where a row wider than its header means that a sentence was split.
    separator: str | None = None
    # The first row holds field names, whatever they are.
    named: bool = False
    # What a JSON document says beside its list of pairs.
    about: Mapping[str, object] = field(default_factory=dict)

    @cached_property
    def head(self) -> list[GridRow]:
        return list(islice(self.rows(), HEAD_ROWS))


def as_text(cell: object) -> str:
    if isinstance(cell, str) and cell.isascii():  # nearly every cell
        return cell.strip()
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    # JSON can spell half a surrogate pair, which no output could hold.
    return "" if cell is None else str(cell).encode(errors="replace").decode().strip()


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """A column's name or a label without case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


def grid_of_records(records: Callable[[], Iterator[FieldRecord]]) -> Grid:
    """A header of the records' field names, then a row for each record."""
    names: dict[str, str] = {}
    for record in records():
        for name in record.fields:
            if len(names) < MAX_FIELDS:
                names.setdefault(fold(name), name)

    def rows() -> Iterator[GridRow]:
        yield GridRow(0, list(names.values()))
        for line, fields, error in records():
            folded = {fold(name): value for name, value in fields.items()}
            yield GridRow(line, [folded.get(name) for name in names], error)

    return Grid(rows, named=True)
