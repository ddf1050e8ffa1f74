"""Measure every method on a folder of labelled sets, and publish the figures: docs, README and page."""

import argparse
import json
import os
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from broadly.evaluation.charts import bar_chart
from tasks.folders import ROOT
from tasks.papers import STORED, picture_of
from tasks.readme import with_figures
from tasks.report import sheet
from tasks.report.accuracy import accuracy
from tasks.report.figures import papers
from tasks.report.measuring import Measured, measure_set
from tasks.report.page import page
from tasks.report.sets import LabelledSet, find_sets
from tasks.report.tables import headlines
from tasks.report.targets import targets


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="python build.py report", description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=ROOT.parent / "shared/eval/report",
        help="files named LANGUAGE-SET, such as en-sick.tsv (default: ../shared/eval/report)",
    )
    parser.add_argument("-o", "--output", type=Path, default=ROOT, help="write under this folder instead")
    parser.add_argument("--jobs", type=int, default=2, help="sets measured at once (default: %(default)s)")
    args = parser.parse_args(argv)
    results = {}
    for measured in measure_all(find_sets(args.folder), args.jobs):
        results[measured.set.name] = measured
        print(f"Measured {measured.set.name}", flush=True)
    # Everything is made before anything is written, so a run that fails publishes nothing.
    for name, text in files(results).items():
        (args.output / name).parent.mkdir(parents=True, exist_ok=True)
        (args.output / name).write_bytes(text.encode())
    print(targets(results))
    print(f"Wrote {args.output / 'docs/results.md'}, docs/results/, README.md and data/accuracy.json.")


def files(results: Mapping[str, Measured]) -> dict[str, str]:
    rerun, every_figure = papers(results), sheet.as_csv(results.values())
    figures = sheet.from_csv(every_figure)
    return {
        sheet.FILE: every_figure,
        f"docs/{STORED}": json.dumps(rerun, indent=1) + "\n",
        **{f"docs/{picture_of(name)}": bar_chart(**chart) for name, chart in rerun["charts"].items()},
        "docs/results.md": page(figures, rerun),
        "README.md": with_figures("accuracy", headlines(figures)),
        "data/accuracy.json": json.dumps(accuracy(results), indent=1) + "\n",
    }


def measure_all(sets: list[LabelledSet], jobs: int) -> Iterator[Measured]:
    if jobs <= 1:
        yield from map(measure_set, sets)
        return
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the workers already fill the cores
    # A forked worker would hang if its parent had already used scikit-learn's threads.
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        yield from pool.map(measure_set, sets)
