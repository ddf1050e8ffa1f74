"""A table of figures as CSV, Markdown or LaTeX, with the signature of what it measures."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from broadly.files.spreadsheet import csv_header, csv_line
from broadly.text import on_one_line

Cell = str | int | float | None

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$]")
_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {sign: f"{{{sign}}}" for sign in "[]*"}  # at the start of a row, they would belong to the \\ before it
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "–": "--", "−": "$-$"}
)


class Sheet(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    of_every_measure: bool = False

    def signed(self, signature: str) -> str:
        return (
            re.sub(r"\b(measure|terms):[^|]*", r"\1:all", signature) if self.of_every_measure else signature
        )


def figure(value: float | None, digits: int = 3) -> str:
    """.875, as the papers write it."""
    return (
        "–" if value is None else f"{value:.{digits}f}".replace("0.", ".", abs(value) < 1).replace("-", "−")
    )


def written(cell: Cell) -> str:
    if isinstance(cell, str):
        return on_one_line(cell)
    return f"{cell:,}" if isinstance(cell, int) else figure(cell)


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    """The columns after the first `text_columns` hold numbers."""
    rule = ["---" if place < text_columns else "--:" for place in range(len(header))]
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, rule, *rows])


def as_csv(sheet: Sheet, signature: str) -> str:
    lines = (csv_line([*row, sheet.title, sheet.signed(signature)]) for row in sheet.rows)
    return csv_header([*sheet.header, "table", "signature"]) + "".join(lines)


def as_markdown(sheet: Sheet, signature: str) -> str:
    def escaped(cell: Cell) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", written(cell))

    header, *rows = ([*map(escaped, row)] for row in [sheet.header, *sheet.rows])
    return f"**{escaped(sheet.title)}**\n\n{markdown_table(header, rows)}\n\n`{sheet.signed(signature)}`\n"


def as_latex(sheet: Sheet, signature: str) -> str:
    """With no package but LaTeX's own."""

    def escaped(cell: Cell) -> str:
        return written(cell).translate(_LATEX)

    header, *rows = (" & ".join(map(escaped, row)) + r" \\" for row in [sheet.header, *sheet.rows])
    breakable = escaped(sheet.signed(signature)).replace(r"\textbar{}", r"\textbar\allowbreak{}")
    lines = [
        r"\begin{table}",
        r"\centering",
        rf"\begin{{tabular}}{{l{'r' * (len(sheet.header) - 1)}}}",
        *(r"\hline", header, r"\hline", *rows, r"\hline"),
        r"\end{tabular}",
        rf"\caption{{{escaped(sheet.title)}. \texttt{{{breakable}}}}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


FORMATS: dict[str, Callable[[Sheet, str], str]] = {"csv": as_csv, "markdown": as_markdown, "latex": as_latex}
