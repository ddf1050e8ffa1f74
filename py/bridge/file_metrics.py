"""A run against its labels: metrics and slices, the rows behind each figure, tests and exports."""

import json
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple, TypedDict

from bridge.calls import page_call
from bridge.file import KeptRun, kept_rows
from bridge.pair_files import Opened, Spelling, listed_file, listed_pairs, spellings
from bridge.settings import PageSettings, chosen
from broadly.errors import InputError
from broadly.evaluation import exhibits
from broadly.evaluation.agreement import PairedTest, paired_test
from broadly.evaluation.formats import FORMATS
from broadly.evaluation.metrics import Outcome
from broadly.evaluation.predictions import Predictions, has_few_values, slices_of
from broadly.evaluation.records import QUICK_SYSTEMS
from broadly.evaluation.scoring import mirrored
from broadly.evaluation.systems import ANSWER, MARGIN
from broadly.evaluation.tasks import Entrant, Judged, TaskResult, judge, main_task
from broadly.plain import Plain, plain

MAX_SLICES = 100  # the page holds every slice's figures for every system
FIRST_CODE = ord("0")


class MetricsRequest(TypedDict):
    run: KeptRun
    rows: int  # how many, from the first
    systems: list[str]  # columns of predictions
    meanings: dict[str, str]
    by: str | None


class CodedOutcomes(TypedDict):
    """A system's outcomes: a character for each row, counted from FIRST_CODE, that points into `kinds`."""

    kinds: list[Outcome]
    codes: str


class OtherColumn(TypedDict):
    title: str
    slices: bool  # whether it has few enough values to slice by


class PredictionColumn(TypedDict):
    title: str
    name: str | None  # of its system, once all its predictions are understood
    problem: str | None
    meanings: list[Spelling]


class TaskFigures(TypedDict):
    """One task, on the whole file or on the slice that has `value`."""

    result: Plain[TaskResult]
    value: str | None
    places: list[int]  # of its rows, in the file
    outcomes: dict[str, CodedOutcomes]


class SlicedTask(TaskFigures):
    slices: list[TaskFigures]
    of_aiss: bool  # one sentence is known to follow from the other, as AISs takes for granted
    both_orders: bool


class FileMetrics(TypedDict):
    tasks: list[SlicedTask]
    main: str | None
    by: str | None
    columns: list[PredictionColumn]


Exhibit = Literal["accuracy", "measures", "slices", "confusion"]


class _Judging(NamedTuple):
    judged: list[Judged]
    places: list[int]  # of the judged rows, in the file
    slices: dict[str, list[int]]
    columns_told: list[PredictionColumn]


@page_call
def columns(opened: Opened) -> list[OtherColumn]:
    pairs = listed_pairs(opened)
    titles = listed_file(opened).other_columns
    return [{"title": title, "slices": has_few_values(pairs, title, MAX_SLICES)} for title in titles]


@page_call
def metrics(request: MetricsRequest) -> FileMetrics:
    judged, places, slices, columns_told = _judging(json.dumps(request))

    def figures(task: Judged, value: str | None = None) -> TaskFigures:
        return {
            "result": task.result.to_json(),
            "value": value,
            "places": [places[at] for at in task.places],
            "outcomes": {name: _coded(each) for name, each in task.outcomes.items()},
        }

    def sliced(whole: Judged) -> SlicedTask:
        return {
            **figures(whole),
            "slices": [figures(part, value) for value, part in _parts(whole, slices).items()],
            "of_aiss": not whole.task.all_pairs,
            "both_orders": whole.task.both_orders,
        }

    main = main_task(judged)
    tasks = [sliced(task) for task in judged]
    return {
        "tasks": tasks,
        "main": main.task.name if main else None,
        "by": request["by"],
        "columns": columns_told,
    }


@page_call
def test(first: CodedOutcomes, second: CodedOutcomes) -> Plain[PairedTest]:
    return plain(paired_test(_decoded(first), _decoded(second)))


@page_call
def export(
    request: MetricsRequest,
    settings: PageSettings,
    *,
    task: str,
    value: str | None,
    exhibit: Exhibit,
    systems: list[str],
    form: Literal["csv", "markdown", "latex", "svg"],
) -> str:
    """One table or chart, of the slice with that value or of the whole file."""
    judged, _, slices, _ = _judging(json.dumps(request))
    whole = next(each for each in judged if each.task.name == task)
    parts = {name: part.result for name, part in _parts(whole, slices).items()}
    result, where = whole.result, request["run"]["opened"]["file"].rpartition("/")[2]
    if value is not None:
        result, where = parts[value], f"{where}, where {request['by']} is {value}"
    sheet = {
        "accuracy": lambda: exhibits.accuracies(result, systems, where),
        "measures": lambda: exhibits.measures(result, where),
        "slices": lambda: exhibits.by_slice(whole.result, parts, systems, request["by"] or ""),
        "confusion": lambda: exhibits.confusion(result, systems[0], where),
    }[exhibit]()
    signature = chosen(settings).signature
    return exhibits.chart(sheet, result, signature) if form == "svg" else FORMATS[form](sheet, signature)


@lru_cache(maxsize=1)
def _judging(asked: str) -> _Judging:
    request: MetricsRequest = json.loads(asked)
    predictions, columns_told = _predictions(request)
    rows, places, values = [], [], []
    for place, (pair, _, quick, answered) in enumerate(islice(kept_rows(request["run"]), request["rows"])):
        if quick and pair.label:
            relations = quick.relations | (answered.relations if answered else {})
            relations |= {column.name: column.verdict(pair) for column in predictions}
            clear = answered is not None and answered.certainty == "clear"
            rows.append(mirrored(pair.label, pair.reverse, relations, quick.equal_length, clear))
            places.append(place)
            values += [pair.other(request["by"])] if request["by"] else []
    ours = [ANSWER, MARGIN] if request["run"]["answers"] else []
    systems: list[Entrant] = [*predictions, *ours, *QUICK_SYSTEMS]
    return _Judging(judge(rows, systems), places, slices_of(values), columns_told)


def _predictions(request: MetricsRequest) -> tuple[list[Predictions], list[PredictionColumn]]:
    """Those that are understood, and what to tell the user of each column."""
    understood = []
    told: list[PredictionColumn] = []
    for title in request["systems"]:
        try:
            column = Predictions.of(listed_file(request["run"]["opened"]), title, request["meanings"])
        except InputError as error:
            told.append({"title": title, "name": None, "problem": str(error), "meanings": []})
            continue
        understood += [] if column.unknown else [column]
        name = None if column.unknown else column.name
        told.append({"title": title, "name": name, "problem": None, "meanings": spellings(column.meanings)})
    return understood, told


def _parts(task: Judged, slices: dict[str, list[int]]) -> dict[str, Judged]:
    return {value: part for value, places in slices.items() if (part := task.within(places))}


def _coded(outcomes: list[Outcome]) -> CodedOutcomes:
    code = {kind: chr(FIRST_CODE + at) for at, kind in enumerate(dict.fromkeys(outcomes))}
    return {"kinds": list(code), "codes": "".join(map(code.__getitem__, outcomes))}


def _decoded(coded: CodedOutcomes) -> list[Outcome]:
    kinds = [tuple((right, given) for right, given in kind) for kind in coded["kinds"]]
    return [kinds[ord(code) - FIRST_CODE] for code in coded["codes"]]
