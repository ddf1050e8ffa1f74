"""`broadly table` with units, from start to exit, with its peak memory; both versions must find the same
terms. The two smaller corpora are the text in `training/`, in seven languages. The largest is generated, with
Zipf's distribution and set phrases. The page is timed from choosing the file until its table is shown.
"""

import tempfile
import time
from pathlib import Path

import numpy as np

from broadly.tables.table import Table
from broadly.text import words
from tasks.bench.browsing import ready_page
from tasks.bench.first_release import first_release
from tasks.bench.process import run_command
from tasks.bench.row import Row
from tasks.folders import ROOT

SMALL, MEDIUM, LARGE = 20_000, 1_000_000, 10_000_000
_VOCABULARY, _LINE, _LINES_AT_ONCE = 1_000_000, 20, 10_000


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        small, medium, large = (Path(folder, f"{name}.txt") for name in ("small", "medium", "large"))
        _write_prose(small, SMALL)
        _write_prose(medium, MEDIUM)
        _write_generated(large, LARGE)
        rows = [_compared(small, "20k"), _compared(medium, "1M"), _compared(large, "10M")]
        in_page = Row("A table of 1M tokens in the page", f"{_in_page(medium):.1f} s", rows[1].baseline)
        return [*rows, in_page]


def _compared(corpus: Path, size: str) -> Row:
    new, old = corpus.with_suffix(".new"), corpus.with_suffix(".old")
    command = "table", str(corpus), "--lang", "en", "-o"
    seconds, megabytes = run_command(*command, str(new))
    old_seconds, old_megabytes = run_command(*command, str(old), source=first_release())
    if _counts(new) != _counts(old):
        raise AssertionError("the counts differ from those of version 0.1.0")
    return Row(
        f"`broadly table`, {size} tokens",
        f"{seconds:.2f} s, {old_seconds / seconds:.1f}× faster; {megabytes:.0f} MB",
        f"0.1.0’s command: {old_seconds:.2f} s; {old_megabytes:.0f} MB",
    )


def _counts(path: Path) -> tuple[list[str], list[float]]:
    table = Table.open(path)
    return table.terms, next(table.counts_with_all(table.terms[:1])).xy.ravel().tolist()


def _in_page(corpus: Path) -> float:
    with ready_page() as page:
        page.evaluate("location.hash += '&view=corpus'")
        chooser = page.get_by_label("Choose a corpus")
        chooser.wait_for(state="attached")
        start = time.perf_counter()
        chooser.set_input_files(corpus)
        page.locator("[data-testid=own-table][data-id]").wait_for()
        return time.perf_counter() - start


def _write_prose(path: Path, tokens: int) -> None:
    files = sorted(ROOT.glob("training/**/*.txt"))
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    ends = np.cumsum([len(words(line)) for line in lines])
    path.write_text("\n".join(lines[: np.searchsorted(ends, tokens)]), "utf-8")


def _write_generated(path: Path, tokens: int) -> None:
    chance = np.random.default_rng(0)
    spellings = [f"w{rank:x}" for rank in range(_VOCABULARY + 1)]
    with path.open("w", encoding="utf-8") as file:
        for _ in range(tokens // (_LINE * _LINES_AT_ONCE)):
            ranks = (_VOCABULARY ** chance.random((_LINES_AT_ONCE, _LINE))).astype(int)
            # Every seventh word of the vocabulary brings the next one with it.
            ranks[:, 1:] = np.where(ranks[:, :-1] % 7 == 0, ranks[:, :-1] + 1, ranks[:, 1:])
            file.writelines(" ".join([spellings[rank] for rank in line]) + "\n" for line in ranks.tolist())
