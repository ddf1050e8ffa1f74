"""`read_pairs` on 100,000 labelled SICK pairs, beside version 0.1.0."""

import csv
import json
import tempfile
from itertools import cycle
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl

from tasks.bench.first_release import first_release
from tasks.bench.pairs import pairs_of
from tasks.bench.process import PY, run_python
from tasks.bench.row import Row

PAIRS = 100_000
HEADER = "id", "text", "hypothesis", "label"
READ = "import sys, broadly.files; all(broadly.files.read_pairs(sys.argv[1]))"


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        _write(Path(folder, "pairs"))
        return [_timed(path) for path in sorted(Path(folder).iterdir())]


def _timed(path: Path) -> Row:
    runs = (run_python("-c", READ, str(path), source=each) for each in (PY, first_release()))
    return Row(f"`{path.suffix}`", *(f"{seconds:.1f} s, {megabytes:.0f} MB" for seconds, megabytes in runs))


def _write(stem: Path) -> None:
    rows = [(str(n), t, h, "neutral") for n, (t, h) in zip(range(PAIRS), cycle(pairs_of("SICK")))]
    for suffix, separator in (".csv", ","), (".tsv", "\t"):
        with stem.with_suffix(suffix).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=separator).writerows([HEADER, *rows])
    objects = (json.dumps(dict(zip(HEADER, row, strict=True))) for row in rows)
    stem.with_suffix(".jsonl").write_text("\n".join(objects), "utf-8")
    pairs = (f'<pair id="{n}" value="{y}"><t>{escape(t)}</t><h>{escape(h)}</h></pair>' for n, t, h, y in rows)
    stem.with_suffix(".xml").write_text("\n".join(["<corpus>", *pairs, "</corpus>"]), "utf-8")
    book = openpyxl.Workbook()
    for row in [HEADER, *rows]:
        book.active.append(row)
    book.save(stem.with_suffix(".xlsx"))
