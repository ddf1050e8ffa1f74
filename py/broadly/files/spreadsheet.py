"""CSV that is safe to open in a spreadsheet, and that reads back as the text it was made from."""

import csv
import io
import re
from collections.abc import Iterable

from broadly.decoding import BYTE_ORDER_MARK

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
NEGATIVE_NUMBER = re.compile(r"-([0-9]+(\.[0-9]+)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
# The results of `batch` have the first column, and the corpus of `merge` the second.
OWN_COLUMNS = frozenset({"aiss_t_h", "votes_TEG"})


def csv_header(names: Iterable[str]) -> str:
    """Without the mark, Excel takes UTF-8 for the system's code page."""
    return BYTE_ORDER_MARK + csv_line(names)


def csv_line(cells: Iterable[object]) -> str:
    """One row, with its line end. Text that a spreadsheet would run as a formula gets an apostrophe."""
    line = io.StringIO()
    # All text is quoted, so that a spreadsheet that splits at semicolons finds no formula inside it.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerow(map(_guarded, cells))
    return line.getvalue()


def unguarded(cell: str) -> str:
    """A cell that `csv_line` wrote, without the apostrophe that it added."""
    return cell.removeprefix("'") if _is_like_a_formula(cell) else cell


def _guarded(cell: object) -> object:
    """A number is no formula, and with an apostrophe it would be no number."""
    is_text = isinstance(cell, str) and not NEGATIVE_NUMBER.fullmatch(cell)
    return f"'{cell}" if is_text and _is_like_a_formula(str(cell)) else cell


def _is_like_a_formula(text: str) -> bool:
    """Apostrophes that were typed before it count too, so that taking one off is always right."""
    return text.lstrip("'").lstrip().startswith(FORMULA_STARTS)
