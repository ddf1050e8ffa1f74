"""Run a file: a result for each row, the same as CSV, and metrics if there are labels."""

from typing import Any

from bridge.pair_files import Opened, results_of
from bridge.settings import PageSettings, chosen
from broadly.evaluation.scoring import score
from broadly.evaluation.tasks import evaluate
from broadly.files.results import Summary
from broadly.files.spreadsheet import BYTE_ORDER_MARK, csv_line


def run(opened: Opened, settings: PageSettings) -> dict[str, Any]:
    rows, scored, lines = [], [], [BYTE_ORDER_MARK, csv_line(Summary._fields)]
    for result in results_of(opened, chosen(settings)):
        summary, pair = result.summary(), result.pair
        rows.append(summary._asdict() | {"agrees": result.agrees_with_label})
        lines.append(csv_line(summary))
        if result.comparison and pair.label:
            scored.append(score(result.comparison, pair.label, pair.reverse))
    return {
        "rows": rows,
        "tasks": [task.to_json() for task in evaluate(scored)],
        "csv": "".join(lines),
    }
