import pytest

from broadly.evaluation.metrics import measure


def test_metrics_counted_by_hand():
    decisions = [("a", "a")] * 3 + [("a", "b"), ("a", "tie"), ("b", "a"), ("b", "b"), ("b", "b")]
    metrics = measure([(decision,) for decision in decisions], ["a", "b"])
    a = metrics.classes["a"]
    assert metrics.confusion == {"a": {"a": 3, "b": 1, "tie": 1}, "b": {"a": 1, "b": 2, "tie": 0}}
    assert (metrics.accuracy, a.support, a.precision, a.recall, a.f) == (5 / 8, 5, 3 / 4, 3 / 5, 2 / 3)


@pytest.mark.parametrize(
    ("right", "pairs", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (2, 2, (0.3424, 1))],
)
def test_the_interval_is_wilsons_and_stays_wide_on_a_few_pairs(right, pairs, interval):
    metrics = measure([(("a", "a"),)] * right + [(("a", "b"),)] * (pairs - right), ["a", "b"])
    assert metrics.interval == pytest.approx(interval, abs=1e-4)
    for each in metrics.classes.values():
        assert all(low <= getattr(each, name) <= high > low for name, (low, high) in each.intervals.items())


def test_asking_in_both_orders_does_not_narrow_the_interval():
    once = [(("h", "h"),)] * 80 + [(("h", "t"),)] * 20
    twice = [(("h", "h"), ("t", "t"))] * 80 + [(("h", "t"), ("t", "h"))] * 20
    assert measure(twice, ["h", "t"]).interval == measure(once, ["h", "t"]).interval
