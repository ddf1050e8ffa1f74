"""Accuracy, precision, recall and F from a confusion matrix, with bootstrap intervals."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import numpy.random

from broadly.tables.counts import Floats

SAMPLES, SEED, CONFIDENCE = 1_000, 0, 0.95

Decision = tuple[str, str]  # the right class, and the class that was given
Interval = tuple[float, float]


@dataclass(frozen=True)
class ClassMetrics:
    support: int
    precision: float
    recall: float
    f: float
    intervals: dict[str, Interval]


@dataclass(frozen=True)
class Metrics:
    accuracy: float
    interval: Interval
    classes: dict[str, ClassMetrics]
    confusion: dict[str, dict[str, int]]  # the right class, then the given one


def measure(outcomes: Iterable[tuple[Decision, ...]], classes: Sequence[str]) -> Metrics:
    """An outcome is all the decisions made on one pair, which the bootstrap keeps together.

    An answer outside `classes`, such as a tie, is wrong and gets a column of its own.
    """
    tally = Counter(outcomes)
    given = [*classes, *sorted({answer for outcome in tally for _, answer in outcome} - set(classes))]
    kinds = sorted(tally)
    matrices = np.zeros((len(kinds), len(classes), len(given)))
    for matrix, outcome in zip(matrices, kinds, strict=True):
        for right, answer in outcome:
            matrix[classes.index(right), given.index(answer)] += 1
    # The first of each array below is the figure itself, and the rest are its resamplings.
    confusions = np.tensordot(_with_resamplings([tally[kind] for kind in kinds]), matrices, 1)
    hits = confusions.diagonal(axis1=1, axis2=2)
    supports, claims = confusions.sum(axis=2), confusions.sum(axis=1)[:, : len(classes)]
    accuracy = hits.sum(axis=1) / supports.sum(axis=1)
    precision, recall, f = _share(hits, claims), _share(hits, supports), _share(2 * hits, claims + supports)

    def of_class(place: int) -> ClassMetrics:
        figures = {"precision": precision[:, place], "recall": recall[:, place], "f": f[:, place]}
        return ClassMetrics(
            support=int(supports[0, place]),
            intervals={name: _interval(values) for name, values in figures.items()},
            **{name: float(values[0]) for name, values in figures.items()},
        )

    counts = confusions[0].astype(int).tolist()
    return Metrics(
        float(accuracy[0]),
        _interval(accuracy),
        {name: of_class(place) for place, name in enumerate(classes)},
        {name: dict(zip(given, row, strict=True)) for name, row in zip(classes, counts, strict=True)},
    )


def _with_resamplings(counts: list[int]) -> Floats:
    """Drawing n pairs with replacement is one multinomial draw over their kinds, whatever n is."""
    shares = np.array(counts) / sum(counts)
    drawn = numpy.random.default_rng(SEED).multinomial(sum(counts), shares, SAMPLES)
    return np.vstack([counts, drawn], dtype=np.float64)


def _share(part: Floats, whole: Floats) -> Floats:
    """0 for a class that was never given, or is never right."""
    return part / np.maximum(whole, 1)


def _interval(values: Floats) -> Interval:
    resampled, tail = np.sort(values[1:]), round(SAMPLES * (1 - CONFIDENCE) / 2)
    return float(resampled[tail]), float(resampled[-1 - tail])
