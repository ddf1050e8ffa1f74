"""Excel workbooks (.xlsx)."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from broadly.errors import InputError
from broadly.files.grid import MAX_FIELDS, Grid, Row, as_text
from broadly.files.source import Source

LAST_ROW = 1_048_576


def workbook_grids(source: Source) -> list[Grid]:
    import openpyxl

    # It warns of styles and extensions that it would drop on saving.
    warnings.filterwarnings("ignore", module="openpyxl")
    with source.open_bytes() as stream:
        packed = io.BytesIO(stream.read())
    with _explaining_damage(source):
        source.check_size(sum(part.file_size for part in zipfile.ZipFile(packed).infolist()), "unpacks to")
        book = openpyxl.load_workbook(packed, read_only=True, data_only=True, keep_links=False)
    sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    return [Grid(partial(_rows, source, sheet), sheet=sheet.title) for sheet in sheets]


def _rows(source: Source, sheet: Any) -> Iterator[Row]:
    from openpyxl.utils.escape import unescape

    # Some writers declare too few rows, and others the whole million.
    sheet.reset_dimensions()
    with _explaining_damage(source):
        for number, values in enumerate(sheet.iter_rows(max_row=LAST_ROW, values_only=True), start=1):
            cells = [unescape(as_text(value)) for value in values[:MAX_FIELDS]]
            if any(cells):
                yield Row(number, cells)


@contextmanager
def _explaining_damage(source: Source) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part makes its parsers raise.
        raise InputError(
            f"{source.name} is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV."
        ) from error
