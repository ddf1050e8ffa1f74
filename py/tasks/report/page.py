"""The results page: the prose of page.md, with every figure filled in."""

import re
from pathlib import Path
from string import Template

from tasks.papers import Papers, picture_of
from tasks.report import tables
from tasks.report.sheet import SheetFigures

TABLES = (tables.whole, tables.languages, tables.direction, tables.validation, tables.credits)
ONE_FIGURE = re.compile(r"\$\{(.+?)\}")  # ${set/task/system/metric}


def page(figures: SheetFigures, rerun: Papers) -> str:
    prose = Path(__file__).with_name("page.md").read_text(encoding="utf-8")
    prose = ONE_FIGURE.sub(lambda place: tables.cell(figures, *place[1].split("/")), prose)
    chart = rerun["charts"].get("generality")
    return Template(prose).substitute(
        {make.__name__: make(figures) for make in TABLES},
        **{metric: value for (*_, metric), value in figures.items() if metric in ("version", "model")},
        aiss_summary=rerun["summary"] or "",
        generality_chart=f"![{chart['title']}]({picture_of('generality')})" if chart else "",
    )
