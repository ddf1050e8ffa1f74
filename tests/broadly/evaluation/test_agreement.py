import pytest

from broadly.evaluation.agreement import cohen_kappa, fleiss_kappa, paired_test, z_test


def test_kappa_and_z_counted_by_hand():
    assert cohen_kappa("yyyn", "yynn") == (3 / 4 - 1 / 2) / (1 - 1 / 2)
    assert fleiss_kappa(["yyy", "nnn", "yyn", "ynn"]) == pytest.approx((2 / 3 - 1 / 2) / (1 - 1 / 2))
    assert cohen_kappa("yy", "yy") is fleiss_kappa(["yy"]) is None
    assert (z_test(0.6, 0.4, 50), z_test(1, 1, 50)) == pytest.approx((2, 0))


@pytest.mark.parametrize(
    ("wins", "losses", "p"), [(0, 0, 1), (6, 0, 2 / 64), (2, 8, 112 / 1024), (2000, 2000, 1)]
)
def test_mcnemars_exact_test(wins, losses, p):
    right, wrong = (("a", "a"),), (("a", "b"),)
    test = paired_test(
        [right] * wins + [wrong] * losses + [right], [wrong] * wins + [right] * losses + [right]
    )
    assert (test.p, test.significant) == (pytest.approx(p), p < 0.05)
