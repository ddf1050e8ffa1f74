"""How far judges agree beyond chance, and whether two runs differ by more than chance."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence

CRITICAL_Z = 1.96  # the paper's confidence level of 0.975


def cohen_kappa(first: Sequence[Hashable], second: Sequence[Hashable]) -> float | None:
    """Two judges of the same items (Cohen 1960). None if chance alone would have them always agree."""
    observed = sum(a == b for a, b in zip(first, second, strict=True)) / len(first)
    theirs = Counter(second)
    return _kappa(observed, sum(n * theirs[label] for label, n in Counter(first).items()) / len(first) ** 2)


def observed_agreement(items: Sequence[Sequence[Hashable]]) -> float | None:
    """How often two judges of an item agree, given each item's labels. Items judged once are left out."""
    shares = [
        sum(math.comb(n, 2) for n in Counter(labels).values()) / math.comb(len(labels), 2)
        for labels in items
        if len(labels) > 1
    ]
    return math.fsum(shares) / len(shares) if shares else None


def fleiss_kappa(items: Sequence[Sequence[Hashable]]) -> float | None:
    """Any number of judges (Fleiss 1971), given each item's labels."""
    observed = observed_agreement(items)
    if observed is None:
        return None
    overall = Counter(label for labels in items if len(labels) > 1 for label in labels)
    return _kappa(observed, sum(n**2 for n in overall.values()) / overall.total() ** 2)


def z_test(first: float, second: float, pairs: int) -> float:
    """The z of the difference between two accuracies on that many pairs; positive if `first` is higher."""
    pooled = (first + second) / 2
    return (first - second) / math.sqrt(2 * pooled * (1 - pooled) / pairs) if first != second else 0.0


def _kappa(observed: float, chance: float) -> float | None:
    return (observed - chance) / (1 - chance) if chance < 1 else None
