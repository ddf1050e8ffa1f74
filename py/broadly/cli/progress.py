"""Progress on standard error: one line that is rewritten on a terminal, and a line now and then in a log."""

import sys
import time
from typing import Self

TERMINAL_SECONDS, LOG_SECONDS = 0.2, 5.0
_WIDTH = 60


class ProgressLine:
    """Call it with a stage's name and the part of it that is done. A short job prints nothing."""

    def __init__(self) -> None:
        self._terminal = sys.stderr.isatty()
        self._interval = TERMINAL_SECONDS if self._terminal else LOG_SECONDS
        self._due = time.monotonic() + self._interval

    def __call__(self, stage: str, done: float) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + self._interval
            self._show(f"{stage}… {done:.0%}" if done else f"{stage}…")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._terminal:
            self._show("")

    def _show(self, line: str) -> None:
        sys.stderr.write(f"{line:{_WIDTH}}\r" if self._terminal else f"{line}\n")
        sys.stderr.flush()
