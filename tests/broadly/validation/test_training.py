import pytest

from broadly.validation.training import information_gain


def test_information_gain_counted_by_hand():
    assert information_gain([0, 0, 1, 1], [False, False, True, True]) == 1
    assert information_gain([1, 1, 1, 1], [False, False, True, True]) == 0
    # The best cut leaves one pure pair, and three with an entropy of 0.918 bits.
    assert information_gain([1, 2, 3, 4], [False, True, False, True]) == pytest.approx(
        1 - 0.75 * 0.9183, abs=1e-4
    )
