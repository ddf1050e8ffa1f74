"""Writes the benchmark's figures as Markdown."""

import json
import os
import platform
import re
from pathlib import Path

import numpy as np

from tasks.bench.browsing import chromium
from tasks.bench.row import Row
from tasks.site.pyodide import DISTRIBUTION

VERDICTS = {True: " ✓", False: " **missed**", None: ""}

PAGE = """# Speed and memory

Written by `python build.py bench`; `python build.py bench PART` prints one part. Each figure is measured
beside its baseline in the same run, so the ratios carry to other machines better than the times.
1 MB is 10⁶ bytes.

{table}

Measured on {machine}.

## Method

{methods}
"""


def table(rows: list[Row]) -> str:
    cells = [(row.what, row.measured, row.baseline, row.target + VERDICTS[row.met]) for row in rows]
    lines = [("What", "Broadly", "Baseline", "Target"), ("---",) * 4, *cells]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def render(rows: list[Row], methods: dict[str, str]) -> str:
    paragraphs = "\n\n".join(f"**`{name}`.** {method.strip()}" for name, method in methods.items())
    return PAGE.format(table=table(rows), machine=_machine(), methods=paragraphs)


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
