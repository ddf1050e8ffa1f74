"""Figures and tables as the results page writes them."""

from collections.abc import Iterable, Sequence

from broadly.evaluation.metrics import Interval

ABSENT = "*The folder holds no set for this.*"


def figure(value: float | None, digits: int = 3) -> str:
    """.875, as the papers write it."""
    return (
        "–" if value is None else f"{value:.{digits}f}".replace("0.", ".", abs(value) < 1).replace("-", "−")
    )


def with_interval(value: float, interval: Interval) -> str:
    return f"**{figure(value)}** ({figure(interval[0])}–{figure(interval[1])})"


def table(header: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    """The columns after the first `text_columns` hold numbers."""
    body = list(rows)
    if not body or len(header) == 1:
        return ABSENT
    rule = ["---" if place < text_columns else "--:" for place in range(len(header))]
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, rule, *body])
