"""Where a set's questions come from: a saved set, any file of pairs, or the sets that a language ships."""

import json
from typing import Any

from broadly.answer.result import RELATIONS
from broadly.decoding import encoding_of
from broadly.errors import InputError
from broadly.exercises.sets import FORMAT, VERSION, Exercise, Question, check_count, exercise_of
from broadly.files import Pair, PairFile
from broadly.files.grid import fold
from broadly.files.labels import relation_of
from broadly.language import DATA

READY_FILE = "exercises.json"
NOTE_TITLES = frozenset(
    fold(title)
    for title in "note notes comment feedback explanation nota notas notiz anmerkung opmerking".split()  # noqa: SIM905
)


def text_of(content: bytes, name: str) -> str:
    try:
        return content.decode("utf_8_sig")
    except UnicodeDecodeError:
        return content.decode(encoding_of(content, name))


def object_in(text: str) -> dict[str, Any] | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def saved_set(text: str, name: str) -> Exercise | None:
    """None for a file of another kind."""
    saved = object_in(text)
    if saved is None and f'"{FORMAT}"' in text:
        raise InputError(f"{name} is a saved set that was cut short or changed: it is no longer JSON.")
    return exercise_of(saved, name) if saved and saved.get("format") == FORMAT else None


def questions_in(file: PairFile) -> tuple[list[Question], list[str]]:
    """A question for each good row, and why each other row was left out."""
    check_count(len(file), file.name)
    questions, left_out = [], []
    notes = next((title for title in file.other_columns if fold(title) in NOTE_TITLES), "")
    for pair in file:
        if pair.error:
            left_out.append(f"Line {pair.line}: {pair.error}")
        else:
            questions.append(Question("relation", pair.text, pair.hypothesis, _key(pair), pair.other(notes)))
    if not questions:
        raise InputError(f"{file.name} has no pair to ask about. {left_out[0]}")
    return questions, left_out


def _key(pair: Pair) -> str | None:
    """A label such as "entailment" leaves two relations open, and the teacher chooses."""
    relation = relation_of(pair.label, pair.reverse) if pair.label else None
    return relation if relation in RELATIONS else None


def ready_sets(lang: str) -> list[Exercise]:
    path = DATA / lang / READY_FILE
    sets = json.loads(path.read_bytes())["sets"] if path.exists() else []
    return [exercise_of({"version": VERSION, "lang": lang, **each}) for each in sets]
