"""Which row is the header, and which columns hold the text, the hypothesis and the label."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from broadly.errors import InputError
from broadly.files.grid import Grid, Row, fold
from broadly.files.labels import is_label

# Best first, where a file has more than one.
USUAL_NAMES = {
    "text": "text premise t sentence1 sentenceA text1 textA sent1 s1 t_str firstsentence word1 "
    "texto texte testo tekst premissa premisa prémisse premessa prämisse premisse frase1 phrase1 satz1 zin1",
    "hypothesis": "hypothesis h hyp hypo sentence2 sentenceB text2 textB sent2 s2 secondsentence word2 "
    "hipótese hipótesis hypothèse ipotesi frase2 phrase2 satz2 zin2",
    "label": "gold_label label gold entailment_judgment entailment_judgement entailment_label entailment "
    "label_text labels judgment judgement relation class value étiquette etiqueta etichetta rótulo",
    "reverse": "reverse reverse_label entailment_BA",
    "id": "id pair_id uid idx index",
}
HEADER_WORD = re.compile(r"\b(sentence|text|hypothesis|premise)\b", re.IGNORECASE)
REMARK = re.compile(r"\([^()]*\)$")
PREVIEW_ROWS = 5


@dataclass(frozen=True)
class Choices:
    """What a user says of a file that is not understood. A column is its name, or its number from 1."""

    text: str | None = None
    hypothesis: str | None = None
    # The empty string says that no column holds labels.
    label: str | None = None
    header: bool | None = None
    sheet: str | None = None
    # From a label as the file spells it to its meaning, such as {"0": "entailment"}.
    labels: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Layout:
    grid: Grid
    # How many rows stand before the first pair.
    skip: int
    names: list[str] | None
    columns: Mapping[str, int]
    # All the workbook's sheets.
    sheets: tuple[str, ...] = ()

    @property
    def preview(self) -> list[list[str]]:
        return [row.texts() for row in self.grid.head[self.skip :] if not row.error][:PREVIEW_ROWS]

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
    for role, wanted in _chosen_columns(choices).items():
        if wanted and role not in layout.columns:
            raise ColumnsNeeded(name, layout, f"there is no column {wanted!r}")
    if not layout.complete:
        missing = " and the ".join(role for role in ("text", "hypothesis") if role not in layout.columns)
        raise ColumnsNeeded(name, layout, f"cannot tell which column holds the {missing}")
    if layout.columns["text"] == layout.columns["hypothesis"]:
        raise ColumnsNeeded(name, layout, "the text and the hypothesis must be different columns")
    return layout


def _under_known_header(grids: list[Grid], choices: Choices) -> Layout | None:
    """The highest row that names both sentences' columns. Rows above it are a title or notes."""
    found = []
    for grid in grids if choices.header is not False else []:
        for at, row in enumerate(grid.head[: 1 if grid.named else None]):
            names = row.texts()
            by_name = _locate(names, choices, width=0) | _locate(names, Choices(), width=0)
            if "text" in by_name and "hypothesis" in by_name:
                found.append(Layout(grid, at + 1, names, _locate(names, choices, len(names))))
                break
        if found and not grid.separator and found[-1].has_rows:
            return found[-1]
    return min(found, key=lambda layout: layout.grid.head[layout.skip - 1].line, default=None)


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
    guessed = {} if grid.named else _guess_columns(first)
    if grid.named or (not guessed if choices.header is None else choices.header):
        return Layout(grid, start + 1, first, _locate(first, choices, len(first)))
    chosen = _locate([], choices, width)
    kept = {
        role: at for role, at in guessed.items() if _chosen_columns(choices).get(role) is None and at < width
    }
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


def _filled(row: Row) -> int:
    return sum(map(bool, row.texts()))


def _guess_columns(cells: list[str]) -> dict[str, int]:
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


def _chosen_columns(choices: Choices) -> dict[str, str | None]:
    return {"text": choices.text, "hypothesis": choices.hypothesis, "label": choices.label}


def _locate(names: list[str], choices: Choices, width: int) -> dict[str, int]:
    """Each role's column: the one chosen, by name or by a number up to `width`, or else by its usual name."""
    exact = [fold(name) for name in names]
    bare = [fold(REMARK.sub("", name)) for name in names]  # "Text (T)"
    columns = {}
    for role, usual in USUAL_NAMES.items():
        wanted = _chosen_columns(choices).get(role)
        if wanted and wanted.isdecimal():
            if 1 <= int(wanted) <= width:
                columns[role] = int(wanted) - 1
            continue
        for name in map(fold, usual.split() if wanted is None else [wanted]):
            folded = exact if name in exact else bare
            if name and folded.count(name) == 1:
                columns[role] = folded.index(name)
                break
    return columns
