"""The pairs that the benchmark scores: SICK's are short and RTE's are long."""

import os
from pathlib import Path

from broadly.errors import InputError
from broadly.files import read_pairs
from tasks.folders import ROOT

SETS = {"SICK": "en-sick.tsv", "RTE": "en-rte3.tsv"}


def path_of(name: str) -> Path:
    path = Path(os.environ.get("BROADLY_SETS", ROOT.parent / "shared" / "eval" / "tune"), SETS[name])
    if not path.exists():
        raise InputError(f"This part needs the {name} pairs. Set BROADLY_SETS to a folder with {SETS[name]}.")
    return path


def pairs_of(name: str) -> list[tuple[str, str]]:
    return [(pair.text, pair.hypothesis) for pair in read_pairs(path_of(name)) if not pair.error]
