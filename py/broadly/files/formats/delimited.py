"""CSV, TSV and cells pasted from a spreadsheet."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from broadly.files.grid import Grid, Row
from broadly.files.source import Source

SEPARATORS = "\t;,|"
# A quote still open after this many lines was a stray one.
MAX_LINES_IN_A_ROW = 200
# A program that quotes its cells would have doubled this quote.
QUOTE_INSIDE_A_TSV_CELL = re.compile(r'[^"\s] ?" ?[^"\s]')


class _Lines:
    """A text's lines, with a look at the next ones that does not use them up."""

    def __init__(self, text: Iterator[str]) -> None:
        self._text = text
        self._waiting: deque[str] = deque()
        self.number = 1

    def ahead(self) -> Iterator[str]:
        for offset in range(MAX_LINES_IN_A_ROW):
            if offset == len(self._waiting):
                if (line := next(self._text, None)) is None:
                    return
                self._waiting.append(line)
            yield self._waiting[offset]

    def advance(self, count: int) -> None:
        for _ in range(count):
            self._waiting.popleft()
        self.number += count


def delimited_grids(source: Source) -> list[Grid]:
    unquoted = any(QUOTE_INSIDE_A_TSV_CELL.search(line) for line in source.lines() if '"' in line)
    return [
        Grid(partial(_rows, source, separator, unquoted and separator == "\t"), separator=separator)
        for separator in SEPARATORS
    ]


def _rows(source: Source, separator: str, unquoted: bool) -> Iterator[Row]:
    lines = _Lines(source.lines())
    width = 0
    while (line := next(lines.ahead(), None)) is not None:
        cells, used = line.removesuffix("\n").split(separator), 1
        quoted = (
            _read_quoted(lines, separator, width, fits_as_it_is=len(cells) == width) if '"' in line else None
        )
        # Even a spreadsheet that leaves quotes alone must quote a cell with a line break.
        if quoted and (not unquoted or quoted[1] > 1):
            cells, used = quoted
        if any(cell.strip() for cell in cells):
            width = max(width, len(cells))
            yield Row(lines.number, cells)
        lines.advance(used)


def _read_quoted(
    lines: _Lines, separator: str, width: int, fits_as_it_is: bool
) -> tuple[list[str], int] | None:
    """The next row's cells by CSV's rules, and how many lines they take. None if its quotes are stray ones.

    Most published TSV files have no quoting, and a sentence that opens with a quote must swallow no others.
    """
    read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):
        reader = read(lines.ahead(), strict=True)
        cells = next(reader)
        spilled = reader.line_num > 1 and len(cells) != width
        swallowed = spilled or (separator == "\t" and any("\t" in cell for cell in cells))
        return None if swallowed and fits_as_it_is else (cells, reader.line_num)
    with suppress(csv.Error):
        cells = next(read([next(lines.ahead())]))
        if separator != "\t" and len(cells) >= width:
            return cells, 1
    return None
