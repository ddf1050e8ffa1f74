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


def fleiss_kappa(items: Sequence[Sequence[Hashable]]) -> float | None:
    """Any number of judges (Fleiss 1971), given each item's labels. Items judged once are left out."""
    judged = [Counter(labels) for labels in items if len(labels) > 1]
    if not judged:
        return None
    agreeing = (sum(math.comb(n, 2) for n in item.values()) / math.comb(item.total(), 2) for item in judged)
    overall = Counter(label for item in judged for label in item.elements())
    return _kappa(
        math.fsum(agreeing) / len(judged), sum(n**2 for n in overall.values()) / overall.total() ** 2
    )


def z_test(first: float, second: float, pairs: int) -> float:
    """The z of the difference between two accuracies on that many pairs; positive if `first` is higher."""
    pooled = (first + second) / 2
    return (first - second) / math.sqrt(2 * pooled * (1 - pooled) / pairs) if first != second else 0.0


def _kappa(observed: float, chance: float) -> float | None:
    return (observed - chance) / (1 - chance) if chance < 1 else None
