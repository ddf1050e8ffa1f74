"""Bar charts in SVG, after the paper's figures 3 to 10."""

from collections.abc import Mapping, Sequence
from xml.sax.saxutils import escape

from tasks.report.markdown import figure

WIDTH, LEFT, RIGHT, TOP, FOOT = 640, 170, 40, 66, 32
BAR, GAP = 14, 12
COLOURS = ("#1b5e94", "#d98a2b")
INK, RULE = "#1f2328", "#e0dbcf"


def bar_chart(title: str, labels: Sequence[str], series: Mapping[str, Sequence[float]], chance: float) -> str:
    """Two bars for each label, on a scale from 0 to 1, and a dashed line at the level of chance."""
    group = BAR * len(series) + GAP
    bottom = TOP + group * len(labels)
    parts = [_text(16, 26, title, 'font-size="15" font-weight="600"')]
    for tick in (0, 0.25, 0.5, 0.75, 1):
        parts.append(_upright(tick, bottom, f'stroke="{RULE}"'))
        parts.append(_text(_x(tick), bottom + 16, f"{tick:g}", 'text-anchor="middle"'))
    parts.append(_upright(chance, bottom, f'stroke="{INK}" stroke-dasharray="4 3"'))
    for row, label in enumerate(labels):
        parts.append(_text(LEFT - 10, TOP + group * (row + 0.5) + 4, label, 'text-anchor="end"'))
    for place, ((name, values), colour) in enumerate(zip(series.items(), COLOURS, strict=True)):
        key = LEFT + 130 * place
        parts += [_box(key, 41, 12, 12, colour), _text(key + 18, 51, name)]
        for row, value in enumerate(values):
            y = TOP + group * row + GAP / 2 + BAR * place
            parts.append(_box(LEFT, y, _x(value) - LEFT, BAR - 1, colour))
            # The white outline keeps a figure legible where it crosses a line.
            halo = 'font-size="11" stroke="#fff" stroke-width="4" paint-order="stroke"'
            parts.append(_text(_x(value) + 5, y + 11, figure(value), halo))
    parts.append(_text(LEFT + 260, 51, f"╌ Guessing: {figure(chance)}"))
    height = bottom + FOOT
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" viewBox="0 0 {WIDTH} {height}" role="img" '
        f'font-family="system-ui, sans-serif" font-size="12" fill="{INK}">'
    )
    # Its own white ground, since a viewer may be light or dark.
    return "\n".join(
        [opening, f"<title>{escape(title)}</title>", _box(0, 0, WIDTH, height, "#fff"), *parts, "</svg>\n"]
    )


def _x(value: float) -> float:
    return LEFT + value * (WIDTH - LEFT - RIGHT)


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {attributes}>{escape(text)}</text>'


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'


def _upright(value: float, bottom: float, attributes: str) -> str:
    return f'<path d="M{_x(value):.1f} {TOP}V{bottom}" {attributes}/>'
