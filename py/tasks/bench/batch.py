"""`broadly batch FILE --only aiss --json`, from start to exit, in turn with the `batch` of version 0.1.0,
which also ran its rules and validation: the quicker of two runs. Memory is the peak resident size, on SICK's
pairs repeated.
"""

import json
import tempfile
from itertools import cycle, islice
from pathlib import Path

from tasks.bench.first_release import first_release
from tasks.bench.pairs import SETS, pairs_of, path_of
from tasks.bench.process import run_command
from tasks.bench.row import Row

RUNS, FEW, MANY = 2, 5_000, 50_000


def measure() -> list[Row]:
    memory = Row(f"Memory for {MANY:,} pairs", f"{_peak(MANY):.0f} MB", f"{_peak(FEW):.0f} MB for {FEW:,}")
    return [*map(_speed, SETS), memory]


def _speed(name: str) -> Row:
    command, count = ("batch", str(path_of(name)), "--json"), len(pairs_of(name))
    runs = [
        (run_command(*command, "--only", "aiss")[0], run_command(*command, source=first_release())[0])
        for _ in range(RUNS)
    ]
    ours, released = map(min, zip(*runs, strict=True))
    measured = f"{count / ours:,.0f} pairs a second, {released / ours:.1f}× faster"
    return Row(f"`batch --only aiss`, {count:,} {name} pairs", measured, f"{count / released:,.0f} a second")


def _peak(count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pairs.jsonl")
        pairs = islice(cycle(pairs_of("SICK")), count)
        path.write_text("".join(json.dumps({"text": t, "hypothesis": h}) + "\n" for t, h in pairs))
        return run_command("batch", str(path), "--json", "--only", "aiss")[1]
