"""Runs the command under a small parent of its own: a child's peak memory starts from its parent's."""

import resource
import subprocess
import sys
import time
from pathlib import Path


def run_command(*arguments: str) -> tuple[float, float]:
    """The seconds and the peak megabytes of `broadly` with these arguments."""
    watched = subprocess.run([sys.executable, "-P", __file__, *arguments], stdout=subprocess.PIPE, check=True)
    seconds, megabytes = map(float, watched.stdout.split())
    return seconds, megabytes


if __name__ == "__main__":
    start = time.perf_counter()
    command = [sys.executable, "-m", "broadly", *sys.argv[1:]]
    subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.DEVNULL, check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(time.perf_counter() - start, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)
