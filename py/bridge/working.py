"""The working for one pair of terms: its 2×2 table, and the measure's formula with the counts put in."""

import re
from typing import TypedDict

from bridge.printing import Subtraction, subtraction
from broadly.methods.measures import Measure
from broadly.tables.table import Table

CountPlace = tuple[int, int]  # row and column: 0 with the term, 1 without it, 2 either way
_EITHER = 2

_QUANTITY = re.compile(r"([Pf]\([¬xy,|]+\))")
_UNWRITTEN_TIMES = re.compile(r"(?<=\)) (?=[P(l])")


class Count(TypedDict):
    cell: CountPlace
    count: float


class FormulaPiece(TypedDict):
    text: str
    counts: list[Count]  # none for a sign, one for a frequency, two for a probability


class FilledFormula(TypedDict):
    pieces: list[FormulaPiece]
    value: float


class MeasureName(TypedDict):
    name: str
    title: str


class CitedMeasure(MeasureName):
    equation: str


class Working(TypedDict):
    t: str
    h: str
    cells: list[list[int]]
    t_h: FilledFormula
    h_t: FilledFormula
    printed: Subtraction
    measure: CitedMeasure


def working(t: str, h: str, table: Table, measure: Measure, pairs: int = 1) -> Working:
    """The table has t in its rows, h in its columns, and the totals last. The share is one of `pairs`."""
    counts = table.counts([t], [h])
    both, f_t, f_h, n = int(counts.xy.item()), int(counts.x.item()), int(counts.y.item()), counts.n
    cells = [[both, f_t - both, f_t], [f_h - both, n - f_t - f_h + both, n - f_t], [f_h, n - f_h, n]]
    t_h, h_t = measure.score(counts).item(), measure.score(counts.swapped()).item()
    return {
        "t": t,
        "h": h,
        "cells": cells,
        "t_h": {"pieces": _pieces(measure, "th", cells), "value": t_h},
        "h_t": {"pieces": _pieces(measure, "ht", cells), "value": h_t},
        "printed": subtraction(h_t, t_h, pairs),
        "measure": {"name": measure.name, "title": measure.title, "equation": measure.citation.split()[-1]},
    }


def _pieces(measure: Measure, order: str, cells: list[list[int]]) -> list[FormulaPiece]:
    """The formula's signs, and its quantities, each with the one count or the two that it stands for."""
    naming = str.maketrans("xy", order)

    def count(events: str) -> Count:
        row, column = cell = _cell(events)
        empty = measure.empty_cell if _EITHER not in cell else 0
        return {"cell": cell, "count": cells[row][column] or empty}

    def quantity(symbol: str) -> FormulaPiece:
        events = symbol[2:-1]
        given = events.partition("|")[2]
        return {
            "text": symbol,
            "counts": [count(events), count(given)] if symbol[0] == "P" else [count(events)],
        }

    parts = _QUANTITY.split(_UNWRITTEN_TIMES.sub(" × ", measure.formula))
    return [
        quantity(part.translate(naming)) if index % 2 else {"text": part, "counts": []}
        for index, part in enumerate(parts)
        if part
    ]


def _cell(events: str) -> CountPlace:
    row, column = (int(f"¬{term}" in events) if term in events else _EITHER for term in "th")
    return row, column
