"""Exact sums: the same digits in any order of the terms, in any block, and on every machine."""

import math
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from broadly.tables.counts import Floats

FEW = 200  # values, which `math.fsum` adds sooner by itself
_UNIT_ROUNDING = 2.0**-53
_SAFE = 1e-200, 1e200  # far from underflow and overflow


def exact_sums(values: Floats, lengths: Sequence[int]) -> list[float]:
    """`math.fsum` of each run of values, but sooner. The runs lie end to end, and none is empty.

    Adding and subtracting a large power of two splits off the values' leading digits, on a grid so coarse
    that they add up without rounding (Rump, Ogita & Oishi 2008). The trailing digits are so small that
    the error in their sum can seldom touch the result; where it might, `math.fsum` decides.
    """
    bounds = [0, *accumulate(lengths)]

    def by_fsum(run: int) -> float:
        return math.fsum(values[bounds[run] : bounds[run + 1]].tolist())

    if len(values) <= FEW or not _SAFE[0] < (size := np.abs(values).sum()) < _SAFE[1]:
        return list(map(by_fsum, range(len(lengths))))
    scale = math.ldexp(4, math.frexp(size)[1])
    digits = values + scale
    digits -= scale
    starts = np.array(bounds[:-1], np.intp)
    leading = np.add.reduceat(digits, starts)
    trailing = np.add.reduceat(np.subtract(values, digits, out=digits), starts)
    error = 4 * scale * (max(lengths) * _UNIT_ROUNDING) ** 2
    least, most = (leading + (trailing - error)).tolist(), (leading + (trailing + error)).tolist()
    return [
        low if low == high else by_fsum(run) for run, (low, high) in enumerate(zip(least, most, strict=True))
    ]
