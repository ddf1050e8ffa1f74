"""Pyodide at build time: its files, its wheels, and the work that only its own Python can do."""

import io
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tasks.cache import cached
from tasks.environment import node_tool
from tasks.folders import REQUIREMENTS, WEB

Files = dict[str, bytes]

DISTRIBUTION = WEB / "node_modules" / "pyodide"
PYTHON_VERSION = "3.14"
STDLIB = f"/lib/python{PYTHON_VERSION}/"
PACKAGES = f"{STDLIB}site-packages/"
PLATFORM = "pyemscripten_2026_0_wasm32"


def wheels() -> dict[str, Path]:
    """The pinned wheels, by the name of their package."""
    pins = REQUIREMENTS / "pyodide.txt"
    download = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "--only-binary=:all:"]
    target = ["--python-version", PYTHON_VERSION, "--platform", PLATFORM, "-r", str(pins)]
    folder = cached(
        "wheels", [pins.read_bytes()], lambda to: subprocess.run([*download, *target, "-d", to], check=True)
    )
    return {wheel.name.split("-")[0]: wheel for wheel in sorted(folder.iterdir())}


def unzipped(archive: Path) -> Files:
    with ZipFile(archive) as files:
        return {name: files.read(name) for name in files.namelist() if not name.endswith("/")}


def compiled(files: Files) -> Files:
    """The same files, with bytecode in place of each module's source."""
    return unzipped(run("precompile", {"source.zip": _zipped(files)}) / "compiled.zip")


def loaded_by(imports: Iterable[str], packages: Files) -> set[str]:
    """Where the page has the files that Python loads to import these modules."""
    inputs = {"imports.json": json.dumps(sorted(imports)).encode(), "packages.zip": _zipped(packages)}
    paths = json.loads((run("trace", inputs) / "loaded.json").read_text())
    moved = (re.sub(r".*\.zip/", STDLIB, path).replace("/packages/", PACKAGES) for path in paths)
    return {re.sub(r"\.py$", ".pyc", path) for path in moved}


def script(name: str) -> Path:
    return Path(__file__).parent / "in_pyodide" / f"{name}.py"


def _zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])  # Undated, so that equal files make equal bytes.
    return buffer.getvalue()


def run(name: str, inputs: Mapping[str, bytes], runner: Path = WEB / "build" / "python.mjs") -> Path:
    """Run a script of `in_pyodide` in a folder with these files; gives the folder of what it wrote."""
    node = node_tool("node")  # Installs the distribution, whose version is read below.

    def make(folder: Path) -> None:
        for file, content in inputs.items():
            (folder / file).write_bytes(content)
        subprocess.run([node, runner, script(name), folder], check=True)
        for file in inputs:
            (folder / file).unlink()

    code = [DISTRIBUTION / "package.json", script(name), runner, WEB / "src" / "runtime" / "engine.mjs"]
    return cached(name, [*(path.read_bytes() for path in code), *inputs.values()], make)
