"""What the project set out to reach, and whether this run does."""

import operator
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from broadly.evaluation.formats import figure, markdown_table
from broadly.evaluation.table_one import RunResult
from tasks.report.measuring import Measured

Measurement = Callable[[Measured], tuple[float, int]]  # a value, and the pairs that it rests on
RULES = {"at least": operator.ge, "under": operator.lt, "above": operator.gt}
RTE = ("en-rte1", "en-rte2", "en-rte3")
OTHER_VISITORS = tuple(f"{lang}-visitors" for lang in ("pt", "es", "fr", "de", "it", "nl"))


class Target(NamedTuple):
    task: str
    sets: Sequence[str]
    value: Measurement
    goal: float
    rule: str = "at least"


def _answer(task: str, system: str = "answer") -> Measurement:
    return lambda measured: (measured.tasks[task].systems[system].accuracy, measured.tasks[task].pairs)


def _clear_share(measured: Measured) -> tuple[float, int]:
    clear = measured.tasks["relation"].clear
    return clear.coverage if clear else 0.0, measured.pairs


def _clear_accuracy(measured: Measured) -> tuple[float, int]:
    clear = measured.tasks["relation"].clear
    return (clear.accuracy, round(clear.coverage * measured.pairs)) if clear else (0.0, measured.pairs)


def _validation(value: Callable[[Mapping[str, RunResult]], float]) -> Measurement:
    return lambda measured: (
        value(measured.validated.table.runs) if measured.validated else 0,
        measured.pairs,
    )


def _direction(goal: float, *sets: str) -> Target:
    return Target("Direction", sets, _answer("direction", "margin"), goal)


def _vote(goal: float, *sets: str) -> Target:
    return Target(
        "Validation: accuracy of the vote", sets, _validation(lambda runs: runs["vote"].accuracy), goal
    )


TARGETS = (
    Target("Five-way relation", ["en-visitors"], _answer("relation"), 0.92),
    Target("Five-way relation", OTHER_VISITORS, _answer("relation"), 0.85),
    *(Target("Five-way relation", [name], _answer("relation"), 0.82) for name in OTHER_VISITORS),
    *(
        Target("Clear answers: right", sets, _clear_accuracy, 0.96)
        for sets in (["en-visitors"], OTHER_VISITORS)
    ),
    *(Target("Clear answers: share", sets, _clear_share, 0.65) for sets in (["en-visitors"], OTHER_VISITORS)),
    _direction(0.92, "en-sick"),
    Target("Direction at equal length", ["en-sick"], _answer("equal-length", "margin"), 0.85),
    _direction(0.975, *RTE),
    _direction(0.95, "en-hyperlex"),
    _direction(0.98, "en-pmonli"),
    _direction(0.97, "en-nmonli"),
    _direction(0.88, "en-med-upward"),
    _direction(0.85, "en-med-downward"),
    Target("Generality or paraphrase", ["en-sick"], _answer("generality"), 0.80),
    Target("Three-way label", ["en-sick"], _answer("three-way"), 0.83),
    Target("Three-way label", ["en-mnli"], _answer("three-way"), 0.83),
    Target("Three-way label", ["es-xnli"], _answer("three-way"), 0.66),
    Target("Two-way label", ["en-rte3"], _answer("two-way"), 0.77),
    Target("Two-way label", ["en-hans"], _answer("two-way"), 0.85),
    *(_direction(0.85, f"{lang}-sick") for lang in ("pt", "nl", "fr")),
    _direction(0.92, "pt-assin"),
    *(_direction(0.88, f"{lang}-hyperlex") for lang in ("de", "it")),
    _direction(0.89, "es-xnli"),
    *(
        Target(
            "Unknown tokens", [f"{lang}-sick"], lambda each: (each.unknown_tokens, each.pairs), 0.03, "under"
        )
        for lang in ("en", "pt", "nl", "fr")
    ),
    _vote(0.57, *RTE),
    *(_vote(0.58, f"{lang}-rte3") for lang in ("de", "it", "fr")),
    Target(
        "Validation: the vote's F less that of always yes",
        ["en-ave"],
        _validation(lambda runs: runs["vote"].f - runs["always-yes"].f),
        0,
        "above",
    ),
)


def targets(results: Mapping[str, Measured]) -> str:
    header = ["Task", "Set", "Pairs", "Result", "Target", "Met"]
    return markdown_table(header, (_row(target, results) for target in TARGETS), text_columns=2)


def _row(target: Target, results: Mapping[str, Measured]) -> list[str]:
    goal = f"{target.rule} {figure(target.goal)}"
    try:
        sets = [results[name] for name in target.sets]
        values, pairs = zip(*map(target.value, sets), strict=True)
    except KeyError:  # the folder lacks the set, or the set lacks the labels
        return [target.task, ", ".join(target.sets), "–", "–", goal, "not measured"]
    value = fmean(values, pairs)
    met = "yes" if RULES[target.rule](value, target.goal) else "**no**"
    digits = 4 if figure(value) == figure(target.goal) else 3  # rounding must not hide a narrow miss
    return [target.task, ", ".join(target.sets), f"{sum(pairs):,}", figure(value, digits), goal, met]
