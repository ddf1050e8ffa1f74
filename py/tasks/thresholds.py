"""Learn the shipped thresholds of answer validation again, from a folder of development sets."""

import argparse
from pathlib import Path

from broadly.cli.main import main as broadly
from broadly.language import DATA, shipped_languages
from broadly.validation.validator import THRESHOLDS_FILE
from tasks.folders import ROOT
from tasks.report.sets import VALIDATION_SETS


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="python build.py thresholds", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT.parent / "shared/eval/tune")
    folder = parser.parse_args(argv).folder
    for code in shipped_languages():
        files = [str(folder / f"{name}.tsv") for name in VALIDATION_SETS if name.startswith(f"{code}-")]
        if files and broadly(["train", *files, "--lang", code, "-o", str(DATA / code / THRESHOLDS_FILE)]):
            raise SystemExit(1)
