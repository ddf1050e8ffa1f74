"""Run every check: formatting, lint and types for both languages, then the tests.

With arguments, run only pytest, and pass them on to it.
"""

import os
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tasks.browser import chromium
from tasks.environment import node_tool
from tasks.folders import PY, ROOT
from tasks.site.python import python_assets
from tasks.types import write_types


def main(argv: list[str]) -> None:
    module = [sys.executable, "-m"]
    checks = {
        "ruff format": [*module, "ruff", "format", "--check", "."],
        "ruff": [*module, "ruff", "check", "."],
        "mypy": [*module, "mypy"],
        "import-linter": [str(Path(sys.executable).with_name("lint-imports")), "--no-logo"],
        "Biome and TypeScript": [node_tool("npm"), "--prefix", "web", "run", "--silent", "check"],
        "pytest": [*module, "pytest", "--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"],
    }
    if argv:
        checks = {"pytest": [*module, "pytest", *argv]}
    # Once, here, instead of in each of pytest's processes.
    write_types()
    python_assets()
    with sync_playwright() as playwright:
        chromium(playwright)
    path = os.pathsep.join(
        [str(Path(sys.executable).parent), os.environ["PATH"]]
    )  # npm's check runs `python`
    env = os.environ | {"PYTHONPATH": str(PY), "PATH": path}
    env["OPENBLAS_NUM_THREADS"] = "1"  # Each of pytest's processes has one core.
    failed = [name for name, command in checks.items() if subprocess.call(command, cwd=ROOT, env=env)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
