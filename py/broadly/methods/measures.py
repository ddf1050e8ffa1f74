"""The eight asymmetric association measures. AS(x‖y) is how strongly y points to x."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from broadly.errors import InputError
from broadly.tables.counts import Counts, Floats

Formula = Callable[[Counts], Floats]


@dataclass(frozen=True)
class Measure:
    name: str
    title: str
    formula: str
    citation: str
    score: Formula
    note: str = ""
    empty_cell: float = 0  # the documents that an empty cell of the 2×2 table counts as in `formula`


MEASURES: dict[str, Measure] = {}
DEFAULT_MEASURE = "braun-blanquet"
_HALF_A_DOCUMENT = 0.5


def measure_named(name: str | Measure) -> Measure:
    if isinstance(name, Measure):
        return name
    if name not in MEASURES:
        raise InputError(f"There is no measure {name!r}. Choose from: {', '.join(MEASURES)}.")
    return MEASURES[name]


def _measure(title: str, formula: str, equation: int, empty_cell: float = 0) -> Callable[[Formula], Formula]:
    def register(score: Formula) -> Formula:
        name = score.__name__.replace("_", "-")
        citation = f"Pais & Dias 2020, equation {equation}"
        MEASURES[name] = Measure(name, title, formula, citation, score, score.__doc__ or "", empty_cell)
        return score

    return register


@_measure("Conditional probability", "P(x|y)", equation=2)
def conditional_probability(f: Counts) -> Floats:
    return f.xy / f.y


@_measure("Added value", "P(x|y) − P(x)", equation=3)
def added_value(f: Counts) -> Floats:
    return f.xy / f.y - f.x / f.n


@_measure("Braun-Blanquet", "f(x,y) / (f(x,y) + f(¬x,y))", equation=4)
def braun_blanquet(f: Counts) -> Floats:
    """As printed, and on exact counts, this equals the conditional probability."""
    return f.xy / (f.xy + (f.y - f.xy))


@_measure("Certainty factor", "(P(x|y) − P(x)) / (1 − P(x))", equation=5)
def certainty_factor(f: Counts) -> Floats:
    """Taken as 0 when x is in every document."""
    return _ratio(added_value(f), 1 - f.x / f.n)


@_measure("Conviction", "P(x) P(¬y) / P(x,¬y)", equation=6, empty_cell=_HALF_A_DOCUMENT)
def conviction(f: Counts) -> Floats:
    """As printed, this runs opposite to the other seven. An empty (x,¬y) cell counts as half a document."""
    x_without_y: Floats = np.maximum(f.x - f.xy, _HALF_A_DOCUMENT)
    return f.x * (f.n - f.y) / (f.n * x_without_y)


@_measure(
    "Gini index", "P(y) (P(x|y)² + P(¬x|y)²) + P(¬y) (P(x|¬y)² + P(¬x|¬y)²) − P(x)² − P(¬x)²", equation=7
)
def gini(f: Counts) -> Floats:
    """The printed equation lost the plus sign before P(¬y)."""
    with_y = f.y / f.n * _purity(f.xy / f.y)
    without_y = (1 - f.y / f.n) * _purity(_ratio(f.x - f.xy, f.n - f.y))
    return with_y + without_y - _purity(f.x / f.n)


@_measure("J-measure", "P(x,y) ln(P(x|y) / P(x)) + P(¬x,y) ln(P(¬x|y) / P(¬x))", equation=8)
def j_measure(f: Counts) -> Floats:
    """With natural logarithms, and 0 ln 0 taken as 0."""

    def cell(joint: Floats, marginal: Floats) -> Floats:
        lift = _ratio(joint * f.n, marginal * f.y)
        return joint / f.n * np.log(np.where(joint > 0, lift, 1))

    return cell(f.xy, f.x) + cell(f.y - f.xy, f.n - f.x)


@_measure("Laplace", "(f(x,y) + 1) / (f(y) + 2)", equation=9)
def laplace(f: Counts) -> Floats:
    return (f.xy + 1) / (f.y + 2)


def _purity(p: Floats) -> Floats:
    return p**2 + (1 - p) ** 2


def _ratio(numerator: Floats, denominator: Floats) -> Floats:
    """The quotient, or 0 where the denominator is 0."""
    return numerator / np.where(denominator == 0, np.inf, denominator)
