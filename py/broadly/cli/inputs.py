"""The files that a command reads, none of which its output may touch."""

import argparse
import os
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from broadly.errors import InputError

# Every argument that names a file to read, in any command.
INPUT_ARGUMENTS = ("file", "files", "corpus", "gold", "set", "table", "thresholds", "carry")


def inputs_of(args: argparse.Namespace) -> Iterator[Path]:
    for name in INPUT_ARGUMENTS:
        given = getattr(args, name, None) or []
        for path in given if isinstance(given, list) else [given]:
            if name == "corpus":
                from broadly.corpus.unpacking import files_under  # slow to import, and few commands need it

                yield from files_under(path)
            else:
                yield Path(path)


def is_same_file(status: os.stat_result, path: str | Path) -> bool:
    """Through links too. The path - is standard input."""
    try:
        return os.path.samestat(status, os.fstat(0) if str(path) == "-" else Path(path).stat())
    except OSError:  # a missing input is for its reader to report
        return False


def refuse_printing_into_an_input(args: argparse.Namespace) -> None:
    """As in `broadly batch f.csv >> f.csv`."""
    try:
        output = os.fstat(sys.stdout.fileno())
    except OSError:  # no file is behind it
        return
    if stat.S_ISREG(output.st_mode) and output.st_size:
        for path in inputs_of(args):
            if is_same_file(output, path):
                name = "Standard input" if str(path) == "-" else path
                raise InputError(f"{name} is both an input and the output. Send the output to another file.")
