"""Grade and merge: whatever a class handed in, sorted by kind, then as a gradebook or a corpus."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypedDict

from bridge.calls import Upload, page_call
from bridge.exercise import keyed
from bridge.pair_files import notes_of, pairs_in
from broadly.errors import InputError
from broadly.exercises.corpus import CorpusReport, as_csv, report_json
from broadly.exercises.gradebook_json import GradebookJson
from broadly.exercises.grading import Answers, Gradebook, grade
from broadly.exercises.hand_ins import OPENING, HandIn, hand_ins_in
from broadly.exercises.judgements import Judgements, judgements_in
from broadly.exercises.machines import Machine
from broadly.exercises.merging import merge
from broadly.exercises.opening import saved_set, text_of
from broadly.exercises.sets import FORMAT, SavedSet
from broadly.files.notes import Note
from broadly.plain import Plain, plain


class SortedFiles(TypedDict):
    sets: dict[str, SavedSet]  # by id
    labels: list[int]  # the places of the files of labels
    notes: list[Plain[Note]]
    hand_ins: list[Plain[HandIn]]


class Grades(GradebookJson):
    csv: str


class MergeRules(TypedDict):
    min_gold_accuracy: float
    min_votes: int


class MergedCorpus(CorpusReport):
    csv: str


WrittenMarks = dict[str, dict[str, bool]]  # by the question's index, then by the sentence


@page_call
def sort(files: list[Upload]) -> SortedFiles:
    """Each file is a set, someone's labels, or hand-ins. What is none of them is a damaged hand-in."""
    sets, labels, notes = {}, [], []
    hand_ins: list[HandIn] = []
    for index, file in enumerate(files):
        name, content = Path(file).name, Path(file).read_bytes()
        found = hand_ins_in(content, name)
        try:
            if f'"{FORMAT}"'.encode() in content and (exercise := saved_set(text_of(content, name), name)):
                sets[exercise.id] = exercise.to_json()
            elif len(found) > 1 or not found[0].damage or found[0].source != name or OPENING.search(content):
                hand_ins += found
            else:
                pairs = pairs_in(file)
                judgements_in(pairs)
                labels.append(index)
                notes += notes_of(pairs)
        except InputError as error:
            hand_ins.append(HandIn(name, damage=f"It is not a hand-in, a set or a file of labels. {error}"))
    return {"sets": sets, "labels": labels, "notes": notes, "hand_ins": [plain(each) for each in hand_ins]}


@page_call
def gradebook(
    exercise: SavedSet,
    hand_ins: list[Plain[HandIn]],
    marks: WrittenMarks,
    machines: Mapping[Machine, Answers],
) -> Grades:
    book = _graded(exercise, hand_ins, marks, machines)
    return {**book.to_json(), "csv": book.to_csv()}


@page_call
def corpus_of_hand_ins(exercise: SavedSet, hand_ins: list[Plain[HandIn]], rules: MergeRules) -> MergedCorpus:
    return _merged(*_graded(exercise, hand_ins, {}, {}).judgements(), rules)


@page_call
def corpus_of_files(files: list[Upload], gold: Upload | None, rules: MergeRules) -> MergedCorpus:
    return _merged([_labels(file) for file in files], _labels(gold) if gold else None, rules)


def _graded(
    exercise: SavedSet,
    hand_ins: list[Plain[HandIn]],
    marks: WrittenMarks,
    machines: Mapping[Machine, Answers],
) -> Gradebook:
    by_index = {int(index): each for index, each in marks.items()}
    return grade(keyed(exercise), [HandIn(**each) for each in hand_ins], by_index, machines)


def _labels(file: Upload) -> Judgements:
    return judgements_in(pairs_in(file))


def _merged(people: list[Judgements], gold: Judgements | None, rules: MergeRules) -> MergedCorpus:
    corpus = merge(people, gold, **rules)
    return {**report_json(corpus), "csv": as_csv(corpus)}
