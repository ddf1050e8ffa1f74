"""A labelled CSV in “Run a file”, with the answer switched off: from choosing the file until its rows and
metrics are shown. Each H of SICK or RTE is given to further texts, so that no pair repeats. The baseline is
`broadly evaluate --only aiss --also measures` on the same file.
"""

import csv
import tempfile
import time
from itertools import count, islice
from pathlib import Path

from tasks.bench.browsing import ready_page
from tasks.bench.pairs import SETS, pairs_of
from tasks.bench.process import run_command
from tasks.bench.row import Row

PAIRS = 10_000
LABELS = ("entailment", "neutral", "contradiction")


def measure() -> list[Row]:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name in SETS:
            path = _written(pairs_of(name), Path(folder, f"{name}.csv"))
            native, _ = run_command("evaluate", str(path), "--only", "aiss", "--also", "measures")
            what = f"{PAIRS:,} {name} pairs in the page, AISs sixteen ways"
            rows.append(Row(what, f"{_in_page(path):.1f} s", f"{native:.1f} s in the command"))
    return rows


def _written(pairs: list[tuple[str, str]], path: Path) -> Path:
    texts, hypotheses = zip(*pairs, strict=True)
    shifted = (
        (text, hypotheses[(place + shift) % len(pairs)])
        for shift in count()
        for place, text in enumerate(texts)
    )
    distinct = list(dict.fromkeys(islice(shifted, 2 * PAIRS)))[:PAIRS]
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = ((*pair, LABELS[place % len(LABELS)]) for place, pair in enumerate(distinct))
        csv.writer(file).writerows([("text", "hypothesis", "label"), *rows])
    return path


def _in_page(path: Path) -> float:
    with ready_page() as page:
        page.evaluate("location.hash += '&view=file'")
        view = page.get_by_test_id("view")
        chooser = view.locator("input[type=file]")
        chooser.wait_for(state="attached")
        start = time.perf_counter()
        chooser.set_input_files(path)
        view.get_by_label("find the answer too").uncheck()
        view.get_by_test_id("file-summary").get_by_text(f"Compared {PAIRS:,} pairs").wait_for()
        view.get_by_test_id("file-summary").get_by_text("AISs is right").wait_for()
        return time.perf_counter() - start
