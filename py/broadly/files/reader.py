"""A file as a sequence of pairs, one for each of its rows, good or bad."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import cast

from broadly.decoding import WINDOWS_1252, read_as_windows_1252
from broadly.errors import InputError
from broadly.files.body import BodyRow, body_rows
from broadly.files.columns import find_layout
from broadly.files.formats import grids_of
from broadly.files.grid import as_text, fold
from broadly.files.labels import MEANINGS, BothLabels, Label, example_meaning, interpret
from broadly.files.names import SIDES, Choices, columns_named
from broadly.files.notes import Note, label_notes, layout_notes, lines_listed, quoted, unknown_labels
from broadly.files.others import CellValue, other_places, value_of
from broadly.files.source import MAX_BYTES, FileSource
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
    others: Mapping[str, CellValue] = field(default_factory=dict, hash=False)  # the other columns, by title

    def other(self, title: str) -> str:
        return as_text(self.others.get(title))


class PairFile:
    """A file that has been read through once, so that its faults, length and labels are known.

    Iterating reads it again and keeps no rows.
    """

    def __init__(self, source: FileSource, choices: Choices) -> None:
        self.name = source.name
        self.layout = find_layout(source.name, grids_of(source), choices)
        self.encoding = source.encoding
        self._guarded = not self.layout.grid.named and not OWN_COLUMNS.isdisjoint(self.layout.titles)
        self._choices = choices
        self._length = 0
        self._first_lines: dict[str, dict[str, int]] = {"label": {}, "reverse": {}}
        self._header_lines: list[int] = []
        self._long_cell_lines: list[int] = []
        # A column with neither a name nor any content is no column.
        names, places = self.layout.names, other_places(self.layout.titles, self.layout.columns)
        self._others = {title: at for title, at in places.items() if names and names[at]}
        self._survey()
        # The titles of the columns that hold something else than a sentence, a label or an id.
        self.other_columns = sorted(self._others, key=self._others.__getitem__)
        self._meanings = {
            role: interpret(lines, self._title(role), choices.labels)
            for role, lines in self._first_lines.items()
        }
        # For each label as the file spells it, the name of its meaning, or None if that is not known.
        self.labels = self._meanings["label"]
        # Whatever was passed over, guessed or not understood.
        self.notes = list(self._notes())

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Pair]:
        # No further than the survey went, in case the results are being added to the file.
        rows = islice(self._rows(), self._length)
        return (self._pair(number, row) for number, row in enumerate(rows, start=1))

    def likely_language(self) -> str | None:
        """The shipped language that the first pairs are plainly in."""
        opening = islice(self, PAIRS_TO_IDENTIFY)
        return identify("\n".join(f"{pair.text:.500}\n{pair.hypothesis:.500}" for pair in opening))

    def other_column(self, wanted: str) -> str:
        """The title of one of `other_columns`, given its name or its number from 1."""
        titles = self.other_columns
        found = [titles[at] for at in columns_named(titles, [fold(wanted)])]
        found += [title for title in titles if str(self._others[title] + 1) == wanted]
        if wanted in titles or found:
            return wanted if wanted in titles else found[0]
        raise InputError(
            f"{self.name} has no column {quoted(wanted)} besides its sentences, labels "
            f"and ids. Its other columns are: {', '.join(map(quoted, titles[:20])) or 'none'}."
        )

    def interpret(
        self, spellings: Collection[str], title: str, chosen: Mapping[str, str]
    ) -> dict[str, str | None]:
        """Another column's labels. If it spells them as the label column does, they mean the same."""
        column = set(spellings)
        if set(map(fold, spellings)) <= set(map(fold, self.labels)):
            column, title = column | set(self.labels), self._title("label")
        meanings = interpret(column, title, {**self._choices.labels, **chosen})
        return {spelling: meanings[spelling] for spelling in sorted(spellings)}

    def require_labels(self) -> None:
        """Refuses a file that has no labels, or has some that are not understood."""
        for role, meanings in self._meanings.items():
            if unknown := unknown_labels(meanings, self._first_lines[role]):
                raise InputError(
                    f"{self.name} has labels that are not understood: {unknown}. Say what each means, as in "
                    f"--label {self.label_example!r}. The meanings are: {', '.join(MEANINGS)}."
                )
        if set(self.labels.values()) <= {"unlabelled"}:
            raise InputError(f"{self.name} has no labels. {self._why_no_labels()}")

    @property
    def label_example(self) -> str | None:
        """SPELLING=MEANING for the first label that is not understood."""
        for meanings in self._meanings.values():
            for spelling, meaning in meanings.items():
                if meaning is None:
                    return f"{spelling[:40]}={example_meaning(spelling, meanings.values())}"
        return None

    def _why_no_labels(self) -> str:
        if "label" not in self.layout.columns:
            return "If a column holds them, name it with --label-column."
        for body in self._rows():
            if body.text("label") and (fault := self._fault(body)):
                return f"The rows that have one cannot be scored. Line {body.row.line}: {fault}"
        title = quoted(self._title("label"))
        return f"Its column {title} gives none. If another holds them, name it with --label-column."

    def _rows(self) -> Iterator[BodyRow]:
        rows = body_rows(self.layout, self._choices, may_be_joined=bool(self._header_lines))
        return (body for body in rows if not body.is_header)

    def _survey(self) -> None:
        for body in body_rows(self.layout, self._choices):
            if body.is_header:
                self._header_lines.append(body.row.line)
                continue
            self._length += 1
            for title, at in _others_of(body):
                if title not in self._others and body.row.text(at):
                    self._others[title] = at
            if self._may_hide_rows(body):
                self._long_cell_lines.append(body.row.line)
            for role, lines in self._first_lines.items():
                spelling = role in body.columns and body.text(role)
                if (
                    spelling
                    and spelling not in lines
                    and len(lines) < MAX_SPELLINGS
                    and not self._fault(body)
                ):
                    lines[spelling] = body.row.line
        if not self._length:
            raise InputError(f"{self.name} has a header but no pairs.")

    def _may_hide_rows(self, body: BodyRow) -> bool:
        """Two stray quotes make one cell of the rows between them, and CSV's rules cannot tell."""
        separator = self.layout.grid.separator
        cells = cast(list[str], body.row.cells)
        if not separator or "\n" not in "".join(cells):
            return False
        return any(0 < cell.count("\n") <= cell.count(separator) for cell in cells)

    def _notes(self) -> Iterator[Note]:
        name = self.name
        if self.encoding == WINDOWS_1252:
            yield Note("encoding", read_as_windows_1252(name))
        yield from layout_notes(name, self.layout, self._choices)
        if lines := self._header_lines:
            yield Note("joined", f"{name}: passed over as a header among the pairs: {lines_listed(lines)}.")
        if lines := self._long_cell_lines:
            message = f"a quoted cell runs over several lines, which count as one row: {lines_listed(lines)}"
            yield Note("long-cell", f"{name}: {message}.")
        if any(self._meanings["reverse"].values()) and not self._guarded:
            message = f"the column {quoted(self._title('reverse'))} was read as the label from H to T"
            yield Note("reverse", f"{name}: {message}.")
        for role, meanings in self._meanings.items():
            yield from label_notes(name, self._title(role), meanings, self._first_lines[role], self._choices)

    def _title(self, role: str) -> str:
        column = self.layout.columns.get(role)
        return role if column is None else self.layout.titles[column]

    def _pair(self, number: int, body: BodyRow) -> Pair:
        cell = {role: body.row.text(at) for role, at in body.columns.items()}
        others = {
            title: value_of(body.row.cell(at)) for title, at in _others_of(body) if title in self._others
        }
        if self._guarded:
            cell = {role: unguarded(text) for role, text in cell.items()}
            others = {
                title: unguarded(each) if isinstance(each, str) else each for title, each in others.items()
            }
        forward = _meaning(self.labels, cell.get("label", ""))
        reverse = _meaning(self._meanings["reverse"], cell.get("reverse", "")).label or forward.reverse
        identity = cell.get("id") or str(number)
        return Pair(
            identity,
            body.row.line,
            cell["text"],
            cell["hypothesis"],
            forward.label,
            reverse,
            self._fault(body),
            others,
        )

    def _fault(self, body: BodyRow) -> str | None:
        if body.row.error:
            return body.row.error
        separator = self.layout.grid.separator
        if separator and (sign := _sign_of_a_split(body)):
            return f"{sign} Put double quotes around a sentence that holds {separator!r}."
        for side in SIDES:
            cell = body.row.cell(body.columns[side])
            sentence = as_text(cell)
            if not sentence:
                return f"The {side} is missing."
            if not isinstance(cell, str):
                return f"The {side} is not a string."
            if SPREADSHEET_ERROR.fullmatch(sentence):
                return f"The {side} is the spreadsheet error {sentence}."
        return None


def _others_of(body: BodyRow) -> Iterator[tuple[str, int]]:
    """No further than the row goes, since a header may be thousands of columns wider."""
    return islice(body.others.items(), len(body.row.cells))


def _sign_of_a_split(body: BodyRow) -> str | None:
    """What shows that a sentence was cut in two at a separator of its own."""
    cells = body.row.cells
    if len(cells) > body.width and any(str(cell).strip() for cell in cells[body.width :]):
        return f"The row has {len(cells)} cells where {body.width} are expected."
    # In a row that has no label, the piece left over lands in the label's column,
    # and the separator that was a sentence's own is the one with a space after it.
    label = body.text("label")
    if " " in label and label[-1] in ".!?":
        spaced = [str(cell).startswith(" ") for cell in cells[1:] if cell]
        if any(spaced) and not all(spaced):
            return "A sentence stands in the label's column."
    return None


def _meaning(labels: dict[str, str | None], spelling: str) -> BothLabels:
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
    return PairFile(FileSource.of(file, name, limit), choices or Choices())
