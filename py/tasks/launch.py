"""Starts a task in the pinned environment. Runs before that exists, so it uses the standard library alone."""

import importlib
import os
import subprocess
import sys
from typing import NamedTuple

from tasks.environment import pinned_python
from tasks.folders import ROOT


class BuildTask(NamedTuple):
    job: str
    requirements: str
    """The name of a file in requirements/."""


TASKS = {
    "serve": BuildTask("build the site and serve it on this computer", "site"),
    "site": BuildTask("write the site to dist/", "site"),
    "single": BuildTask("write the one-file edition to dist/", "site"),
    "check": BuildTask("check the site in dist/ before publishing it", "site"),
    "types": BuildTask(
        "write what the page takes from Python: its calls’ types, limits and wording", "package"
    ),
    "test": BuildTask("run every check", "test"),
    "tables": BuildTask("rebuild the languages' data from their sources", "evaluation"),
    "model": BuildTask("train the answer's model, and rebuild its dictionaries", "model"),
    "thresholds": BuildTask("learn the shipped thresholds of answer validation", "evaluation"),
    "report": BuildTask("measure accuracy, and write docs/results.md", "evaluation"),
    "bench": BuildTask("measure speed, size and memory, and write docs/speed.md", "bench"),
}
USAGE = "usage: python build.py TASK [--help]\n\n" + "\n".join(f"  {n:12}{t.job}" for n, t in TASKS.items())


def launch(argv: list[str]) -> None:
    if argv in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    if argv[0] not in TASKS:
        sys.exit(f"There is no task {argv[0]!r}.\n{USAGE}")
    try:
        python = pinned_python(TASKS[argv[0]].requirements)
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
