"""A labelled pair put to each system. What comes back is plain data, and all that the metrics need."""

from collections.abc import Sequence
from typing import TypedDict

from broadly.comparison import Comparison
from broadly.evaluation.systems import (
    ANSWER,
    MARGIN,
    NO_VERDICT,
    SIDE_OF_RELATION,
    STANDARD,
    System,
)
from broadly.files.labels import Label

_SIDES = {
    relation: (side, {"h": "t", "t": "h"}.get(side, side)) for relation, side in SIDE_OF_RELATION.items()
}
_NO_SIDES = NO_VERDICT, NO_VERDICT


class Scored(TypedDict):
    label: str
    reverse: str | None
    equal_length: bool
    clear: bool
    relations: dict[str, str]  # by system
    sides: dict[str, tuple[str, str]]  # by system: as given, then swapped; empty unless it entails one way


def entails_one_way(label: str | None, reverse: str | None) -> bool:
    return label == Label.ENTAILMENT and reverse != Label.ENTAILMENT


def mirrored(
    label: str,
    reverse: str | None,
    relations: dict[str, str],
    equal_length: bool = False,
    clear: bool = False,
) -> Scored:
    """As `score` gives it, for systems that always name the same sentence in either order."""
    asked = relations if entails_one_way(label, reverse) else {}
    sides = {name: _SIDES.get(relation, _NO_SIDES) for name, relation in asked.items()}
    return Scored(
        label=label, reverse=reverse, equal_length=equal_length, clear=clear, relations=relations, sides=sides
    )


def with_margin(row: Scored) -> Scored:
    """A row that was kept before the margin was a system has its sides under the answer's name."""
    sides, relations = row["sides"], row["relations"]
    if ANSWER.name not in sides or MARGIN.name in sides:
        return row
    shown = _SIDES.get(relations[ANSWER.name], _NO_SIDES)
    return {**row, "sides": {**sides, ANSWER.name: shown, MARGIN.name: sides[ANSWER.name]}}


def score(
    comparison: Comparison, label: str, reverse: str | None, systems: Sequence[System] = STANDARD
) -> Scored:
    t, h = comparison.words
    as_given = {system.name: system.side(comparison) for system in systems}
    sides = {}
    if entails_one_way(label, reverse):
        swapped = comparison.swapped()
        sides = {system.name: (as_given[system.name], system.side(swapped)) for system in systems}
    return {
        "label": label,
        "reverse": reverse,
        "equal_length": len(t) == len(h),
        "clear": ANSWER in systems and comparison.answer.certainty == "clear",
        "relations": {system.name: system.relation(comparison, as_given[system.name]) for system in systems},
        "sides": sides,
    }
