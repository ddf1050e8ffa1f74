"""Printing for people: users' text made safe for a terminal, and aligned columns."""

import sys
from collections.abc import Iterable, Sequence

from broadly.text import on_one_line


def printable(text: str) -> str:
    return on_one_line(text).strip()


def print_notes(notes: Iterable[str]) -> None:
    """On standard error, since they are no part of the result."""
    for note in notes:
        print(printable(note), file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def columns(rows: Sequence[Sequence[str]], align: str, indent: str = "") -> str:
    """Rows as aligned text. `align` has a < or > for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True))
        for row in rows
    )
    return "\n".join(indent + line.rstrip() for line in lines)
