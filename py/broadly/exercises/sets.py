"""An exercise: its questions, their keys, and what students are given of it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal, NotRequired, TypedDict, TypeVar

from broadly.answer.result import RELATIONS
from broadly.errors import InputError
from broadly.exercises.judgements import Category, tidied
from broadly.limits import check_sentence
from broadly.methods.measures import DEFAULT_MEASURE, measure_named
from broadly.methods.terms import DEFAULT_TERMS, TermKind, check_term_kind

FORMAT: Final = "broadly-exercise"
VERSION: Final = 1
MAX_QUESTIONS = 500
MAX_CHARACTERS = 500_000

QuestionKind = Literal["relation", "aiss", "label", "write"]
# By kind of question. A hand-in's code gives an answer by its place here, so the order is part of the format.
CHOICES: dict[QuestionKind, tuple[str, ...]] = {
    "relation": RELATIONS,
    "aiss": ("h", "t", "tie"),
    "label": tuple(category.value for category in Category),
    "write": (),
}
FOOL_AISS = "fool_aiss"
GOALS = (*RELATIONS, FOOL_AISS)
Goal = Annotated[str, GOALS]
Name = TypeVar("Name", bound=str)


class QuestionJson(TypedDict):
    """A `Question` in a file or a link, which may leave out what is empty or secret."""

    kind: QuestionKind
    text: str
    hypothesis: NotRequired[str]
    key: NotRequired[str | None]
    note: NotRequired[str]
    goal: NotRequired[Goal | None]


class QuestionSet(TypedDict):
    title: str
    lang: str
    measure: str
    terms: TermKind
    questions: list[QuestionJson]


class SavedSet(QuestionSet):
    format: Literal["broadly-exercise"]
    version: Literal[1]


class Handout(QuestionSet):
    """What a student is given of a set."""

    version: Literal[1]
    id: str
    practice: bool  # whether each answer stands, and is followed by the key and the explanations


@dataclass(frozen=True)
class Question:
    kind: QuestionKind
    text: str
    hypothesis: str = ""  # of a question to write: a sample answer, as secret as a key
    key: str | None = None
    note: str = ""
    goal: str | None = None  # what a written hypothesis is to do

    @property
    def is_written(self) -> bool:
        return self.kind == "write"

    def asked(self) -> QuestionJson:
        """All that a student may see before answering."""
        if self.is_written:
            return {"kind": self.kind, "text": tidied(self.text), "goal": self.goal}
        return {"kind": self.kind, "text": tidied(self.text), "hypothesis": tidied(self.hypothesis)}

    def handed_out(self, *, practice: bool, keys: bool) -> QuestionJson:
        """Notes and sample answers are only ever shown in practice."""
        told = self.asked()
        if keys and self.key:
            told["key"] = self.key
        if practice and self.note:
            told["note"] = self.note
        if practice and (hypothesis := tidied(self.hypothesis)):
            told["hypothesis"] = hypothesis
        return told

    def to_json(self) -> QuestionJson:
        return QuestionJson(
            kind=self.kind,
            text=self.text,
            hypothesis=self.hypothesis,
            key=self.key,
            note=self.note,
            goal=self.goal,
        )

    def check(self) -> None:
        check_sentence(self.text, "text")
        if not self.is_written:
            check_sentence(self.hypothesis, "hypothesis")


@dataclass(frozen=True)
class Exercise:
    title: str
    lang: str
    measure: str
    terms: TermKind
    questions: tuple[Question, ...]

    @property
    def id(self) -> str:
        """Of the questions alone: keys cannot be tried against it, and may be corrected afterwards."""
        asked = json.dumps([question.asked() for question in self.questions], sort_keys=True)
        return hashlib.sha256(asked.encode()).hexdigest()[:10]

    def to_json(self) -> SavedSet:
        return {
            "format": FORMAT,
            "version": VERSION,
            **self._with([each.to_json() for each in self.questions]),
        }

    def check(self) -> None:
        """Refuses a draft: a set may be saved with gaps, but not handed out or graded."""
        if not self.questions:
            raise InputError("The set has no questions yet.")
        for number, question in enumerate(self.questions, start=1):
            try:
                question.check()
            except InputError as error:
                raise InputError(f"Question {number}: {error}") from None
            if question.kind == "relation" and not question.key:
                raise InputError(f"Question {number} has no key.")

    def handout(self, *, practice: bool, keys: bool) -> Handout:
        questions = [question.handed_out(practice=practice, keys=keys) for question in self.questions]
        return {"version": VERSION, "id": self.id, "practice": practice, **self._with(questions)}

    def _with(self, questions: list[QuestionJson]) -> QuestionSet:
        return QuestionSet(
            title=self.title, lang=self.lang, measure=self.measure, terms=self.terms, questions=questions
        )


def exercise_of(saved: Mapping[str, Any], name: str = "The set") -> Exercise:
    if saved.get("version") != VERSION:
        raise InputError(
            f"{name} is an exercise of version {saved.get('version')!r:.20}, and this release reads "
            f"version {VERSION}. Update Broadly."
        )
    listed = saved.get("questions")
    if not isinstance(listed, list):
        raise InputError(f"{name} has no list of questions.")
    check_count(len(listed), name)
    exercise = Exercise(
        _text(saved, "title", name),
        _text(saved, "lang", name) or "en",
        measure_named(_text(saved, "measure", name) or DEFAULT_MEASURE).name,
        check_term_kind(_text(saved, "terms", name) or DEFAULT_TERMS),
        tuple(_question(each, f"{name}, question {number}") for number, each in enumerate(listed, start=1)),
    )
    size = len(exercise.title) + sum(len(q.text + q.hypothesis + q.note) for q in exercise.questions)
    if size > MAX_CHARACTERS:
        raise InputError(f"{name} has {size:,} characters, and a set takes {MAX_CHARACTERS:,}. Split it.")
    return exercise


def check_count(count: int, name: str) -> None:
    if count > MAX_QUESTIONS:
        raise InputError(f"{name} has {count:,} questions, and a set takes {MAX_QUESTIONS}. Split it.")


def _question(saved: object, where: str) -> Question:
    if not isinstance(saved, dict):
        raise InputError(f"{where} is not a JSON object.")
    named, text, hypothesis, key, note, goal = (
        _text(saved, field, where) for field in ("kind", "text", "hypothesis", "key", "note", "goal")
    )
    kind = _check_among(named, tuple(CHOICES), f"{where}: the kind")
    if kind == "write":
        _check_among(goal, GOALS, f"{where}: the goal")
        return Question(kind, text, hypothesis, None, note, goal)
    if key:
        _check_among(key, CHOICES[kind], f"{where}: the key")
    return Question(kind, text, hypothesis, key or None, note)


def _text(saved: Mapping[str, Any], field: str, where: str) -> str:
    value = saved.get(field)
    if not isinstance(value, str | None):
        raise InputError(f"{where}: {field!r} must be text.")
    return value or ""


def _check_among(value: str, allowed: tuple[Name, ...], what: str) -> Name:
    if value not in allowed:
        raise InputError(f"{what} is {value[:40]!r}, and must be one of {', '.join(allowed)}.")
    return allowed[allowed.index(value)]
