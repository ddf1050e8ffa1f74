"""Carries a long call's progress to the page."""

import time
from collections.abc import Callable

INTERVAL_SECONDS = 0.05


class Reporter:
    def __init__(self) -> None:
        self.listener: Callable[[str, float, float], object] | None = None
        self._label, self._due = "", 0.0

    def __call__(self, label: str, done: float = 0, total: float = 0) -> None:
        """Say how far the call is; `total` is 0 when unknown. Cheap enough for an inner loop."""
        now = time.monotonic()
        if self.listener and (now >= self._due or label != self._label):
            self._label, self._due = label, now + INTERVAL_SECONDS
            self.listener(label, float(done), float(total))


report_progress = Reporter()
