"""Records as JSON objects, which keep the record's type for mypy and for the page's generated types."""

from typing import Any, Generic, TypeVar, cast

Shape = TypeVar("Shape")


class Plain(dict[str, Any], Generic[Shape]):
    """The fields of a dataclass or a named tuple, as a dict. So is every record inside it."""


def plain(record: Shape) -> "Plain[Shape]":
    # Not dataclasses.asdict: it leaves named tuples as lists, and its deep copies would slow every keystroke.
    return cast("Plain[Shape]", _unpacked(record))


def _unpacked(value: Any) -> Any:
    if value is None or isinstance(value, (str, float, int)):
        return value
    if isinstance(value, dict):
        return {key: _unpacked(item) for key, item in value.items()}
    if names := getattr(value, "__dataclass_fields__", None) or getattr(value, "_fields", None):
        return {name: _unpacked(getattr(value, name)) for name in names}
    return type(value)(map(_unpacked, value))
