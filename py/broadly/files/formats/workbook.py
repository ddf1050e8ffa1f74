"""Excel workbooks (.xlsx)."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from broadly.errors import InputError
from broadly.files.grid import MAX_FIELDS, Grid, Row
from broadly.files.source import Source


def workbook_grids(source: Source) -> list[Grid]:
    with _opened(source) as book:
        sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        return [Grid(partial(_rows, source, sheet.title), sheet=sheet.title) for sheet in sheets]


def _rows(source: Source, title: str) -> Iterator[Row]:
    with _opened(source) as book:
        sheet = book[title]
        # Some writers declare too few rows, and others the whole million.
        sheet.reset_dimensions()
        for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
            cells = [_as_shown(value) for value in values[:MAX_FIELDS]]
            if any(cell.strip() for cell in cells):
                yield Row(number, cells)


def _as_shown(value: object) -> str:
    from openpyxl.utils.escape import unescape

    return str(unescape(Row(0, [value]).text(0)))


@contextmanager
def _opened(source: Source) -> Iterator[Any]:
    import openpyxl

    # It warns of styles and extensions that it would drop on saving.
    warnings.filterwarnings("ignore", module="openpyxl")
    with source.open_bytes() as stream:
        try:
            with zipfile.ZipFile(stream) as archive:
                source.check_size(sum(part.file_size for part in archive.infolist()), "unpacks to")
            yield openpyxl.load_workbook(stream, read_only=True, data_only=True, keep_links=False)
        except InputError:
            raise
        except Exception as error:  # openpyxl passes on whatever a damaged part makes its parsers raise.
            raise InputError(
                f"{source.name} is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV."
            ) from error
