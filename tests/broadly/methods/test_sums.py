import math
from itertools import accumulate, pairwise

import numpy as np
import pytest

from broadly.methods.sums import exact_sums


@pytest.mark.parametrize("exponents", [(0, 1), (-70, 3), (-1074, -1000), (-600, 600), (900, 996)])
@pytest.mark.parametrize("signs", [(1,), (-1,), (-1, 0, 1)])
def test_each_run_has_the_very_digits_of_fsum(exponents, signs):
    chance = np.random.default_rng(1)
    lengths = [1, 2, 4095, 4096, *chance.integers(1, 60, 40).tolist()]
    count = sum(lengths)
    values = np.ldexp(chance.random(count), chance.integers(*exponents, count)) * chance.choice(signs, count)
    runs = pairwise([0, *accumulate(lengths)])
    assert exact_sums(values, lengths) == [math.fsum(values[start:end]) for start, end in runs]


def test_a_sum_next_to_a_tie_rounds_as_its_smallest_value_says():
    runs = [[1.0, 2.0**-53, sign * 2.0**-200] for sign in (1, -1)] * 200
    assert exact_sums(np.array(runs).ravel(), [3] * 400) == [1 + 2.0**-52, 1.0] * 200


def test_what_cancels_leaves_the_smallest_value():
    assert exact_sums(np.array([1e30, 1e-30, -1e30] * 400), [3] * 400) == [1e-30] * 400


@pytest.mark.parametrize("fault", [math.inf, math.nan])
def test_a_value_that_is_not_finite_spoils_only_its_own_run(fault):
    first, second = exact_sums(np.array([fault, *[0.1] * 1000]), [1, 1000])
    assert not math.isfinite(first)
    assert second == math.fsum([0.1] * 1000)
