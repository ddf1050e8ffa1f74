"""What a recipe is made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

Item = TypeVar("Item")


@dataclass(frozen=True)
class Source(Generic[Item]):
    """Somebody's work, the pinned packages that carry it, and a way to read it."""

    name: str
    makers: str
    licence: str
    packages: tuple[str, ...]
    read: Callable[[], Iterable[Item]]
    notice: Callable[[], Path] | None = None  # a text that the licence wants kept with every copy
