"""The rows that hold a file's pairs, each with the columns that apply to it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import filterfalse, islice
from typing import NamedTuple

from broadly.files.columns import Layout, guess_columns
from broadly.files.grid import GridRow, fold
from broadly.files.names import (
    EVERYDAY_NAMES,
    FOLDED_NAMES,
    PATH,
    REMARK,
    SIDES,
    Choices,
    locate,
    names_both_sides,
)
from broadly.files.others import other_places

LONGEST_HEADER_CELL = 40
HYPOTHESIS_NAMES = frozenset(FOLDED_NAMES["hypothesis"]).difference(EVERYDAY_NAMES.split())


class BodyRow(NamedTuple):
    row: GridRow
    columns: Mapping[str, int]
    width: int
    others: Mapping[str, int]
    is_header: bool = False

    def text(self, role: str) -> str:
        return self.row.text(self.columns.get(role))


def body_rows(layout: Layout, choices: Choices, *, may_be_joined: bool = True) -> Iterator[BodyRow]:
    """Every row from the first pair on. Files that were joined end to end each bring their own header."""
    first = layout.columns, layout.width, other_places(layout.titles, layout.columns)
    shape = first
    may_repeat = may_be_joined and not layout.grid.named and choices.header is not False
    header = layout.header
    for row in islice(layout.grid.rows(), layout.skip, None):
        if may_repeat and header and row.cells == header.cells:
            shape = first
            yield BodyRow(row, *shape, is_header=True)
        elif may_repeat and (named := _columns_of_another_header(row, choices)):
            shape = named, len(row.cells), other_places(row.texts(), named)
            yield BodyRow(row, *shape, is_header=True)
        elif header and row.line < header.line and not _fits(row, layout.columns):
            error = f"The row stands above the header on line {header.line}, and has other columns."
            yield BodyRow(row._replace(error=error), *shape)
        else:
            yield BodyRow(row, *shape)


def _columns_of_another_header(row: GridRow, choices: Choices) -> dict[str, int] | None:
    # A quick test first, since every row comes this way.
    short = [cell for cell in row.cells if isinstance(cell, str) and len(cell) < LONGEST_HEADER_CELL]
    if not any(map(_names_the_hypothesis, filterfalse(str.isdigit, short))):
        return None
    names = row.texts()
    if not names_both_sides(names, choices):
        return None
    named = locate(names, Choices(), 0) | locate(names, choices, len(names))
    if choices.label == "":
        named.pop("label", None)
    return named


@lru_cache(maxsize=1024)
def _names_the_hypothesis(cell: str) -> bool:
    return fold(PATH.sub("", REMARK.sub("", cell.strip()))) in HYPOTHESIS_NAMES


def _fits(row: GridRow, columns: Mapping[str, int]) -> bool:
    guessed = guess_columns(row.texts())
    return not guessed or {guessed[side] for side in SIDES} == {columns[side] for side in SIDES}
