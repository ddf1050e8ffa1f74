"""The paper's figures on SICK: eight measures, words against units, English against Portuguese."""

from collections.abc import Mapping
from typing import NamedTuple

from broadly.evaluation.tasks import TaskResult
from broadly.methods.measures import MEASURES
from tasks.report.charts import bar_chart
from tasks.report.measuring import Measured


class Figure(NamedTuple):
    title: str
    task: str
    series: Mapping[str, tuple[str, str]]  # by name: the set, and the terms
    precision_of: str | None = None  # a class; otherwise the bars are accuracies


_TERMS = {"Words": ("en-sick", "words"), "Units": ("en-sick", "units")}
_LANGUAGES = {"English": ("en-sick", "units"), "Portuguese": ("pt-sick", "units")}
FIGURES = {
    "direction": Figure("Direction on SICK: accuracy of AISs", "direction", _TERMS),
    "generality": Figure("Generality or paraphrase on SICK: accuracy of AISs", "generality", _TERMS),
    "precision_generality": Figure(
        "Precision of AISs on generality (TEG)", "generality", _TERMS, "generality"
    ),
    "precision_paraphrase": Figure(
        "Precision of AISs on paraphrase (TEnG)", "generality", _TERMS, "paraphrase"
    ),
    "languages_generality": Figure(
        "Generality or paraphrase in two languages: accuracy of AISs with units", "generality", _LANGUAGES
    ),
    "languages_direction": Figure(
        "Direction in two languages: accuracy of AISs with units", "direction", _LANGUAGES
    ),
}


def draw(figure: Figure, results: Mapping[str, Measured]) -> str | None:
    """None if the folder lacks what it shows."""
    if not all(
        name in results and figure.task in results[name].variants for name, _ in figure.series.values()
    ):
        return None
    tasks = {title: results[name].variants[figure.task] for title, (name, _) in figure.series.items()}
    series = {
        title: [_value(figure, tasks[title], f"aiss:{measure}:{terms}") for measure in MEASURES]
        for title, (_, terms) in figure.series.items()
    }
    labels = [measure.title for measure in MEASURES.values()]
    return bar_chart(figure.title, labels, series, _chance(figure, next(iter(tasks.values()))))


def _value(figure: Figure, task: TaskResult, system: str) -> float:
    metrics = task.systems[system]
    return metrics.classes[figure.precision_of].precision if figure.precision_of else metrics.accuracy


def _chance(figure: Figure, task: TaskResult) -> float:
    """The majority class's accuracy, or for a precision, that class's share of the pairs."""
    majority = task.systems["majority"]
    return (
        majority.classes[figure.precision_of].support / task.pairs
        if figure.precision_of
        else majority.accuracy
    )
