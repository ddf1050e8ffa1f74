"""Write a measure: a student's code beside the eight measures, on the pair and on the loaded file."""

import io
from collections import Counter
from contextlib import redirect_stdout
from typing import NotRequired, TypedDict

from bridge import report_progress
from bridge.calls import page_call
from bridge.pair_files import Opened, listed_pairs
from bridge.settings import PageSettings, chosen
from broadly.comparison import Comparison, Settings
from broadly.errors import InputError
from broadly.evaluation.scoring import mirrored
from broadly.evaluation.systems import BASELINES, aiss_under
from broadly.evaluation.tasks import evaluate
from broadly.files.results import results_of
from broadly.methods.aiss import AissVerdict
from broadly.methods.measures import MEASURES, Measure
from broadly.methods.written import CodeError, written_measure

MAX_PRINTED = 2_000


class _FirstCharacters(io.StringIO):
    """A `print` in a measure runs for every pair of terms, and may be in an endless loop."""

    def write(self, text: str) -> int:
        super().write(text[: MAX_PRINTED - self.tell()])
        return len(text)


class TitledVerdict(AissVerdict):
    title: str


class MeasuresOnPair(TypedDict):
    problem: str | None
    verdicts: list[TitledVerdict]  # the student's first
    agreeing: int  # how many of the others name the same side


class MeasureRecord(TypedDict):
    title: str
    baseline: bool
    chooses_h: int
    as_yours: int
    right: int


class MeasuresOnFile(TypedDict):
    pairs: int
    one_way: int
    rows: list[MeasureRecord]  # the student's first


class CodeFault(TypedDict):
    message: str
    line: int | None


class MeasureTrial(TypedDict):
    printed: str
    error: NotRequired[CodeFault]
    pair: NotRequired[MeasuresOnPair]
    file: NotRequired[MeasuresOnFile | None]


@page_call
def run(code: str, text: str, hypothesis: str, settings: PageSettings, opened: Opened | None) -> MeasureTrial:
    scoring = chosen(settings)
    with redirect_stdout(_FirstCharacters()) as printed:
        try:
            measures = [written_measure(code), *MEASURES.values()]
            pair = _on_pair(text, hypothesis, scoring, measures)
            file = _on_file(opened, scoring, measures) if opened else None
        except CodeError as error:
            return {"error": {"message": str(error), "line": error.line}, "printed": printed.getvalue()}
    return {"pair": pair, "file": file, "printed": printed.getvalue()}


def _on_pair(text: str, hypothesis: str, settings: Settings, measures: list[Measure]) -> MeasuresOnPair:
    try:
        aiss = Comparison(text, hypothesis, settings).aiss
    except InputError as error:
        return {"problem": str(error), "verdicts": [], "agreeing": 0}
    if aiss is None:
        problem = "The table knows no term of one of the sentences, so there is nothing to measure."
        return {"problem": problem, "verdicts": [], "agreeing": 0}
    verdicts: list[TitledVerdict] = [{"title": each.title, **aiss.under(each).verdict} for each in measures]
    yours, *others = (verdict["more_general"] for verdict in verdicts)
    return {"problem": None, "verdicts": verdicts, "agreeing": others.count(yours)}


def _on_file(opened: Opened, settings: Settings, measures: list[Measure]) -> MeasuresOnFile:
    systems = [*map(aiss_under, measures), *BASELINES]
    titles = [measure.title for measure in measures] + [baseline.title for baseline in BASELINES]
    # How many pairs there are with each list of verdicts.
    every: Counter[tuple[str, ...]] = Counter()
    labelled = []
    pairs = listed_pairs(opened)
    for done, result in enumerate(results_of(pairs, settings)):
        report_progress(f"Measuring: {done:,} of {len(pairs):,} rows", done, len(pairs))
        pair = result.pair
        if result.comparison:
            verdicts = tuple(system.side(result.comparison) for system in systems)
            every[verdicts] += 1
            if pair.label:
                sides = zip(systems, verdicts, strict=True)
                relations = {each.name: each.relation(result.comparison, side) for each, side in sides}
                labelled.append(mirrored(pair.label, pair.reverse, relations))
    direction = next((task for task in evaluate(labelled, systems) if task.name == "direction"), None)
    rows: list[MeasureRecord] = [
        {
            "title": title,
            "baseline": system.baseline,
            "chooses_h": sum(count for verdicts, count in every.items() if verdicts[at] == "h"),
            "as_yours": sum(count for verdicts, count in every.items() if verdicts[at] == verdicts[0]),
            "right": direction.systems[system.name].confusion["h"]["h"] if direction else 0,
        }
        for at, (title, system) in enumerate(zip(titles, systems, strict=True))
    ]
    return {"pairs": every.total(), "one_way": direction.pairs if direction else 0, "rows": rows}
