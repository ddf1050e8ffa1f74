"""Builds, serves and checks Broadly. Run `python build.py` for the list of tasks."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from tasks.launch import launch

if __name__ == "__main__":
    launch(sys.argv[1:])
