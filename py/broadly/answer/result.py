"""The answer and its evidence, as plain data."""

from dataclasses import dataclass
from typing import Any, Literal

Relation = Literal["h_more_general", "t_more_general", "equivalent", "contradiction", "neither"]
Certainty = Literal["clear", "lean"]
Reason = Literal["same", "synonym", "kind-of", "within", "opposite", "associated"]
Clash = Literal["negation", "antonym", "number", "roles"]


@dataclass(frozen=True)
class Span:
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Evidence(Span):
    """One word: who supplies it, or what it costs."""

    bits: float
    left_over: bool
    link: Reason | None
    supplier: Span | None  # in the other sentence
    reversed_by: Span | None  # the negation, quantifier, hedge or "or" that turns this word round
    counts_for: Literal["own", "other", "both"]  # whose residual its bits are part of


@dataclass(frozen=True)
class Side:
    residual: float  # the bits that this sentence claims and the other does not supply
    words: list[Evidence]


@dataclass(frozen=True)
class Conflict:
    kind: Clash
    t: Span | None
    h: Span | None


@dataclass(frozen=True)
class Answer:
    relation: Relation
    margin: float  # T's residual less H's: positive when H is the more general side
    certainty: Certainty
    t: Side
    h: Side
    conflicts: list[Conflict]

    def to_json(self) -> dict[str, Any]:
        # Not dataclasses.asdict: its deep copies would slow every keystroke in the page.
        return _plain(self)


def _plain(record: object) -> dict[str, Any]:
    fields = vars(record).copy()
    for name, value in fields.items():
        if isinstance(value, list):
            fields[name] = [_plain(item) for item in value]
        elif isinstance(value, Span | Side):
            fields[name] = _plain(value)
    return fields
