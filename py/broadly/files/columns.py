"""Which row is the header, and which columns hold the text, the hypothesis and the label."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from broadly.errors import InputError
from broadly.files.grid import Grid, GridRow, fold
from broadly.files.labels import is_label
from broadly.files.names import (
    FOLDED_NAMES,
    GOLD_NAMES,
    SIDES,
    Choices,
    columns_named,
    locate,
    names_both_sides,
)

HEADER_WORD = re.compile(r"\b(sentence|text|hypothesis|premise)\b", re.IGNORECASE)
FLAGS = frozenset({"true", "false", "0", "1"})
PREVIEW_ROWS = 5


@dataclass(frozen=True)
class Layout:
    grid: Grid
    # How many rows stand before the first pair.
    skip: int
    header: GridRow | None
    columns: Mapping[str, int]
    # All the workbook's sheets.
    sheets: tuple[str, ...] = ()

    @cached_property
    def names(self) -> list[str] | None:
        return self.header.texts() if self.header else None

    @cached_property
    def first_rows(self) -> list[GridRow]:
        return [row for row in self.grid.head[self.skip :] if not row.error and row.texts() != self.names]

    @property
    def preview(self) -> list[list[str]]:
        return [row.texts() for row in self.first_rows[:PREVIEW_ROWS]]

    def values(self, column: int) -> set[str]:
        """What a column holds in the first rows."""
        return {row.text(column) for row in self.first_rows} - {""}

    @property
    def has_rows(self) -> bool:
        """A template has a header and nothing under it."""
        return next(islice(self.grid.rows(), self.skip, None), None) is not None

    @cached_property
    def width(self) -> int:
        return len(self.names) if self.names else _usual_width(self.grid)[0]

    @property
    def titles(self) -> list[str]:
        names = self.names or [""] * self.width
        return [name or f"Column {number}" for number, name in enumerate(names, start=1)]

    @property
    def complete(self) -> bool:
        return "text" in self.columns and "hypothesis" in self.columns


class ColumnsNeeded(InputError):
    """The user must say where the sentences are. `layout` has the columns to choose from."""

    def __init__(self, name: str, layout: Layout, problem: str) -> None:
        listed = ", ".join(f"{n} {title[:40]!r}" for n, title in enumerate(layout.titles[:20], start=1))
        super().__init__(f"{name}: {problem}. Its columns are: {listed}.")
        self.layout = layout
        self.problem = problem


def find_layout(name: str, grids: list[Grid], choices: Choices) -> Layout:
    sheets = tuple(grid.sheet for grid in grids if grid.sheet)
    if choices.sheet is not None:
        grids = [grid for grid in grids if grid.sheet and grid.sheet.casefold() == choices.sheet.casefold()]
        if not grids:
            listed = ", ".join(map(repr, sheets)) or "none"
            raise InputError(f"{name} has no sheet {choices.sheet!r}. Its sheets are: {listed}.")
    layout = replace(_under_known_header(grids, choices) or _by_shape(name, grids, choices), sheets=sheets)
    for role, wanted in choices.columns.items():
        if wanted and role not in layout.columns:
            raise ColumnsNeeded(name, layout, f"there is no column {wanted!r}")
    if not layout.complete:
        missing = " and the ".join(role for role in ("text", "hypothesis") if role not in layout.columns)
        raise ColumnsNeeded(name, layout, f"cannot tell which column holds the {missing}")
    if layout.columns["text"] == layout.columns["hypothesis"]:
        raise ColumnsNeeded(name, layout, "the text and the hypothesis must be different columns")
    return layout if choices.label is not None else _with_best_labels(layout)


def _with_best_labels(layout: Layout) -> Layout:
    """Of several columns of labels, the best that is filled in. A "gold" column may be a mere flag."""
    names = layout.names or []
    gold = columns_named(names, [fold(name) for name in GOLD_NAMES.split()])
    filled = {
        at: values for at in columns_named(names, FOLDED_NAMES["label"]) if (values := layout.values(at))
    }
    flags = {at for at, values in filled.items() if FLAGS.issuperset(map(str.casefold, values))}
    best = next((at for at in filled if not (at in gold and at in flags and len(flags) < len(filled))), None)
    return layout if best is None else replace(layout, columns={**layout.columns, "label": best})


def _under_known_header(grids: list[Grid], choices: Choices) -> Layout | None:
    """The highest row that names both sentences' columns. Rows above it are a title, until one is a pair."""
    found: dict[int, Layout] = {}
    for grid in grids if choices.header is not False else []:
        for at, row in enumerate(grid.head[: 1 if grid.named else None]):
            if names_both_sides(row.texts(), choices):
                pairs_above = (above for above in range(at) if _is_plainly_a_pair(grid.head[above], row))
                columns = locate(row.texts(), choices, len(row.cells))
                layout = Layout(grid, next(pairs_above, at + 1), row, columns)
                if not grid.separator and layout.has_rows:
                    return layout
                found.setdefault(row.line, layout)
                break
    return found[min(found)] if found else None


def _is_plainly_a_pair(row: GridRow, header: GridRow) -> bool:
    """A title such as "Week 3, group B" has two cells as well."""
    cells = row.texts()
    if guessed := guess_columns(cells):
        ended = all(cells[guessed[side]][-1] in ".!?" for side in SIDES)
        return ended or "label" in guessed or len(cells) == len(header.cells)
    return _has_two_full_stops(cells)


def _has_two_full_stops(cells: list[str]) -> bool:
    return sum(cell.endswith(".") and " " in cell for cell in cells) > 1


def _by_shape(name: str, grids: list[Grid], choices: Choices) -> Layout:
    """With no known header, the table is where most rows have two cells or more."""
    grid = max(grids, key=_regularity, default=None)
    if grid is None or not grid.head:
        raise InputError(f"{name} is empty.")
    width = _usual_width(grid)[0]
    full = (at for at, row in enumerate(grid.head) if _filled(row) > 1 and len(row.cells) >= width)
    if (start := next(full, None)) is None:
        if faulty := next((row for row in grid.head if row.error), None):
            raise InputError(f"{name} holds no pair that can be read. Line {faulty.line}: {faulty.error}")
        raise InputError(f"{name} has fewer than two columns, but a pair needs a text and a hypothesis.")
    first = grid.head[start].texts()
    guessed = {} if grid.named else guess_columns(first)
    is_header = not (guessed or _has_two_full_stops(first)) if choices.header is None else choices.header
    if grid.named or is_header:
        return Layout(grid, start + 1, grid.head[start], locate(first, choices, len(first)))
    chosen = locate([], choices, width)
    kept = {role: at for role, at in guessed.items() if choices.columns.get(role) is None and at < width}
    # With no header, a lone cell above the first full row may be a pair that lacks a sentence.
    return Layout(grid, 0, None, kept | chosen)


def _regularity(grid: Grid) -> float:
    """The share of rows that have the commonest width. A tab is seldom anything but a separator."""
    share = _usual_width(grid)[1] / max(len(grid.head), 1)
    return 1.0 if grid.separator == "\t" and share >= 0.5 else share


def _usual_width(grid: Grid) -> tuple[int, int]:
    """The commonest number of cells in a row, and how many rows have it."""
    widths = Counter(len(row.cells) for row in grid.head if _filled(row) > 1)
    return widths.most_common(1)[0] if widths else (0, 0)


def _filled(row: GridRow) -> int:
    return sum(map(bool, row.texts()))


def guess_columns(cells: list[str]) -> dict[str, int]:
    """The columns of a first row that is plainly a pair and no header; otherwise nothing."""
    labels = [at for at, cell in enumerate(cells) if len(cell) > 1 and is_label(cell)]
    worded = [at for at, cell in enumerate(cells) if any(map(str.isalpha, cell)) and at not in labels]
    sentences = [at for at in worded if _is_sentence(cells[at])]
    sides = worded if len(worded) == 2 else sentences
    labelled = labels and fold(cells[labels[0]]) != "entailment"  # which is also a column's name
    if len(sides) != 2 or not (labelled or sides == sentences):
        return {}
    return {"text": sides[0], "hypothesis": sides[1]} | ({"label": labels[0]} if labels else {})


def _is_sentence(cell: str) -> bool:
    return cell[-1] in ".!?" or (len(cell.split()) > 2 and not HEADER_WORD.search(cell))
