"""Runs the command under a small parent of its own: a child's peak memory starts from its parent's."""

import compileall
import resource
import subprocess
import sys
import time
from pathlib import Path

PY = Path(__file__).resolve().parents[2]


def run_command(*arguments: str, source: Path = PY) -> tuple[float, float]:
    """The seconds and the peak megabytes of `broadly` with these arguments, imported from `source`."""
    return run_python("-m", "broadly", *arguments, source=source)


def run_python(*arguments: str, source: Path = PY) -> tuple[float, float]:
    compileall.compile_dir(source / "broadly", quiet=1)  # as pip would have
    watcher = [sys.executable, "-P", __file__, *arguments]
    watched = subprocess.run(watcher, cwd=source, stdout=subprocess.PIPE, check=True)
    seconds, megabytes = map(float, watched.stdout.split())
    return seconds, megabytes


if __name__ == "__main__":
    start = time.perf_counter()
    subprocess.run([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(time.perf_counter() - start, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)
