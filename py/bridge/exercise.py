"""Set an exercise: opening one, what the methods make of its questions, and handing it out."""

from collections.abc import Generator
from functools import lru_cache
from pathlib import Path

from bridge.answer import by_model
from bridge.calls import Upload, page_call
from bridge.pair_files import Opened, ReadingRemarks, notes_of, pairs_of
from bridge.progress import report_progress
from bridge.settings import chosen
from broadly.comparison import Settings
from broadly.errors import InputError
from broadly.exercises import publishing
from broadly.exercises.machines import aiss_choice, as_choice, asks_for_meaning, with_aiss_keys
from broadly.exercises.opening import questions_in, ready_sets, saved_set, text_of
from broadly.exercises.sets import FORMAT, Exercise, Handout, Question, QuestionJson, SavedSet, exercise_of
from broadly.methods.terms import TermKind

# The editor asks again at each change, and most questions stay as they were.
_relations: dict[tuple[str, str, str], str | None] = {}


class ReadQuestions(ReadingRemarks):
    questions: list[QuestionJson]


@page_call
def ready(lang: str) -> list[SavedSet]:
    return [exercise.to_json() for exercise in ready_sets(lang)]


@page_call
def saved(file: Upload) -> SavedSet | None:
    """None for a file of another kind, which may hold pairs."""
    content, name = Path(file).read_bytes(), Path(file).name
    exercise = (
        saved_set(text_of(content, name), name) if FORMAT.encode() in content.replace(b"\0", b"") else None
    )
    return exercise.to_json() if exercise else None


@page_call
def questions(opened: Opened) -> ReadQuestions:
    file = pairs_of(opened)
    found, left_out = questions_in(file)
    return {"questions": [each.to_json() for each in found], "left_out": left_out, "notes": notes_of(file)}


@page_call
def identity(exercise: SavedSet) -> str:
    return exercise_of(exercise).id


@page_call
def by_aiss(exercise: SavedSet) -> list[str | None]:
    """Its answer to each question; None where it has none, or the question is unfinished."""
    read = exercise_of(exercise)
    return [_by_aiss(question, read.lang, read.measure, read.terms) for question in read.questions]


@lru_cache(maxsize=2048)
def _by_aiss(question: Question, lang: str, measure: str, terms: TermKind) -> str | None:
    settings = chosen({"lang": lang, "table": None, "measure": measure, "terms": terms})
    return aiss_choice(question, settings) if _is_finished(question) else None


@page_call
def by_residual(exercise: SavedSet) -> Generator[None, None, list[str | None]]:
    """The same for the residual, in the Python that holds the model."""
    read = exercise_of(exercise)
    choices: list[str | None] = []
    for question in read.questions:
        pair = (question.text, question.hypothesis, read.lang)
        asked = asks_for_meaning(question) and _is_finished(question)
        if asked and pair not in _relations:
            report_progress("Asking the residual", len(choices), len(read.questions))
            answered = yield from by_model(*pair)
            _relations[pair] = answered["answer"]["relation"] if answered else None
        relation = _relations[pair] if asked else None
        choices.append(relation and as_choice(question, relation))
    return choices


@page_call
def address(exercise: SavedSet, page: str, practice: bool, embed: bool) -> str:
    return publishing.address_of(keyed(exercise), page, practice=practice, embed=embed)


@page_call
def handout(exercise: SavedSet, practice: bool, scorm: bool) -> Handout:
    """For a page of its own. A platform is sent the score, so its package has the key either way."""
    read = keyed(exercise)
    if scorm:
        publishing.check_resumable(read)
    return read.handout(practice=practice, keys=practice or scorm)


@page_call
def scorm_package(exercise: SavedSet, page: Upload) -> bytes:
    return publishing.scorm_package(exercise_of(exercise), Path(page).read_bytes())


def keyed(exercise: SavedSet) -> Exercise:
    read = exercise_of(exercise)
    read.check()
    return with_aiss_keys(read, _settings(read))


def _settings(exercise: Exercise) -> Settings:
    return chosen(
        {"lang": exercise.lang, "table": None, "measure": exercise.measure, "terms": exercise.terms}
    )


def _is_finished(question: Question) -> bool:
    try:
        question.check()
    except InputError:
        return False
    return True
