"""One labelled file, evaluated: what `broadly evaluate` prints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from broadly.comparison import Comparison, Settings
from broadly.evaluation.agreement import PairedTest
from broadly.evaluation.examples import LeftOut, labelled_rows
from broadly.evaluation.predictions import Predictions, slices_of
from broadly.evaluation.questions import label_of
from broadly.evaluation.scoring import score
from broadly.evaluation.systems import ANSWER, STANDARD, System
from broadly.evaluation.table_one import TableOne, table_one
from broadly.evaluation.tasks import Entrant, Judged, TaskResult, judge, main_task
from broadly.files import Label, Pair, PairFile
from broadly.methods.baselines import BASELINES

# What stands in Table 1 beside the paper's own runs.
OTHER_RUNS = {**{name: baseline.title for name, baseline in BASELINES.items()}, "answer": "The answer"}


class Study(NamedTuple):
    """What is asked of a file. Without the answer among the systems, validation is left out too."""

    systems: Sequence[Entrant] = STANDARD
    by: str | None = None  # the title of a column to slice by
    tested: Sequence[tuple[str, str]] = ()  # names of systems
    list_rows: bool = False  # those on which the tested systems differ


@dataclass(frozen=True)
class Difference:
    id: str
    line: int
    text: str
    hypothesis: str
    label: str
    first: str
    second: str


@dataclass(frozen=True)
class Tested(PairedTest):
    task: str
    first: str
    second: str
    rows: list[Difference]


@dataclass(frozen=True)
class Figures:
    """Of a whole file, or of one slice."""

    pairs: int
    tasks: list[TaskResult]
    tests: list[Tested]
    validation: TableOne | None  # None if the settings have no validator


@dataclass(frozen=True)
class FileEvaluation(Figures):
    file: str
    left_out: LeftOut
    main_task: str | None
    by: str | None
    slices: dict[str, Figures]
    signature: str

    def slices_of(self, task: TaskResult) -> dict[str, TaskResult]:
        slices = self.slices.items()
        return {value: each for value, part in slices for each in part.tasks if each.name == task.name}


def evaluate_file(
    file: PairFile,
    settings: Settings,
    study: Study,
    progress: Callable[[float], None] = lambda done: None,
) -> FileEvaluation:
    methods = [system for system in study.systems if isinstance(system, System)]
    columns = [system for system in study.systems if isinstance(system, Predictions)]
    left_out, rows, says, values = LeftOut(), [], [], []
    listed: list[Pair] = []
    for pair, (comparison, label, reverse) in labelled_rows(file, settings, left_out):
        rows.append(score(comparison, label, reverse, methods))
        rows[-1]["relations"] |= {column.name: column.verdict(pair) for column in columns}
        if ANSWER in methods and comparison.validation:
            says.append(comparison.validation.runs | other_runs(comparison))
        if study.by:
            values.append(pair.other(study.by))
        if study.list_rows:
            listed.append(pair)
        progress(len(rows) / len(file))
    judged = judge(rows, study.systems)

    def figures(places: Sequence[int], pairs: Sequence[Pair] = ()) -> Figures:
        tasks = [part for each in judged if (part := each.within(places))]
        tests = [
            _tested(task, *names, pairs)
            for task in tasks
            for names in study.tested
            if set(names) <= task.outcomes.keys()
        ]
        entails = [rows[place]["label"] == Label.ENTAILMENT for place in places]
        validation = table_one(entails, [says[place] for place in places], OTHER_RUNS) if says else None
        return Figures(len(places), [task.result for task in tasks], tests, validation)

    main = main_task(judged)
    return FileEvaluation(
        **vars(figures(range(len(rows)), listed)),
        file=file.name,
        left_out=left_out,
        main_task=main.task.name if main else None,
        by=study.by,
        slices={value: figures(places) for value, places in slices_of(values).items()},
        signature=settings.signature,
    )


def _tested(task: Judged, first: str, second: str, pairs: Sequence[Pair]) -> Tested:
    rows = []
    for place, one, other in task.differing(first, second) if pairs else ():
        pair, (label, given), (_, other_given) = pairs[place], one[0], other[0]
        rows.append(Difference(pair.id, pair.line, pair.text, pair.hypothesis, label, given, other_given))
    return Tested(
        **vars(task.test(first, second)), task=task.task.name, first=first, second=second, rows=rows
    )


def other_runs(comparison: Comparison) -> dict[str, bool]:
    t, h = comparison.words
    language = comparison.settings.language
    says = {name: (each.score(t, h, language) or 0) > each.threshold for name, each in BASELINES.items()}
    return {**says, "answer": label_of(comparison.answer.relation) == Label.ENTAILMENT}
