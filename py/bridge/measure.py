"""Write a measure: a student's code beside the eight measures, on the pair and on the loaded file."""

import io
from collections import Counter
from contextlib import redirect_stdout
from typing import Any

from bridge import report_progress
from bridge.pair_files import Opened, listed_pairs
from bridge.settings import PageSettings, chosen
from broadly.comparison import Comparison, Settings
from broadly.errors import InputError
from broadly.evaluation.scoring import mirrored
from broadly.evaluation.systems import BASELINES, aiss_under
from broadly.evaluation.tasks import evaluate
from broadly.files.results import results_of
from broadly.methods.measures import MEASURES, Measure
from broadly.methods.written import CodeError, written_measure

MAX_PRINTED = 2_000


class _FirstCharacters(io.StringIO):
    """A `print` in a measure runs for every pair of terms, and may be in an endless loop."""

    def write(self, text: str) -> int:
        super().write(text[: MAX_PRINTED - self.tell()])
        return len(text)


def run(
    code: str, text: str, hypothesis: str, settings: PageSettings, opened: Opened | None
) -> dict[str, Any]:
    scoring = chosen(settings)
    with redirect_stdout(_FirstCharacters()) as printed:
        try:
            measures = [written_measure(code), *MEASURES.values()]
            outcome = {
                "pair": _on_pair(text, hypothesis, scoring, measures),
                "file": opened and _on_file(opened, scoring, measures),
            }
        except CodeError as error:
            outcome = {"error": {"message": str(error), "line": error.line}}
    return outcome | {"printed": printed.getvalue()}


def _on_pair(text: str, hypothesis: str, settings: Settings, measures: list[Measure]) -> dict[str, Any]:
    try:
        aiss = Comparison(text, hypothesis, settings).aiss
    except InputError as error:
        return {"problem": str(error)}
    if aiss is None:
        return {"problem": "The table knows no term of one of the sentences, so there is nothing to measure."}
    return {"verdicts": [{"title": each.title, **aiss.under(each).to_json(pairs=False)} for each in measures]}


def _on_file(opened: Opened, settings: Settings, measures: list[Measure]) -> dict[str, Any]:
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
    rows = [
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
