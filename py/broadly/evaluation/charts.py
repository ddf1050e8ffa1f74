"""Bar charts in SVG, after the paper's figures 3 to 10."""

from collections.abc import Mapping, Sequence
from html import escape

from broadly.evaluation.formats import figure
from broadly.evaluation.metrics import Interval
from broadly.text import on_one_line

WIDTH, LEFT, RIGHT, TOP, FOOT = 640, 170, 40, 66, 32
BAR, GAP = 14, 12
LETTER, LONGEST_LABEL, LONGEST_TITLE = 6.6, 48, 76
COLOURS = ("#1b5e94", "#d98a2b")
INK, RULE = "#1f2328", "#e0dbcf"


def bar_chart(
    title: str,
    labels: Sequence[str],
    series: Mapping[str, Sequence[float]],
    chance: float,
    intervals: Sequence[Interval] = (),
    signature: str = "",
) -> str:
    """One or two bars for each label, on a scale from 0 to 1, and a dashed line at the level of chance."""
    labels = [_shortened(label, LONGEST_LABEL) for label in labels]
    start = min(0, round(LEFT - 16 - LETTER * max(map(len, labels))))  # long labels widen it leftwards
    group = BAR * len(series) + GAP
    bottom = TOP + group * len(labels)
    parts = [_text(start + 16, 26, _shortened(title, LONGEST_TITLE), 'font-size="15" font-weight="600"')]
    for tick in (0, 0.25, 0.5, 0.75, 1):
        parts.append(_upright(tick, bottom, f'stroke="{RULE}"'))
        parts.append(_text(_x(tick), bottom + 16, f"{tick:g}", 'text-anchor="middle"'))
    parts.append(_upright(chance, bottom, f'stroke="{INK}" stroke-dasharray="4 3"'))
    for row, label in enumerate(labels):
        parts.append(_text(LEFT - 10, TOP + group * (row + 0.5) + 4, label, 'text-anchor="end"'))
    for place, ((name, values), colour) in enumerate(zip(series.items(), COLOURS, strict=False)):
        key = LEFT + 130 * place
        parts += [_box(key, 41, 12, 12, colour), _text(key + 18, 51, name)]
        for row, value in enumerate(values):
            y = TOP + group * row + GAP / 2 + BAR * place
            parts.append(_box(LEFT, y, _x(value) - LEFT, BAR - 1, colour))
            low, high = intervals[row] if intervals else (value, value)
            if intervals:
                whisker = f"M{_x(low):.1f} {y + 2}v9m0 -4.5H{_x(high):.1f}m0 -4.5v9"
                parts.append(f'<path d="{whisker}" fill="none" stroke="{COLOURS[1]}" stroke-width="1.5"/>')
            # The white outline keeps a figure legible where it crosses a line.
            halo = 'font-size="11" stroke="#fff" stroke-width="4" paint-order="stroke"'
            parts.append(_text(_x(high) + 5, y + 11, figure(value), halo))
    parts.append(_text(LEFT + 260, 51, f"╌ Guessing: {figure(chance)}"))
    height, width = bottom + FOOT, WIDTH - start
    if signature:
        parts.append(_text(start + 16, height + 6, signature, 'font-size="10"'))
        height += 18
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="{start} 0 {width} {height}" '
        f'role="img" font-family="system-ui, sans-serif" font-size="12" fill="{INK}">'
    )
    # Its own white ground, since a viewer may be light or dark.
    return "\n".join(
        [
            opening,
            f"<title>{_escaped(title)}</title>",
            _box(start, 0, width, height, "#fff"),
            *parts,
            "</svg>\n",
        ]
    )


def _shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def _escaped(text: str) -> str:
    return escape(on_one_line(text), quote=False)


def _x(value: float) -> float:
    return LEFT + value * (WIDTH - LEFT - RIGHT)


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {attributes}>{_escaped(text)}</text>'


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'


def _upright(value: float, bottom: float, attributes: str) -> str:
    return f'<path d="M{_x(value):.1f} {TOP}V{bottom}" {attributes}/>'
