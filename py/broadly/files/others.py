"""The columns that hold neither sentence, label nor id, which pass through to the results."""

import json
import math
from collections.abc import Collection, Iterable, Mapping, Sequence

from broadly.files.grid import as_text, fold

CellValue = str | int | float | None


def other_places(titles: Sequence[str], roles: Mapping[str, int]) -> dict[str, int]:
    """By title. Columns that have none, or the same one, are told apart by their numbers."""
    places: dict[str, int] = {}
    for at, title in enumerate(titles):
        if at not in roles.values():
            name = title or f"Column {at + 1}"
            while name in places:
                name += f" {at + 1}"
            places[name] = at
    return places


def value_of(cell: object) -> CellValue:
    """A number of a workbook or of JSON stays a number."""
    if isinstance(cell, str):
        return as_text(cell)
    if cell is None or isinstance(cell, int):
        return cell
    if isinstance(cell, float):
        return cell if math.isfinite(cell) else None
    return as_text(json.dumps(cell, ensure_ascii=False) if isinstance(cell, list | dict) else cell)


def renamed(titles: Sequence[str], reserved: Collection[str]) -> Iterable[str]:
    """For a header whose own names, given folded, must keep their meaning."""
    taken = {*reserved, *map(fold, titles)}
    for title in titles:
        name = title
        if fold(title) in reserved:
            while fold(name) in taken:
                name = f"input_{name}"
            taken.add(fold(name))
        yield name
