"""CSV, TSV and cells pasted from a spreadsheet."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count, islice

from broadly.files.grid import Grid, GridRow
from broadly.files.source import MAX_BYTES, FileSource

SEPARATORS = "\t;,|"
# As in a spreadsheet. The rest of a wider row stays in its last cell.
MAX_CELLS = 16_384
# A program that quotes its cells would have doubled this quote.
QUOTE_INSIDE_A_TSV_CELL = re.compile(r'[^"\s] ?" ?[^"\s]')


class _Lines:
    """A text's lines, with a look at the next ones that does not use them up."""

    def __init__(self, text: Iterator[str]) -> None:
        self._text = text
        self._waiting: deque[str] = deque()
        self.number = 1
        # The furthest line that was looked at.
        self._seen = 0

    def current(self) -> str | None:
        if not self._waiting:
            self._waiting.extend(islice(self._text, 1))
        return self._waiting[0] if self._waiting else None

    def ahead(self) -> Iterator[str]:
        """A line that a stray quote has run through once stands alone, which keeps reading linear."""
        if self.number < self._seen:
            yield self._waiting[0]
            return
        for offset in count():
            if offset == len(self._waiting):
                if (line := next(self._text, None)) is None:
                    return
                self._waiting.append(line)
            self._seen = self.number + offset
            yield self._waiting[offset]

    def advance(self, lines: int) -> None:
        for _ in range(lines):
            self._waiting.popleft()
        self.number += lines


def delimited_grids(source: FileSource) -> list[Grid]:
    unquoted = any(QUOTE_INSIDE_A_TSV_CELL.search(line) for line in source.lines() if '"' in line)
    return [
        Grid(partial(_rows, source, separator, unquoted and separator == "\t"), separator=separator)
        for separator in SEPARATORS
    ]


def _rows(source: FileSource, separator: str, unquoted: bool) -> Iterator[GridRow]:
    lines = _Lines(source.lines())
    width = 0
    while (line := lines.current()) is not None:
        cells, used = line.removesuffix("\n").split(separator, MAX_CELLS), 1
        quoted = (
            _read_quoted(lines, separator, width, fits_as_it_is=len(cells) == width) if '"' in line else None
        )
        # Even a spreadsheet that leaves quotes alone must quote a cell with a line break.
        if quoted and (not unquoted or quoted[1] > 1):
            cells, used = quoted[0][: MAX_CELLS + 1], quoted[1]
        if any(map(str.strip, cells)):
            width = max(width, len(cells))
            yield GridRow(lines.number, cells)
        lines.advance(used)


def _read_quoted(
    lines: _Lines, separator: str, width: int, fits_as_it_is: bool
) -> tuple[list[str], int] | None:
    """The next row's cells by CSV's rules, and how many lines they take. None if its quotes are stray ones.

    Most published TSV files have no quoting, and a sentence that opens with a quote must swallow no others.
    """
    read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    usual_limit = csv.field_size_limit(MAX_BYTES)
    try:
        with suppress(csv.Error):
            reader = read(lines.ahead(), strict=True)
            cells = next(reader)
            spilled = reader.line_num > 1 and len(cells) != width
            swallowed = spilled or (separator == "\t" and any("\t" in cell for cell in cells))
            return None if swallowed and fits_as_it_is else (cells, reader.line_num)
        with suppress(csv.Error):
            cells = next(read([lines.current() or ""]))
            if separator != "\t" and len(cells) >= width:
                return cells, 1
        return None
    finally:
        csv.field_size_limit(usual_limit)  # It belongs to the whole process.
