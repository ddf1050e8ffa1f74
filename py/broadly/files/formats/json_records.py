"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, zip_longest
from typing import Any

from broadly.errors import InputError
from broadly.files.formats.nesting import flattened, lists_in
from broadly.files.grid import HEAD_ROWS, FieldRecord, Grid, GridRow, grid_of_records
from broadly.files.source import FileSource

SPREAD_DOCUMENT = re.compile(r"\s*(\[\s*[\[\]{]|\{\s*\n)")


def json_grids(source: FileSource) -> list[Grid]:
    if _is_json_lines(source):
        return [grid_of_records(partial(_lines, source))]
    try:
        document = _parse("".join(source.lines()))
    except json.JSONDecodeError as error:
        raise InputError(f"{source.name}, line {error.lineno}: {_explain(error)}") from error
    if not isinstance(document, dict):
        return [_grid(document if isinstance(document, list) else [])]
    if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
        return [_grid([document["columns"], *document["data"]])]  # pandas's orient="split"
    # Lists under different keys, such as "train" and "test", are chosen among as sheets are.
    listed = [replace(_grid(items), sheet=path, about=document) for path, items in lists_in(document)]
    return listed + [_grid(items) for items in _rearranged(document)]


def _is_json_lines(source: FileSource) -> bool:
    lines = list(islice(filter(None, map(str.strip, source.lines())), HEAD_ROWS))
    if len(lines) > 1 and _is_json(lines[0]):
        return True
    if SPREAD_DOCUMENT.match("\n".join(lines[:2])):
        return False
    if source.suffix in {".jsonl", ".ndjson"}:
        return True
    whole_objects = any(line.startswith("{") and line.endswith("}") for line in lines)
    return len(lines) > 1 and whole_objects and not lines[0].endswith("[")


def _is_json(text: str) -> bool:
    try:
        _parse(text)
    except json.JSONDecodeError:
        return False
    return True


def _lines(source: FileSource) -> Iterator[FieldRecord]:
    for number, line in enumerate(source.lines(), start=1):
        if line.strip():
            try:
                yield _record(number, _parse(line.rstrip()))
            except json.JSONDecodeError as error:
                yield FieldRecord(number, {}, _explain(error))


def _parse(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except RecursionError:
        raise json.JSONDecodeError("Nested too deeply", text, 0) from None


def _integer(digits: str) -> int | float:
    """Python refuses to convert an integer of thousands of digits."""
    return int(digits) if len(digits) < 100 else float(digits)


# Not strict, so that a tab typed inside a sentence is read.
_DECODER = json.JSONDecoder(strict=False, parse_int=_integer)


def _explain(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 2]
    cause = error.msg.removesuffix(" at")
    if before == "," and after.startswith(("]", "}")):
        cause = f"Remove the comma before the {after[0]}"
    elif after.startswith(("//", "/*", "#")):
        cause = "Remove the comment"
    return f"Not valid JSON: {cause} at column {error.colno}."


def _record(number: int, item: object) -> FieldRecord:
    if not isinstance(item, dict):
        return FieldRecord(number, {}, "Not a JSON object.")
    return FieldRecord(number, flattened(item))


def _rearranged(document: dict[str, Any]) -> list[list[Any]]:
    """The records of an object that holds its pairs column by column, or by id, or is one pair itself."""
    values = document.values()
    if document and all(isinstance(value, list) for value in values):
        return [[dict(zip(document, row, strict=True)) for row in zip_longest(*values)]]
    if document and all(isinstance(value, dict) for value in values):
        by_column: dict[str, dict[str, object]] = {}
        for name, column in document.items():
            for key, cell in column.items():
                by_column.setdefault(key, {"id": key})[name] = cell
        return [[{"id": key} | value for key, value in document.items()], list(by_column.values())]
    return [[document]]


def _grid(items: list[object]) -> Grid:
    rows = [GridRow(number, item) for number, item in enumerate(items, start=1) if isinstance(item, list)]
    if len(rows) == len(items):
        return Grid(rows.__iter__)
    return grid_of_records([_record(number, item) for number, item in enumerate(items, start=1)].__iter__)
