"""`broadly batch FILE --json` on SICK's pairs, repeated to fill the file, as a process of its own: its time
from start to exit and its peak resident memory.
"""

import json
import tempfile
from itertools import cycle, islice
from pathlib import Path

from tasks.bench.pairs import pairs_of
from tasks.bench.process import run_command
from tasks.bench.row import Row

FEW, MANY = 500, 5_000


def measure() -> list[Row]:
    (few_seconds, few_mb), (many_seconds, many_mb) = _batch(FEW), _batch(MANY)
    return [
        Row(
            f"`broadly batch`, {MANY:,} pairs",
            f"{many_seconds:.1f} s, {many_mb:.0f} MB",
            f"{FEW:,} pairs: {few_seconds:.1f} s, {few_mb:.0f} MB",
        )
    ]


def _batch(count: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pairs.jsonl")
        pairs = islice(cycle(pairs_of("SICK")), count)
        path.write_text("".join(json.dumps({"text": t, "hypothesis": h}) + "\n" for t, h in pairs))
        return run_command("batch", str(path), "--json")
