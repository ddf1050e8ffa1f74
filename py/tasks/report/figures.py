"""The papers' figures, rerun: AISs on SICK, by measure, terms and language, and validation's Table 1."""

from collections.abc import Mapping
from typing import NamedTuple

from broadly.evaluation import formats
from broadly.evaluation.tasks import TaskResult
from broadly.methods.measures import MEASURES
from broadly.validation.voting import RUNS
from tasks.papers import Chart, Papers, TableOne, TableOneRow
from tasks.report.measuring import Measured, Validated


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


def papers(results: Mapping[str, Measured]) -> Papers:
    charts = {name: _chart(figure, results) for name, figure in FIGURES.items()}
    return Papers(
        summary=_aiss_summary(results),
        charts={name: chart for name, chart in charts.items() if chart},
        table_one=_table_one(results["en-ave"]) if "en-ave" in results else None,
        f_on_yes={
            each.set.title: {run["title"]: run["f"] for run in _runs(each.validated)}
            for each in results.values()
            if each.validated
        },
    )


def _chart(figure: Figure, results: Mapping[str, Measured]) -> Chart | None:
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
    chance = _chance(figure, next(iter(tasks.values())))
    return Chart(title=figure.title, labels=labels, series=series, chance=chance)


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


def _runs(validated: Validated) -> list[TableOneRow]:
    """The paper's own, and the baseline."""
    runs = (validated.table.runs[name] for name in [*RUNS, "always-yes"])
    return [TableOneRow(title=run.title, precision=run.precision, recall=run.recall, f=run.f) for run in runs]


def _table_one(measured: Measured) -> TableOne | None:
    if measured.validated is None:
        return None
    table = measured.validated.table
    return TableOne(set=measured.set.title, pairs=table.pairs, yes=table.yes, runs=_runs(measured.validated))


def _aiss_summary(results: Mapping[str, Measured]) -> str | None:
    tasks = results["en-sick"].tasks if "en-sick" in results else {}
    if not {"direction", "generality"} <= tasks.keys():
        return None
    direction, generality = tasks["direction"].systems, tasks["generality"].systems
    return (
        "With the paper's best setting (Braun-Blanquet, units), AISs finds the general side of "
        f"{direction['aiss'].accuracy:.0%} of English SICK's one-way entailments, where picking the shorter "
        f"side finds {direction['shorter'].accuracy:.0%}. On the paper's own task, generality or paraphrase, "
        f"its accuracy is {formats.figure(generality['aiss'].accuracy)}, where always giving the "
        f"commoner class scores {formats.figure(generality['majority'].accuracy)}."
    )
