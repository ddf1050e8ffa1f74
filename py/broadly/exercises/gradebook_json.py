"""The shape of a gradebook's JSON, which `broadly merge --json` prints and the page draws."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict

from broadly.exercises.machines import Machine
from broadly.plain import Plain


class HandInProblem(NamedTuple):
    kind: Literal["damaged", "other-set", "duplicate", "same-name", "nameless"]
    message: str


class StudentJson(TypedDict):
    """A hand-in that cannot be graded has no answers, and so no marks."""

    name: str
    source: str
    answers: Sequence[str | None] | None
    problem: Plain[HandInProblem] | None
    right: list[bool | None] | None
    score: int | None
    out_of: int | None
    to_mark: int | None


class AnswerCount(TypedDict):
    answer: str
    count: int
    right: bool | None


class QuestionTally(TypedDict):
    key: str | None
    spread: list[AnswerCount]
    unanswered: int
    machines: Mapping[Machine, str | None]


MeanScores = TypedDict(
    "MeanScores",
    {"out_of": int, "class": float | None, "aiss": NotRequired[int], "residual": NotRequired[int]},
)


class GradebookJson(TypedDict):
    set: str
    students: list[StudentJson]
    questions: list[QuestionTally]
    beside: MeanScores
