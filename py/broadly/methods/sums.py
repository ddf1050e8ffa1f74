"""Exact sums: the same digits in any order of the terms, in any block, and on every machine."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from broadly.tables.counts import Floats

FEW = 500  # values, which `math.fsum` adds sooner by itself
LARGEST = 1e280  # leaves room for the scale below


def exact_sums(values: Floats, lengths: Sequence[int]) -> list[float]:
    """`math.fsum` of each run of values. The runs lie end to end, and none is empty.

    Adding and subtracting a large power of two splits off the values' leading digits, on a grid so coarse
    that they add up without rounding (Rump, Ogita & Oishi 2008). What is left is split again.
    """
    bounds = [0, *accumulate(lengths)]
    if len(values) <= FEW or not 0 < (largest := _largest(values)) < LARGEST:
        return [math.fsum(values[start:end].tolist()) for start, end in pairwise(bounds)]
    starts, headroom = np.array(bounds[:-1], np.intp), max(lengths).bit_length() + 1
    parts = []
    while largest:
        scale = math.ldexp(1, math.frexp(largest)[1] + headroom)
        leading = values + scale
        leading -= scale
        parts.append(np.add.reduceat(leading, starts).tolist())
        values = np.subtract(values, leading, out=leading)
        largest = _largest(values)
    return list(map(math.fsum, zip(*parts, strict=True)))


def _largest(values: Floats) -> float:
    return max(float(values.max()), -float(values.min()))
