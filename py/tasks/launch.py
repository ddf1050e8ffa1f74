"""Starts a task in the pinned environment. Runs before that exists, so it uses the standard library alone."""

import importlib
import os
import subprocess
import sys

from tasks.environment import pinned_python
from tasks.folders import ROOT

TASKS = {
    "serve": "build the site and serve it on this computer",
    "site": "write the site to dist/",
    "single": "write the one-file edition to dist/",
    "test": "run every check",
    "tables": "rebuild the languages' data from their sources",
    "thresholds": "learn the shipped thresholds of answer validation",
    "report": "regenerate docs/results.md",
    "bench": "measure speed, size and memory, and write docs/speed.md",
}
USAGE = "usage: python build.py TASK [--help]\n\n" + "\n".join(f"  {n:12}{job}" for n, job in TASKS.items())


def launch(argv: list[str]) -> None:
    if argv in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    if argv[0] not in TASKS:
        sys.exit(f"There is no task {argv[0]!r}.\n{USAGE}")
    try:
        python = pinned_python()
        if python != sys.executable:
            _hand_over([python, str(ROOT / "build.py"), *argv])
        _run(argv[0], argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed: {' '.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        sys.exit(130)


def _hand_over(command: list[str]) -> None:
    if os.name == "posix":
        os.execv(command[0], command)
    sys.exit(subprocess.call(command))


def _run(task: str, argv: list[str]) -> None:
    from broadly.errors import BroadlyError  # Needs NumPy.

    try:
        importlib.import_module(f"tasks.{task}").main(argv)
    except BroadlyError as error:
        sys.exit(str(error))
