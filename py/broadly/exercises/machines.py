"""The two methods as members of the class: what each would answer to a question."""

from dataclasses import replace
from typing import Literal

from broadly.comparison import Comparison, Settings
from broadly.evaluation.systems import RELATION_OF_SIDE
from broadly.exercises.judgements import Category
from broadly.exercises.sets import Exercise, Question

Machine = Literal["aiss", "residual"]
_CATEGORY_OF_RELATION = {"h_more_general": Category.TEG, "equivalent": Category.TENG}


def aiss_choice(question: Question, settings: Settings) -> str | None:
    """As in `evaluate`, AISs takes entailment for granted, and a tie for equivalence."""
    if question.is_written:
        return None
    aiss = Comparison(question.text, question.hypothesis, settings).aiss
    if question.kind == "aiss":
        return aiss.more_general if aiss else "tie"
    return as_choice(question, RELATION_OF_SIDE[aiss.more_general]) if aiss else None


def residual_choice(question: Question, settings: Settings) -> str | None:
    if not asks_for_meaning(question):
        return None
    return as_choice(question, Comparison(question.text, question.hypothesis, settings).answer.relation)


def asks_for_meaning(question: Question) -> bool:
    """Only on these can the class be set beside the methods."""
    return question.kind in ("relation", "label")


def as_choice(question: Question, relation: str) -> str:
    return _CATEGORY_OF_RELATION.get(relation, Category.OTHER).value if question.kind == "label" else relation


def with_aiss_keys(exercise: Exercise, settings: Settings) -> Exercise:
    """Where the question is what AISs will say and the teacher gave no key, AISs gives it."""
    questions = (
        replace(each, key=aiss_choice(each, settings)) if each.kind == "aiss" and not each.key else each
        for each in exercise.questions
    )
    return replace(exercise, questions=tuple(questions))
