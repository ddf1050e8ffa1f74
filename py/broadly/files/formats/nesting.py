"""A JSON object with objects inside it, as one flat record."""

from collections.abc import Iterator
from typing import Any

MAX_DEPTH = 4


def flattened(record: dict[str, Any]) -> dict[str, object]:
    """An inner field is named by its path, as in "data.premise"."""
    if {dict, list}.isdisjoint(map(type, record.values())) and "." not in "".join(record):
        return record
    # Outermost first, since only so many fields are kept.
    fields = dict(sorted(_fields(record, "", MAX_DEPTH), key=lambda field: field[0].count(".")))
    if chosen := sorted(set(_label_studio_choices(record))):
        # People who disagree make a label that is not understood, rather than one that is picked for them.
        fields["label"] = " / ".join(chosen)
    return fields


def _fields(record: dict[str, Any], path: str, depth: int) -> Iterator[tuple[str, object]]:
    for name, value in record.items():
        if isinstance(value, dict) and value and depth:
            yield from _fields(value, f"{path}{name}.", depth - 1)
        elif _is_one_text(name, value):
            yield path + name, " ".join(value)
        else:
            yield path + name, value


def _is_one_text(name: str, value: object) -> bool:
    """Several premises are one text, but several hypotheses or labels are not."""
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        return False
    return len(value) == 1 or (bool(value) and name.casefold().startswith("premise"))


def _label_studio_choices(task: dict[str, Any]) -> Iterator[str]:
    for annotation in _objects(task.get("annotations") or task.get("completions")):
        for result in [] if annotation.get("was_cancelled") else _objects(annotation.get("result")):
            value = result.get("value")
            if isinstance(value, dict) and isinstance(value.get("choices"), list):
                yield from map(str, value["choices"])


def _objects(items: object) -> list[dict[str, Any]]:
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def lists_in(document: dict[str, Any], path: str = "", depth: int = MAX_DEPTH) -> Iterator[tuple[str, Any]]:
    """Each list of records or rows in a document, by its path."""
    for name, value in document.items():
        if isinstance(value, list) and value and isinstance(value[0], dict | list):
            yield path + name, value
        elif isinstance(value, dict) and depth:
            yield from lists_in(value, f"{path}{name}.", depth - 1)
