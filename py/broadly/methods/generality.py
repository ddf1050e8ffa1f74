"""Which words are the more general (Pais & Dias 2020, sections 1.3 and 4.1). See docs/methods.md.

Each method draws a graph: `edges[i, j]` is the strength with which word i points to a more general word j.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from broadly.methods.measures import Measure, conditional_probability
from broadly.tables.counts import Counts, Floats
from broadly.tables.table import Table

SUBSUMPTION_THRESHOLD, RELAXED_THRESHOLD, CONVERSE_LIMIT = 0.8, 0.05, 1.0
DAMPING = 0.85


class TermList(NamedTuple):
    """Distinct terms that the table knows, and the settings that some of the methods read."""

    words: Sequence[str]
    table: Table
    measure: Measure
    threshold: float = 0
    converse: float = CONVERSE_LIMIT

    def pointing(self, association: Callable[[Counts], Floats]) -> Floats:
        """AS(j‖i) for row i and column j; 0 for two words that never meet."""
        counts = self.table.counts(self.words, self.words).swapped()
        return np.where(counts.xy > 0, association(counts), 0.0)


class Graph(NamedTuple):
    edges: Floats
    generality: Floats


Draw = Callable[[TermList], Graph]


@dataclass(frozen=True)
class Ordering:
    name: str
    title: str
    rule: str
    citation: str
    score: str  # what a word's generality is
    threshold: float | None  # the default, for a method that has one
    draw: Draw


ORDERINGS: dict[str, Ordering] = {}
DEFAULT_ORDERING = "textrank"


def _ordering(title: str, rule: str, score: str, threshold: float | None = None) -> Callable[[Draw], Draw]:
    def register(draw: Draw) -> Draw:
        name = draw.__name__.replace("_", "-")
        ORDERINGS[name] = Ordering(name, title, rule, "Pais & Dias 2020, section 1.3", score, threshold, draw)
        return draw

    return register


@_ordering(
    "TextRank", "Word y points to word x if AS(x‖y) > AS(y‖x), and TextRank scores the graph", "TextRank"
)
def textrank(vocabulary: TermList) -> Graph:
    edges = _stronger(vocabulary.pointing(vocabulary.measure.score))
    outgoing = edges.sum(axis=1, keepdims=True)
    passed_on = edges / np.where(outgoing > 0, outgoing, 1)
    # The fixed point of S(x) = (1 − d) + d Σ S(y) · (the share of y's edges that goes to x).
    scores = np.linalg.solve(np.eye(len(edges)) - DAMPING * passed_on.T, np.full(len(edges), 1 - DAMPING))
    return Graph(edges, scores.astype(np.float64))


@_ordering(
    "Subsumption",
    "After Sanderson and Croft, x subsumes y if P(x|y) reaches the threshold and P(y|x) is smaller",
    "Words below",
    SUBSUMPTION_THRESHOLD,
)
def subsumption(vocabulary: TermList) -> Graph:
    p = vocabulary.pointing(conditional_probability)
    edges = _stronger(p) * (p >= vocabulary.threshold) * (vocabulary.converse > p.T)
    return Graph(edges, _paths(edges).sum(axis=0, dtype=np.float64))


@_ordering(
    "Relaxed subsumption",
    "Word x subsumes y if P(x|y) passes the threshold and P(y|x); links that a chain implies are removed",
    "Words below",
    RELAXED_THRESHOLD,
)
def relaxed(vocabulary: TermList) -> Graph:
    p = vocabulary.pointing(conditional_probability)
    edges = _stronger(p) * (p > vocabulary.threshold)
    paths = _paths(edges)
    implied = (edges > 0) @ paths
    return Graph(edges * ~implied, paths.sum(axis=0, dtype=np.float64))


@_ordering(
    "χ² rank",
    "Word y points to x if x stands higher among y’s associates, ranked by χ², than y among x’s",
    "Words pointing to it",
)
def chi_square(vocabulary: TermList) -> Graph:
    edges = _stronger(1 / association_ranks(vocabulary.words, vocabulary.table))
    return Graph(edges, (edges > 0).sum(axis=0, dtype=np.float64))


def association_ranks(words: Sequence[str], table: Table) -> Floats:
    """R(j‖i): the place of word j among all the words found with word i; infinite if it is not there."""
    rows = np.array([table.rows[word] for word in words], np.intp)
    single = np.array([" " not in term for term in table.terms])
    ranks = np.empty((len(words), len(words)))
    for place, f in enumerate(table.counts_with_all(words)):
        f.xy[rows[place]] = 0  # a word is not its own associate
        found = np.flatnonzero(single & (f.xy.ravel() > 0))
        rivals = np.sort(-_signed_chi_square(f, found))
        above = np.searchsorted(rivals, -_signed_chi_square(f, rows))
        ranks[place] = np.where(f.xy.ravel()[rows] > 0, 1 + above, np.inf)
    return ranks


def _signed_chi_square(counts: Counts, rows: NDArray[np.intp]) -> Floats:
    """Pearson's χ², negative for words that avoid each other, so that those rank last."""
    f = Counts(counts.xy.take(rows), counts.x.take(rows), counts.y.ravel(), counts.n)
    excess = f.xy * f.n - f.x * f.y
    margins: Floats = np.maximum(f.x * f.y * (f.n - f.x) * (f.n - f.y), 1)
    return f.n * excess * abs(excess) / margins


def _stronger(pointing: Floats) -> Floats:
    """Of each two opposite edges the stronger, if it is positive; neither if they differ only by rounding."""
    wins = (pointing > pointing.T) & (pointing > 0) & ~np.isclose(pointing, pointing.T, rtol=1e-9, atol=1e-15)
    return np.where(wins, pointing, 0.0)


def _paths(edges: Floats) -> NDArray[np.bool_]:
    """Whether a chain of edges leads from i to j (Warshall)."""
    paths = edges > 0
    for via in range(len(paths)):
        paths[paths[:, via]] |= paths[via]
    return paths


OrderingName = Annotated[str, tuple(ORDERINGS)]
