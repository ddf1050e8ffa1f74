"""Every figure of a report as one long CSV, from which the results page and the README are written."""

import csv
import io
from collections.abc import Iterable, Iterator

from broadly.evaluation.tasks import TaskResult
from broadly.language import model_id
from broadly.version import __version__
from tasks.report.measuring import Measured, Validated

FILE = "docs/results/figures.csv"
HEADER = ("set", "task", "system", "metric", "value")
# The further systems see only the pairs that entail, which is all that these tasks take.
ON_ENTAILMENTS = ("direction", "equal-length", "generality")

SheetFigures = dict[tuple[str, ...], str]  # a value as it is written, by the other four columns
SheetLine = tuple[str, str, str, float | str | None]  # the columns after the set


def as_csv(results: Iterable[Measured]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(HEADER)
    for measured in results:
        figures = {(task, system, metric): value for task, system, metric, value in _entries(measured)}
        writer.writerows(
            (measured.set.name, *key, f"{value:.6f}" if isinstance(value, float) else value)
            for key, value in figures.items()
            if value is not None
        )
    return text.getvalue()


def from_csv(text: str) -> SheetFigures:
    _, *rows = csv.reader(text.splitlines())
    return {tuple(key): value for *key, value in rows}


def _entries(measured: Measured) -> Iterator[SheetLine]:
    yield "", "", "version", __version__
    yield "", "", "model", model_id()
    yield "", "", "table", measured.table
    yield "", "", "pairs", measured.pairs
    yield "", "", "rows-left-out", measured.left_out.failed + measured.left_out.unlabelled
    yield "", "", "unknown-tokens", measured.unknown_tokens
    further = (task for name, task in measured.variants.items() if name in ON_ENTAILMENTS)
    for task in (*measured.tasks.values(), *further):
        yield from _of_task(task)
    if measured.validated:
        yield from _of_validation(measured.validated)
    yield from (("ranking", title, "auc", auc) for title, auc in measured.auc.items())
    if words := measured.words:
        yield "word-direction", "", "pairs", words.pairs
        for title, direction in words.directions.items():
            yield "word-direction", title, "accuracy", direction.right
            yield "word-direction", title, "undecided", direction.undecided
        yield from (("word-ranking", title, "auc", auc) for title, auc in words.auc.items())


def _of_task(task: TaskResult) -> Iterator[SheetLine]:
    yield task.name, "", "pairs", task.pairs
    for name, system in task.systems.items():
        yield task.name, name, "accuracy", system.accuracy
        yield task.name, name, "low", system.interval[0]
        yield task.name, name, "high", system.interval[1]
        if task.name == "generality":  # the paper's figures 4 and 5
            for label, each in system.classes.items():
                yield task.name, name, f"precision:{label}", each.precision
    if task.clear:
        yield task.name, "clear", "coverage", task.clear.coverage
        yield task.name, "clear", "accuracy", task.clear.accuracy


def _of_validation(validated: Validated) -> Iterator[SheetLine]:
    yield "validation", "", "pairs", validated.table.pairs
    for name, run in validated.table.runs.items():
        for metric in ("precision", "recall", "f", "accuracy", "z"):
            yield "validation", name, metric, getattr(run, metric)
    for each in validated.table.agreement:
        yield "validation", "+".join(each.voters), "kappa", each.kappa
    for name, gain in validated.information_gain.items():
        yield "validation", name, "information-gain", gain
