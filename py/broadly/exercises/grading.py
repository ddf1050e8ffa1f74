"""Hand-ins against the teacher's key: a row for each, whatever is wrong with it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from broadly.errors import InputError
from broadly.exercises.gradebook_json import (
    GradebookJson,
    HandInProblem,
    MeanScores,
    QuestionTally,
    StudentJson,
)
from broadly.exercises.hand_ins import HandIn
from broadly.exercises.judgements import Category, Judgements, Sentences, tidied
from broadly.exercises.machines import Machine, asks_for_meaning
from broadly.exercises.sets import CHOICES, Exercise, Question
from broadly.files.spreadsheet import csv_header, csv_line
from broadly.plain import plain

Answers = Sequence[str | None]
TeacherMarks = Mapping[int, Mapping[str, bool]]
"""The teacher's marks for written sentences, by the question's index. Equal sentences share a mark."""

COLUMNS = ["student", "score", "out_of", "percent", "to_mark", "problem", "source"]


@dataclass(frozen=True)
class StudentRow:
    name: str
    source: str
    answers: Answers | None  # None for a hand-in that cannot be graded
    problem: HandInProblem | None = None

    @property
    def counts(self) -> bool:
        """Whether it is part of the class's figures."""
        return self.answers is not None and not (self.problem and self.problem.kind == "duplicate")


class Mark(NamedTuple):
    # For each question; None where it has no key, or waits for the teacher.
    right: list[bool | None]
    score: int
    out_of: int
    to_mark: int


@dataclass(frozen=True)
class Gradebook:
    exercise: Exercise
    rows: list[StudentRow]
    marks: TeacherMarks = field(default_factory=dict)
    machines: Mapping[Machine, Answers] = field(default_factory=dict)

    def score(self, answers: Answers) -> Mark:
        questions = self.exercise.questions
        right = [self._is_right(index, answer) for index, answer in enumerate(answers)]
        graded = [mark for mark, each in zip(right, questions, strict=True) if each.key or each.is_written]
        return Mark(right, graded.count(True), len(graded), graded.count(None))

    def _is_right(self, index: int, answer: str | None) -> bool | None:
        question = self.exercise.questions[index]
        if question.is_written:
            return self.marks.get(index, {}).get(answer) if answer else False
        return answer == question.key if question.key else None

    @property
    def class_answers(self) -> list[Answers]:
        return [row.answers for row in self.rows if row.answers and row.counts]

    def spread(self, index: int) -> Counter[str | None]:
        return Counter(answers[index] for answers in self.class_answers)

    def beside_machines(self) -> MeanScores:
        """The mean score of the class and of each method, on the questions that the methods can answer."""
        keys = {n: q.key for n, q in enumerate(self.exercise.questions) if q.key and asks_for_meaning(q)}

        def right(answers: Answers) -> int:
            return sum(answers[index] == key for index, key in keys.items())

        scores = list(map(right, self.class_answers))
        means: MeanScores = {"out_of": len(keys), "class": fmean(scores) if scores else None}
        for name, answers in self.machines.items():
            means[name] = right(answers)
        return means

    def to_json(self) -> GradebookJson:
        return {
            "set": self.exercise.id,
            "students": [self._student(row) for row in self.rows],
            "questions": [self._question(index) for index in range(len(self.exercise.questions))],
            "beside": self.beside_machines(),
        }

    def _student(self, row: StudentRow) -> StudentJson:
        right, score, out_of, to_mark = self.score(row.answers) if row.answers else (None, None, None, None)
        return {
            "name": row.name,
            "source": row.source,
            "answers": row.answers,
            "problem": plain(row.problem) if row.problem else None,
            "right": right,
            "score": score,
            "out_of": out_of,
            "to_mark": to_mark,
        }

    def _question(self, index: int) -> QuestionTally:
        question, spread = self.exercise.questions[index], self.spread(index)
        answers = CHOICES[question.kind] or sorted(filter(None, spread))
        return {
            "key": question.key,
            "spread": [
                {"answer": each, "count": spread[each], "right": self._is_right(index, each)}
                for each in answers
            ],
            "unanswered": spread[None],
            "machines": {name: choices[index] for name, choices in self.machines.items()},
        }

    def to_csv(self) -> str:
        numbers = range(1, len(self.exercise.questions) + 1)
        columns = [*COLUMNS, *(f"q{number}_{part}" for number in numbers for part in ("answer", "points"))]
        return csv_header(columns) + "".join(csv_line(self._cells(row)) for row in self.rows)

    def _cells(self, row: StudentRow) -> Iterator[object]:
        problem = row.problem and row.problem.message
        if not row.answers:
            yield from [
                row.name,
                *[None] * 4,
                problem,
                row.source,
                *[None, None] * len(self.exercise.questions),
            ]
            return
        right, score, out_of, to_mark = self.score(row.answers)
        percent = int(100 * score / out_of + 0.5) if out_of else None  # a half goes up, as in a SCORM score
        yield from [row.name, score, out_of, percent, to_mark, problem, row.source]
        for answer, mark in zip(row.answers, right, strict=True):
            yield from [answer, None if mark is None else int(mark)]

    def judgements(self) -> tuple[list[Judgements], Judgements | None]:
        """The answers that are the paper's labels, to be merged. Pairs with a key are the gold ones."""
        asked = {n: q for n, q in enumerate(self.exercise.questions) if q.kind == "label"}
        if not asked:
            raise InputError("The set asks for none of the paper's labels, so it makes no corpus.")
        pairs = {n: Sentences(tidied(q.text), tidied(q.hypothesis)) for n, q in asked.items()}
        ids = {sentences: str(index + 1) for index, sentences in pairs.items()}

        def of(labeller: str, source: str, answers: Answers) -> Judgements:
            labels = {pair: Category(label) for n, pair in pairs.items() if (label := answers[n])}
            return Judgements(labeller or source, source, ids, labels)

        people = [of(row.name, row.source, row.answers) for row in self.rows if row.answers and row.counts]
        if not people:
            raise InputError("No hand-in answers this set, so there are no labels to merge.")
        gold = of("", "the set's keys", [question.key for question in self.exercise.questions])
        return people, gold if gold.labels else None


def grade(
    exercise: Exercise,
    hand_ins: Sequence[HandIn],
    marks: TeacherMarks | None = None,
    machines: Mapping[Machine, Answers] | None = None,
) -> Gradebook:
    exercise.check()
    identity = exercise.id
    rows = _with_repeats_named([_row(hand_in, identity, exercise.questions) for hand_in in hand_ins])
    rows.sort(key=lambda row: (row.answers is None, not row.name, row.name.casefold()))
    return Gradebook(exercise, rows, marks or {}, machines or {})


def _row(hand_in: HandIn, identity: str, questions: Sequence[Question]) -> StudentRow:
    row = StudentRow(hand_in.name, hand_in.source, None)
    if hand_in.damage:
        return replace(row, problem=HandInProblem("damaged", f"Damaged. {hand_in.damage}"))
    if hand_in.exercise != identity:
        message = f"From another set: it answers {hand_in.exercise!r:.20}, and this is {identity!r}."
        return replace(row, problem=HandInProblem("other-set", message))
    try:
        answers = [_answer(*each) for each in zip(questions, hand_in.answers, strict=True)]
    except ValueError:
        return replace(
            row, problem=HandInProblem("damaged", "Damaged. Its answers do not fit the questions.")
        )
    return replace(
        row, answers=answers, problem=None if row.name else HandInProblem("nameless", "It has no name.")
    )


def _answer(question: Question, given: str | int | None) -> str | None:
    choices = CHOICES[question.kind]
    if not given:
        return None
    if isinstance(given, int) and 1 <= given <= len(choices):
        return choices[given - 1]
    if isinstance(given, str) and (question.is_written or given in choices):
        return tidied(given) or None
    raise ValueError(given)


def _with_repeats_named(rows: list[StudentRow]) -> list[StudentRow]:
    """Other answers under one name may be a second try or a namesake's, so the teacher is left to choose."""
    by_name: dict[str, list[int]] = {}
    for index, row in enumerate(rows):
        if row.name and row.answers:
            by_name.setdefault(row.name.casefold(), []).append(index)
    named = rows.copy()
    for indices in by_name.values():
        for index in indices:
            row = rows[index]
            first = next(each for each in indices if rows[each].answers == row.answers)
            other = next((rows[each] for each in indices if rows[each].answers != row.answers), None)
            if first != index:
                message = f"A duplicate of {rows[first].source}, so the class's figures count it once."
                named[index] = replace(row, problem=HandInProblem("duplicate", message))
            elif other:
                message = f"{other.source} has the same name and other answers. Both are graded."
                named[index] = replace(row, problem=HandInProblem("same-name", message))
    return named
