"""Writes the benchmark's figures as Markdown."""

import json
import os
import platform
import re
from pathlib import Path

import numpy as np

from tasks.bench.browsing import chromium
from tasks.bench.row import Row
from tasks.folders import ROOT
from tasks.readme import README, speed_headlines, with_figures
from tasks.site.pyodide import DISTRIBUTION

PAGE = ROOT / "docs" / "speed.md"
OPENING = """# Speed and memory

Written by `python build.py bench`. Each figure is measured beside its baseline in the same run, so the ratios
carry to other machines better than the times. 1 MB is 10⁶ bytes.

Measured on {machine}.
"""


def section(name: str, rows: list[Row], method: str) -> str:
    lines = ["| What | Broadly | Baseline |", "|---|---|---|", *(f"| {' | '.join(row)} |" for row in rows)]
    table = "\n".join(lines)
    return f"## `{name}`\n\n{table}\n\n{method.strip()}\n"


def write(measured: dict[str, str], parts: list[str]) -> None:
    """Keeps the sections that were not measured again, unless they are another machine's."""
    opening = OPENING.format(machine=_machine())
    old_opening, *old = re.split(r"\n(?=## )", PAGE.read_text("utf-8"))
    kept = {text.split("`")[1]: text for text in old} if old_opening == opening else {}
    sections = kept | measured
    PAGE.write_bytes("\n".join([opening, *(sections[name] for name in parts if name in sections)]).encode())
    README.write_bytes(with_figures("speed", speed_headlines(PAGE.read_text("utf-8"))).encode())


def _machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = cpuinfo.exists() and re.search(r"model name\s*: (.+)", cpuinfo.read_text())
    pyodide = json.loads((DISTRIBUTION / "package.json").read_bytes())["version"]
    with chromium() as browser:
        return (
            f"{os.cpu_count()} cores of {model[1] if model else platform.machine()}, {platform.system()}, "
            f"with Python {platform.python_version()}, NumPy {np.__version__}, Pyodide {pyodide} "
            f"and headless Chromium {browser.version} without a GPU"
        )
