"""Pairs a second that `broadly batch --json` adds once it has started, with AISs and validation too. The
baseline is the answer's base model in PyTorch, once loaded, on all cores: both directions of each pair,
sorted by length, in batches of 32. This part installs requirements/model.txt.
"""

import json
import subprocess
import tempfile
from pathlib import Path

from tasks.bench.pairs import pairs_of
from tasks.bench.process import PY, run_command
from tasks.bench.row import Row
from tasks.environment import pinned_python

PAIRS = {"SICK": 2_000, "RTE": 600}
TO_START = 2  # pairs


def measure() -> list[Row]:
    rows = []
    for name, count in PAIRS.items():
        pairs = pairs_of(name)[:count]
        ours = (len(pairs) - TO_START) / (_batch(pairs) - _batch(pairs[:TO_START]))
        theirs = len(pairs) / _base_model(pairs)
        measured = f"{ours:.0f} pairs a second, {ours / theirs:.1f}× faster"
        rows.append(Row(f"The answer in `batch`, {name}", measured, f"{theirs:.0f} in PyTorch"))
    return rows


def _batch(pairs: list[tuple[str, str]]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pairs.jsonl")
        path.write_text("".join(json.dumps({"text": t, "hypothesis": h}) + "\n" for t, h in pairs))
        return run_command("batch", str(path), "--json")[0]


def _base_model(pairs: list[tuple[str, str]]) -> float:
    command = [pinned_python("model"), "-m", "tasks.bench.base_model"]
    return float(subprocess.check_output(command, input=json.dumps(pairs), cwd=PY, text=True))
