"""One line of the benchmark's table."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    measured: str
    baseline: str = ""
