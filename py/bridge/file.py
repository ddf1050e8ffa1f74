"""Run a file, a part at a time, so that results show as they come and a stopped run can go on."""

import json
import time
from pathlib import Path
from typing import Any

from bridge.pair_files import Opened, listed_pairs
from bridge.settings import PageSettings, chosen
from broadly.evaluation.scoring import score
from broadly.evaluation.tasks import evaluate
from broadly.files.results import Result, Summary
from broadly.files.spreadsheet import csv_header, csv_line

SECONDS_A_PART = 1.0


def run(opened: Opened, settings: PageSettings, start: int) -> dict[str, Any]:
    """The rows from `start`. The page joins the parts' `csv` to download, and `scored` for `metrics`."""
    pairs, scoring = listed_pairs(opened), chosen(settings)
    rows, scored, lines = [], [], [] if start else [csv_header(Summary._fields)]
    deadline = time.monotonic() + SECONDS_A_PART
    for pair in pairs[start:]:
        result = Result.of(pair, scoring)
        summary = result.summary()
        rows.append(summary._asdict() | {"agrees": result.agrees_with_label})
        lines.append(csv_line(summary))
        if result.comparison and pair.label:
            scored.append(json.dumps(score(result.comparison, pair.label, pair.reverse)) + "\n")
        if time.monotonic() > deadline:
            break
    return {"rows": rows, "csv": "".join(lines), "scored": "".join(scored), "total": len(pairs)}


def metrics(scored: str) -> list[dict[str, Any]]:
    return [task.to_json() for task in evaluate(map(json.loads, Path(scored).read_text().splitlines()))]
