"""Excel workbooks (.xlsx)."""

import io
import re
import sys
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from broadly.errors import InputError
from broadly.files.formats.package import blocks_of, check_package
from broadly.files.grid import MAX_FIELDS, Grid, GridRow, as_text
from broadly.files.source import FileSource

LAST_ROW = 1_048_576
# Parsing is slow and a file is read at least twice, so a sheet's rows are kept unless they are larger.
MOST_BYTES_KEPT = 100_000_000
MERGED_CELLS = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})""")
# A formula that no spreadsheet has worked out, as programs write them.
FORMULA_WITHOUT_VALUE = re.compile(rb'<c r="[A-Z]+(\d+)"(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
NO_VALUE = "The row's formulas have no saved values. Open the file in a spreadsheet, and save it."


def workbook_grids(source: FileSource) -> list[Grid]:
    import openpyxl

    # It warns of styles and extensions that it would drop on saving.
    warnings.filterwarnings("ignore", module="openpyxl")
    with source.open_bytes() as stream:
        packed = io.BytesIO(stream.read())
    with _explaining_damage(source):
        package = zipfile.ZipFile(packed)
        check_package(source, package)
        book = openpyxl.load_workbook(packed, read_only=True, data_only=True, keep_links=False)
    sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    return [Grid(_Worksheet(source, package, sheet).rows, sheet=sheet.title) for sheet in sheets]


class _Worksheet:
    def __init__(self, source: FileSource, package: zipfile.ZipFile, sheet: Any) -> None:
        self._source, self._package, self._sheet = source, package, sheet
        self._kept: list[GridRow] | None = None

    def rows(self) -> Iterator[GridRow]:
        if self._kept is not None:
            yield from self._kept
            return
        kept, size = [], 0
        for row in self._parsed():
            size += sys.getsizeof(row.cells) + sum(map(sys.getsizeof, row.cells))
            if size <= MOST_BYTES_KEPT:
                kept.append(row)
            yield row
        if size <= MOST_BYTES_KEPT:
            self._kept = kept

    def _parsed(self) -> Iterator[GridRow]:
        characters = 0
        with _explaining_damage(self._source):
            uncomputed = {int(row) for row in self._find(FORMULA_WITHOUT_VALUE)}
            for number, cells in self._cells():
                # One stored string can fill any number of cells.
                characters += sum(map(len, cells))
                self._source.check_size(characters, "unpacks to")
                if any(cells):
                    yield GridRow(number, cells)
                elif number in uncomputed:
                    yield GridRow(number, cells, NO_VALUE)

    def _cells(self) -> Iterator[tuple[int, list[str]]]:
        """A cell that is merged downwards stands in each of its rows that holds anything else."""
        from openpyxl.utils.escape import unescape

        # Some writers declare too few rows, and others the whole million.
        self._sheet.reset_dimensions()
        merged: dict[int, tuple[int, str]] = {}
        rows = self._sheet.iter_rows(max_row=LAST_ROW, max_col=MAX_FIELDS, values_only=True)
        for number, values in enumerate(rows, start=1):
            cells = [unescape(text) if "_x" in text else text for text in map(as_text, _trimmed(values))]
            if any(cells):
                merged = {column: cell for column, cell in merged.items() if cell[0] >= number}
                for column, (_, text) in merged.items():
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = text
                for column, last_row in self._merges.get(number, {}).items():
                    if column < len(cells):
                        merged[column] = last_row, cells[column]
            yield number, cells

    @cached_property
    def _merges(self) -> dict[int, dict[int, int]]:
        """By its first row and column, the last row of each merged cell."""
        from openpyxl.utils import column_index_from_string

        merges: dict[int, dict[int, int]] = {}
        for letters, first, last in self._find(MERGED_CELLS):
            merges.setdefault(int(first), {})[column_index_from_string(letters.decode()) - 1] = int(last)
        return merges

    def _find(self, pattern: re.Pattern[bytes]) -> Iterator[Any]:
        """What openpyxl does not tell of a sheet that it streams."""
        for block in blocks_of(self._package, self._sheet._worksheet_path):
            yield from pattern.findall(block)


def _trimmed(values: tuple[object, ...]) -> tuple[object, ...]:
    """Without the empty cells at the end."""
    filled, end = len(values) - values.count(None), 0
    while filled:
        filled -= values[end] is not None
        end += 1
    return values[:end]


@contextmanager
def _explaining_damage(source: FileSource) -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part makes its parsers raise.
        raise InputError(
            f"{source.name} is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV."
        ) from error
