"""CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable

# Without this mark Excel takes UTF-8 for the system's code page.
BYTE_ORDER_MARK = "\ufeff"
FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_line(cells: Iterable[object]) -> str:
    """One row, with its line end. Text that a spreadsheet would run as a formula gets an apostrophe."""
    line = io.StringIO()
    # All text is quoted, so that a spreadsheet that splits at semicolons finds no formula inside it.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerow(map(_as_text, cells))
    return line.getvalue()


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS) else cell
