"""Makes the Python and Node environments from their pinned versions, when they are missing or stale."""

import shutil
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path

from tasks.folders import REQUIREMENTS, ROOT, WEB

PINS = REQUIREMENTS / "host.txt"
VENV = ROOT / ".venv"


def pinned_python() -> str:
    """This Python if it has every pinned version, otherwise that of `.venv`."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Broadly needs Python 3.11 or later.")
    if _has_pins():
        return sys.executable
    python = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    inside = Path(sys.prefix).resolve() == VENV.resolve()
    if inside or not (python.exists() and _is_current(VENV, PINS)):
        print("Installing the pinned Python packages into .venv", file=sys.stderr)
        if not inside:
            venv.create(VENV, with_pip=True, clear=True, symlinks=sys.platform != "win32")
        subprocess.run([python, "-m", "pip", "install", "--quiet", "-r", PINS], check=True)
        _mark_current(VENV, PINS)
    return sys.executable if inside else str(python)


def node_tool(name: str) -> str:
    """The path of `node` or `npm`, with the page's packages installed."""
    tool, npm = shutil.which(name), shutil.which("npm")
    if not (tool and npm):
        sys.exit("Building the page needs Node 20 or later, with npm, on PATH.")
    modules, lock = WEB / "node_modules", WEB / "package-lock.json"
    if not _is_current(modules, lock):
        print("Installing the pinned npm packages into web/node_modules", file=sys.stderr)
        subprocess.run([npm, "ci", "--ignore-scripts", "--loglevel=error"], cwd=WEB, check=True)
        _mark_current(modules, lock)
    return tool


def _has_pins() -> bool:
    pins = (line.split("==") for line in PINS.read_text().splitlines() if line and line[0] != "#")
    try:
        return all(metadata.version(name) == version for name, version in pins)
    except metadata.PackageNotFoundError:
        return False


def _is_current(folder: Path, pins: Path) -> bool:
    stamp = folder / ".installed"
    return stamp.exists() and stamp.read_bytes() == pins.read_bytes()


def _mark_current(folder: Path, pins: Path) -> None:
    shutil.copyfile(pins, folder / ".installed")
