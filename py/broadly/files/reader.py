"""A file as a sequence of pairs, one for each of its rows, good or bad."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from broadly.errors import InputError
from broadly.files.columns import Choices, find_layout
from broadly.files.formats import grids_of
from broadly.files.grid import Row
from broadly.files.labels import MEANINGS, Label, Meaning, interpret
from broadly.files.source import MAX_BYTES, Source
from broadly.files.spreadsheet import OWN_COLUMNS, unguarded
from broadly.identify import identify

# A column with more distinct values than this holds no labels, and the rest are not listed.
MAX_SPELLINGS = 100
PAIRS_TO_IDENTIFY = 20
SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!)")


@dataclass(frozen=True, slots=True)
class Pair:
    """One row. `line` is its line in the file, its row in a sheet, or its place in a JSON list."""

    id: str
    line: int
    text: str
    hypothesis: str
    label: Label | None = None
    reverse: Label | None = None
    error: str | None = None


class PairFile:
    """A file that has been read through once, so that its faults, length and labels are known.

    Iterating reads it again and keeps no rows.
    """

    def __init__(self, source: Source, choices: Choices) -> None:
        self.name = source.name
        self.layout = find_layout(source.name, grids_of(source), choices)
        self.encoding = source.encoding
        self._guarded = not self.layout.grid.named and not OWN_COLUMNS.isdisjoint(self.layout.titles)
        self._length = 0
        self._first_lines: dict[str, dict[str, int]] = {"label": {}, "reverse": {}}
        self._survey()
        # For each label as the file spells it, the name of its meaning, or None if that is not known.
        self.labels = self._interpret("label", choices)
        self._reverse_labels = self._interpret("reverse", choices)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Pair]:
        return (self._pair(number, row) for number, row in enumerate(self._rows(), start=1))

    def likely_language(self) -> str | None:
        """The shipped language that the first pairs are plainly in."""
        opening = islice(self, PAIRS_TO_IDENTIFY)
        return identify("\n".join(f"{pair.text:.500}\n{pair.hypothesis:.500}" for pair in opening))

    def require_labels(self) -> None:
        """Refuses a file that has no labels, or has some that are not understood."""
        for role, labels in (("label", self.labels), ("reverse", self._reverse_labels)):
            if unknown := [spelling for spelling, meaning in labels.items() if meaning is None]:
                listed = ", ".join(
                    f"{word[:40]!r} (line {self._first_lines[role][word]})" for word in unknown[:5]
                )
                raise InputError(
                    f"{self.name} has labels that are not understood: {listed}. Say what each means, as in "
                    f"--label {unknown[0][:40] + '=entailment'!r}. The meanings are: {', '.join(MEANINGS)}."
                )
        if set(self.labels.values()) <= {"unlabelled"}:
            raise InputError(f"{self.name} has no labels. {self._why_no_labels()}")

    def _why_no_labels(self) -> str:
        column = self.layout.columns.get("label")
        if column is None:
            return "If a column holds them, name it with --label-column."
        for row in self._rows():
            if row.text(column) and (fault := self._fault(row)):
                return f"The rows that have one cannot be scored. Line {row.line}: {fault}"
        title = self.layout.titles[column]
        return f"Its column {title[:40]!r} gives none. If another holds them, name it with --label-column."

    def _rows(self) -> Iterator[Row]:
        layout = self.layout
        header = layout.grid.head[layout.skip - 1].cells if layout.names and not layout.grid.named else None
        # Files that were joined end to end repeat their header.
        return (row for row in islice(layout.grid.rows(), layout.skip, None) if row.cells != header)

    def _survey(self) -> None:
        for row in self._rows():
            self._length += 1
            for role, lines in self._first_lines.items():
                spelling = row.text(self.layout.columns.get(role))
                if spelling and len(lines) < MAX_SPELLINGS and not self._fault(row):
                    lines.setdefault(spelling, row.line)
        if not self._length:
            raise InputError(f"{self.name} has a header but no pairs.")

    def _interpret(self, role: str, choices: Choices) -> dict[str, str | None]:
        column = self.layout.columns.get(role)
        title = "" if column is None else self.layout.titles[column]
        return interpret(self._first_lines[role], title, choices.labels)

    def _pair(self, number: int, row: Row) -> Pair:
        cell = {role: row.text(column) for role, column in self.layout.columns.items()}
        if self._guarded:
            cell = {role: unguarded(text) for role, text in cell.items()}
        forward = _meaning(self.labels, cell.get("label", ""))
        reverse = _meaning(self._reverse_labels, cell.get("reverse", "")).label or forward.reverse
        identity = cell.get("id") or str(number)
        return Pair(
            identity, row.line, cell["text"], cell["hypothesis"], forward.label, reverse, self._fault(row)
        )

    def _fault(self, row: Row) -> str | None:
        if row.error:
            return row.error
        layout = self.layout
        if layout.grid.separator and (sign := self._sign_of_a_split(row)):
            return f"{sign} Put double quotes around a sentence that holds {layout.grid.separator!r}."
        for role in ("text", "hypothesis"):
            column = layout.columns[role]
            if not row.text(column):
                return f"The {role} is missing."
            if not isinstance(row.cell(column), str):
                return f"The {role} is not a string."
            if SPREADSHEET_ERROR.fullmatch(row.text(column)):
                return f"The {role} is the spreadsheet error {row.text(column)}."
        return None

    def _sign_of_a_split(self, row: Row) -> str | None:
        """What shows that a sentence was cut in two at a separator of its own."""
        layout = self.layout
        if any(str(cell).strip() for cell in row.cells[layout.width :]):
            return f"The row has {len(row.cells)} cells where {layout.width} are expected."
        # In a row that has no label, the piece left over lands in the label's column,
        # and the separator that was a sentence's own is the one with a space after it.
        label = row.text(layout.columns.get("label"))
        if " " in label and label[-1] in ".!?":
            spaced = [str(cell).startswith(" ") for cell in row.cells[1:] if cell]
            if any(spaced) and not all(spaced):
                return "A sentence stands in the label's column."
        return None


def _meaning(labels: dict[str, str | None], spelling: str) -> Meaning:
    return MEANINGS[labels.get(spelling) or "unlabelled"]


def read_pairs(
    file: str | os.PathLike[str] | bytes,
    choices: Choices | None = None,
    *,
    name: str | None = None,
    limit: int = MAX_BYTES,
) -> PairFile:
    """Opens a path, or a file's bytes, in any format that docs/files.md lists.

    A file that cannot be read raises InputError. A bad row becomes a pair with an `error`.
    """
    return PairFile(Source.of(file, name, limit), choices or Choices())
