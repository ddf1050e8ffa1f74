"""Similarity between two weighted vectors: equations 10 to 15 of Pais & Dias 2020. See docs/methods.md."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from broadly.methods.aiss import aiss as equation_15
from broadly.methods.measures import Measure
from broadly.methods.term_pairs import TermPairs
from broadly.methods.vectors import Vectors
from broadly.tables.counts import Counts, Floats

# How the two scores are read. Asymmetric: H is the more general if (T‖H) is the smaller, as for AISs.
# Divergence: if it is the larger, since T then holds more that H lacks.
Symmetry = Literal["symmetric", "asymmetric", "divergence"]
VectorScorer = Callable[[Vectors, Measure], float | None]
KL_SMOOTHING = 0.01
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Similarity:
    name: str
    title: str
    formula: str
    citation: str
    kind: Symmetry
    score: VectorScorer


SIMILARITIES: dict[str, Similarity] = {}


def _similarity(
    title: str, formula: str, equation: int, kind: Symmetry
) -> Callable[[VectorScorer], VectorScorer]:
    def register(score: VectorScorer) -> VectorScorer:
        name = score.__name__.replace("_", "-")
        citation = f"Pais & Dias 2020, equation {equation}"
        SIMILARITIES[name] = Similarity(name, title, formula, citation, kind, score)
        return score

    return register


@_similarity(
    "Full AIS", "A(X,Y) / (A(X,X) + A(Y,Y) − A(X,Y)), with A(X,Y) = Σ Xₖ Yₗ AS(k‖l)", 14, "asymmetric"
)
def ais(vectors: Vectors, measure: Measure) -> float | None:
    return _normalised(vectors, measure.score(vectors.counts))


@_similarity("AISs", "Σ Xₖ Yₗ AS(k‖l) / (p q), over k ≠ l", 15, "asymmetric")
def aiss(vectors: Vectors, measure: Measure) -> float:
    rows, columns = np.ix_(vectors.x != 0, vectors.y != 0)
    f = vectors.counts
    counts = Counts(f.xy[rows, columns], f.x[rows, 0], f.y[0, columns], f.n)
    weights = vectors.x[rows] * vectors.y[columns]
    return equation_15(TermPairs.of_grid(counts, rows != columns), measure, weights)[0]


@_similarity("Kullback–Leibler", "Σ P(z|X) log₂(P(z|X) / P(z|Y))", 13, "divergence")
def kl(vectors: Vectors, measure: Measure) -> float:
    # Unsmoothed, one term that Y lacks would make the divergence infinite.
    p, q = (
        (1 - KL_SMOOTHING) * side / side.sum() + KL_SMOOTHING / len(side) for side in (vectors.x, vectors.y)
    )
    return float((p * np.log2(p / q)).sum())


@_similarity(
    "InfoSimba", "I(X,Y) / (I(X,X) + I(Y,Y) − I(X,Y)), with I(X,Y) = Σ Xₖ Yₗ Dice(k,l)", 11, "symmetric"
)
def infosimba(vectors: Vectors, measure: Measure) -> float | None:
    return _normalised(vectors, dice(vectors.counts))


@_similarity("Simplified InfoSimba", "Σ Xₖ Yₗ Dice(k,l) / (p q)", 12, "symmetric")
def infosimba_simplified(vectors: Vectors, measure: Measure) -> float:
    x, y = vectors.x, vectors.y
    return float(x @ dice(vectors.counts) @ y / (np.count_nonzero(x) * np.count_nonzero(y)))


@_similarity("Cosine", "Σ Xₖ Yₖ / (|X| |Y|)", 10, "symmetric")
def cosine(vectors: Vectors, measure: Measure) -> float:
    x, y = vectors.x, vectors.y
    return float(x @ y / np.sqrt((x @ x) * (y @ y)))


def dice(f: Counts) -> Floats:
    return 2 * f.xy / (f.x + f.y)


def _normalised(vectors: Vectors, association: Floats) -> float | None:
    """Undefined where the denominator is not positive."""
    x, y = vectors.x, vectors.y
    between, within = x @ association @ y, x @ association @ x + y @ association @ y
    return float(between / (within - between)) if within - between > _ROUNDING * abs(within) else None
