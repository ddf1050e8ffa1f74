"""What the reader passed over, guessed or did not understand: for the user to see beside the results."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from broadly.files.columns import Layout
from broadly.files.labels import is_label, usual_meaning
from broadly.files.names import FOLDED_NAMES, SIDES, Choices, columns_named, names_both_sides

NoteKind = Literal[
    "encoding",
    "sheet",
    "title",
    "header",
    "columns",
    "joined",
    "long-cell",
    "label-column",
    "reverse",
    "labels-guessed",
    "labels-unknown",
]
LISTED = 5
QUOTED_CHARACTERS = 40


class Note(NamedTuple):
    """The message names no option or control. Each way in adds its own remedy, by `kind`."""

    kind: NoteKind
    message: str


def quoted(text: str) -> str:
    return repr(text if len(text) <= QUOTED_CHARACTERS else text[:QUOTED_CHARACTERS] + "…")


def listed(items: Sequence[str]) -> str:
    more = f" and {len(items) - LISTED:,} more" if len(items) > LISTED else ""
    return ", ".join(items[:LISTED]) + more


def lines_listed(lines: Sequence[int]) -> str:
    return f"line{'s' * (len(lines) > 1)} {listed([str(line) for line in lines])}"


def layout_notes(name: str, layout: Layout, choices: Choices) -> Iterator[Note]:
    grid, header = layout.grid, layout.header
    others = [quoted(sheet) for sheet in layout.sheets if sheet != grid.sheet]
    if others and grid.sheet and choices.sheet is None:
        yield Note("sheet", f"{name}: only the sheet {quoted(grid.sheet)} was read, not {listed(others)}.")
    if titles := [row for row in grid.head[: layout.skip] if row is not header]:
        shown = [f"line {row.line} {quoted(' '.join(filter(None, row.texts())))}" for row in titles]
        yield Note("title", f"{name}: passed over as a title: {listed(shown)}.")
    if header and not grid.named and choices.header is None and not names_both_sides(header.texts(), choices):
        shown = [quoted(header.text(layout.columns[side])) for side in SIDES]
        yield Note("header", f"{name}: line {header.line} ({listed(shown)}) was taken for a header.")
    text, hypothesis = (layout.columns[side] + 1 for side in SIDES)
    if not header and not (choices.text and choices.hypothesis) and layout.width > len(layout.columns):
        message = f"column {text} was taken for the text, and column {hypothesis} for the hypothesis"
        yield Note("columns", f"{name} has no header: {message}.")
    if choices.label is None:
        yield from _label_column_notes(name, layout)


def _label_column_notes(name: str, layout: Layout) -> Iterator[Note]:
    titles, taken = layout.titles, layout.columns.get("label")
    if taken is not None:
        named = columns_named(layout.names or [], FOLDED_NAMES["label"])
        if others := [quoted(titles[at]) for at in named if at != taken]:
            message = f"the labels are those of the column {quoted(titles[taken])}, not {listed(others)}"
            yield Note("label-column", f"{name}: {message}.")
        return
    for at, title in enumerate(titles):
        values = layout.values(at)
        if at not in layout.columns.values() and values and all(map(is_label, values)):
            yield Note(
                "label-column", f"{name}: the column {quoted(title)} may hold labels, and was not read."
            )
            return


def label_notes(
    name: str, title: str, meanings: Mapping[str, str | None], lines: Mapping[str, int], choices: Choices
) -> Iterator[Note]:
    """For one column: `lines` has the first line of each spelling."""
    guessed = [
        f"{quoted(spelling)} as {meaning}"
        for spelling, meaning in meanings.items()
        if meaning and usual_meaning(spelling, choices.labels) != meaning
    ]
    if guessed:
        message = f"going by the rest of the column {quoted(title)}, Broadly read {listed(guessed)}"
        yield Note("labels-guessed", f"{name}: {message}.")
    if unknown := unknown_labels(meanings, lines):
        message = f"labels in the column {quoted(title)} are not understood, and were left out: {unknown}"
        yield Note("labels-unknown", f"{name}: {message}.")


def unknown_labels(meanings: Mapping[str, str | None], lines: Mapping[str, int]) -> str:
    return listed([f"{quoted(word)} (line {lines[word]})" for word in meanings if meanings[word] is None])
