"""The two sentences of a pair, by their letters: the text T and the hypothesis H."""

from typing import Generic, Literal, TypedDict, TypeVar

Side = Literal["t", "h"]
SIDES: tuple[Side, Side] = ("t", "h")
OTHER: dict[Side, Side] = {"t": "h", "h": "t"}

Value = TypeVar("Value")


class BySide(TypedDict, Generic[Value]):
    t: Value
    h: Value
