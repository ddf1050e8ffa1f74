"""One labelled file, evaluated: what `broadly evaluate` prints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from broadly.comparison import Comparison, Settings
from broadly.evaluation.examples import LeftOut, labelled
from broadly.evaluation.scoring import score
from broadly.evaluation.systems import ENTAILING, STANDARD, System, words_of
from broadly.evaluation.table_one import TableOne, table_one
from broadly.evaluation.tasks import TaskResult, evaluate
from broadly.files import Label, PairFile
from broadly.methods.baselines import BASELINES

# What stands in Table 1 beside the paper's own runs.
OTHER_RUNS = {**{name: baseline.title for name, baseline in BASELINES.items()}, "answer": "The answer"}


@dataclass(frozen=True)
class FileEvaluation:
    file: str
    pairs: int
    left_out: LeftOut
    tasks: list[TaskResult]
    validation: TableOne | None  # None if the settings have no validator
    signature: str


def evaluate_file(
    file: PairFile,
    settings: Settings,
    systems: Sequence[System] = STANDARD,
    progress: Callable[[float], None] = lambda done: None,
) -> FileEvaluation:
    left_out, rows, says = LeftOut(), [], []
    for comparison, label, reverse in labelled(file, settings, left_out):
        rows.append(score(comparison, label, reverse, systems))
        if comparison.validation:
            says.append(comparison.validation.runs | other_runs(comparison))
        progress(len(rows) / len(file))
    entails = [row["label"] == Label.ENTAILMENT for row in rows]
    validation = table_one(entails, says, OTHER_RUNS) if says else None
    return FileEvaluation(
        file.name, len(rows), left_out, evaluate(rows, systems), validation, settings.signature
    )


def other_runs(comparison: Comparison) -> dict[str, bool]:
    t, h = words_of(comparison)
    language = comparison.settings.language
    says = {name: (each.score(t, h, language) or 0) > each.threshold for name, each in BASELINES.items()}
    return {**says, "answer": comparison.answer.relation in ENTAILING}
