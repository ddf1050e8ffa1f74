"""The papers' figures, rerun. `build.py report` stores them, and the manual and the site draw them."""

import json
from typing import TypedDict

from tasks.folders import ROOT

DOCS = ROOT / "docs"
STORED = "results/papers.json"


class Chart(TypedDict):
    title: str
    labels: list[str]
    series: dict[str, list[float]]
    chance: float


class TableOneRow(TypedDict):
    title: str
    precision: float
    recall: float
    f: float


class TableOne(TypedDict):
    set: str
    pairs: int
    yes: int
    runs: list[TableOneRow]


class Papers(TypedDict):
    """What the folder of sets had nothing for is left out, or None."""

    summary: str | None
    charts: dict[str, Chart]
    table_one: TableOne | None
    f_on_yes: dict[str, dict[str, float]]  # by set, and then by the run's title


class PapersSite(Papers):
    pictures: dict[str, str]  # each chart as the manual shows it, in SVG


def picture_of(chart: str) -> str:
    """Its path under docs/."""
    return f"results/{chart.replace('_', '-')}.svg"


def site() -> PapersSite:
    """For the page “The papers, rerun”, which offers each chart's picture for saving."""
    papers: Papers = json.loads((DOCS / STORED).read_bytes())
    pictures = {name: (DOCS / picture_of(name)).read_text(encoding="utf-8") for name in papers["charts"]}
    return {**papers, "pictures": pictures}
