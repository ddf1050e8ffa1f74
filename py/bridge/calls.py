"""How a function becomes one of the page's calls. `build.py types` turns its signature into TypeScript."""

from collections.abc import Callable
from typing import Any, Generic, NewType, TypeVar

from broadly.plain import Shape

Function = TypeVar("Function", bound=Callable[..., object])

CALLS: dict[str, Callable[..., object]] = {}

Upload = NewType("Upload", str)
"""A `File` in the page, which reaches Python as its path."""


class SomeOf(dict[str, Any], Generic[Shape]):
    """Any of a record's fields, as a dict."""


def page_call(function: Function) -> Function:
    CALLS[f"{function.__module__.removeprefix('bridge.')}.{function.__name__}"] = function
    return function
