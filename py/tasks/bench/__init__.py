"""Measure speed, size and memory, each beside its baseline. A run of every part writes docs/speed.md."""

import argparse
import importlib
import sys

from tasks.bench import page

ROWS = [
    "start",
    "slow_line",
    "counts",
    "scoring",
    "answer",
    "keystrokes",
    "memory",
    "embeds",
    "batch",
    "pytorch",
    "file",
    "corpus",
    "command",
    "reading",
]
"""The parts: modules with a `measure()`, whose docstring is the method that the page prints."""


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these: {', '.join(ROWS)}")
    parser.add_argument("--write", action="store_true", help="put just these parts into docs/speed.md")
    arguments = parser.parse_args(argv)
    chosen = arguments.parts
    if unknown := set(chosen) - set(ROWS):
        parser.error(f"there is no part {', '.join(sorted(unknown))}; choose from {', '.join(ROWS)}")
    sections = {}
    for name in chosen or ROWS:
        print(f"Measuring {name}", file=sys.stderr)
        part = importlib.import_module(f"tasks.bench.{name}")
        sections[name] = page.section(name, part.measure(), part.__doc__ or "")
        print(sections[name], flush=True)
    if arguments.write or not chosen:
        page.write(sections, ROWS)
        print("Wrote docs/speed.md")
