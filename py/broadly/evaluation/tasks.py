"""Every system's decisions on a task, row by row: what metrics, slices and paired tests are read from."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from broadly.evaluation.agreement import PairedTest, paired_test
from broadly.evaluation.metrics import Metrics, Outcome, measure
from broadly.evaluation.predictions import MISSING, Predictions
from broadly.evaluation.questions import FINEST_FIRST, TASKS, TWO_WAY, Task
from broadly.evaluation.scoring import Scored, with_margin
from broadly.evaluation.systems import ANSWER, MAJORITY, STANDARD, System
from broadly.plain import Plain, plain

Entrant = System | Predictions


@dataclass(frozen=True)
class SystemResult(Metrics):
    title: str
    baseline: bool


@dataclass(frozen=True)
class Clear:
    """The answers marked clear: their share of the pairs, and how often they are right."""

    coverage: float
    accuracy: float


@dataclass(frozen=True)
class TaskResult:
    name: str
    title: str
    about: str
    pairs: int
    classes: tuple[str, ...]
    systems: dict[str, SystemResult]
    clear: Clear | None

    def to_json(self) -> "Plain[TaskResult]":
        return plain(self)


@dataclass(frozen=True)
class Judged:
    task: Task
    systems: Sequence[Entrant]
    places: Sequence[int]  # of the task's rows, among all that were scored
    outcomes: dict[str, list[Outcome]]  # by system, one for each place
    clear: Collection[int]  # the places at which the answer is marked clear

    @cached_property
    def result(self) -> TaskResult:
        task = self.task
        systems = {
            each.name: SystemResult(
                **vars(measure(self.outcomes[each.name], task.classes)),
                title=each.title,
                baseline=each.baseline,
            )
            for each in self.systems
        }
        pairs = len(self.places)
        return TaskResult(task.name, task.title, task.about, pairs, task.classes, systems, self._clear())

    def within(self, places: Iterable[int]) -> Self | None:
        """A slice. None if the task has none of those rows."""
        kept = [self._positions[place] for place in places if place in self._positions]
        outcomes = {name: [each[at] for at in kept] for name, each in self.outcomes.items()}
        return replace(self, places=[self.places[at] for at in kept], outcomes=outcomes) if kept else None

    def test(self, first: str, second: str) -> PairedTest:
        return paired_test(self.outcomes[first], self.outcomes[second])

    def differing(self, first: str, second: str) -> list[tuple[int, Outcome, Outcome]]:
        rows = zip(self.places, self.outcomes[first], self.outcomes[second], strict=True)
        return [row for row in rows if row[1] != row[2]]

    @cached_property
    def _positions(self) -> dict[int, int]:
        return {place: at for at, place in enumerate(self.places)}

    def _clear(self) -> Clear | None:
        if not self.task.all_pairs or ANSWER not in self.systems:
            return None
        rows = zip(self.places, self.outcomes[ANSWER.name], strict=True)
        hits = [right == given for place, outcome in rows if place in self.clear for right, given in outcome]
        return Clear(len(hits) / len(self.places), sum(hits) / len(hits)) if hits else None


def evaluate(rows: Iterable[Scored], systems: Sequence[System] = STANDARD) -> list[TaskResult]:
    return [task.result for task in judge([with_margin(row) for row in rows], systems)]


def judge(rows: Sequence[Scored], systems: Sequence[Entrant] = STANDARD) -> list[Judged]:
    """Each task that the labels allow, for the systems that can take it and the majority class."""
    has_predictions = any(isinstance(system, Predictions) for system in systems)
    clear = {place for place, row in enumerate(rows) if row["clear"]}
    judged = []
    for task in TASKS:
        # Any predictions can be judged on whether T entails H.
        if not (task.is_settled_by(rows) or (task is TWO_WAY and has_predictions)):
            continue
        if places := [place for place, row in enumerate(rows) if task.takes(row)]:
            entrants = [system for system in systems if _can_take(system, task)]
            outcomes = _outcomes(task, [rows[place] for place in places], entrants)
            judged.append(Judged(task, [*entrants, MAJORITY], places, outcomes, clear))
    return judged


def main_task(judged: Sequence[Judged]) -> Judged | None:
    """The one to show first: it has the most columns of predictions, then the most pairs, then detail."""

    def rank(each: Judged) -> tuple[int, int, int]:
        columns = sum(isinstance(system, Predictions) for system in each.systems)
        return columns, len(each.places), -FINEST_FIRST.index(each.task.name)

    return max(judged, key=rank, default=None)


def _can_take(system: Entrant, task: Task) -> bool:
    if isinstance(system, System):
        return task.both_orders or not system.only_direction
    # A column has one order of each pair, in which always saying H would be perfect.
    return not task.both_orders and task.too_vague.isdisjoint(system.meanings.values())


def _outcomes(task: Task, rows: Sequence[Scored], systems: Sequence[Entrant]) -> dict[str, list[Outcome]]:
    rights = [task.right(row) for row in rows]
    majority = max(task.classes, key=Counter(right for each in rights for right in each).__getitem__)
    kinds: dict[Outcome, Outcome] = {}  # a large file holds a few outcomes many times over

    def outcome(row: Scored, right: tuple[str, ...], system: Entrant) -> Outcome:
        if system is MAJORITY:
            given = (majority,) * len(right)
        else:
            given = (
                (MISSING,) if row["relations"].get(system.name) == MISSING else task.given(row, system.name)
            )
        decisions = tuple(zip(right, given, strict=True))
        return kinds.setdefault(decisions, decisions)

    return {
        system.name: [outcome(row, right, system) for row, right in zip(rows, rights, strict=True)]
        for system in [*systems, MAJORITY]
    }
