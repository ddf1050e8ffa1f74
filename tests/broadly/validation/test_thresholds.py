import json

import pytest

from broadly import BroadlyError
from broadly.validation.thresholds import OVERLAPS, Cut, Thresholds

FORMAT_1 = """{"format": "broadly-thresholds", "version": 1, "source": "a test", "lsi": 0.8, "attributes": {
  "unigram": {"threshold": 0.9, "mean": 0.5, "deviation": 0.2},
  "lcs": {"threshold": 0.9, "mean": 0.5, "deviation": 0.2},
  "skip-gram": {"threshold": 0.9, "mean": 0.5, "deviation": 0.2}}}"""


def test_a_threshold_is_carried_as_so_many_deviations_from_the_mean():
    carried = Cut(threshold=0.9, mean=0.5, deviation=0.2).carried_to([0.1, 0.3])
    assert (carried.threshold, carried.mean, carried.deviation) == pytest.approx((0.4, 0.2, 0.1))
    with pytest.raises(BroadlyError, match="same score"):
        carried.carried_to([0.5, 0.5])


def test_saved_thresholds_of_format_1_open_and_change_the_vote(command, tmp_path):
    path = tmp_path / "strict.json"
    path.write_text(FORMAT_1)
    assert Thresholds.open(path) == Thresholds(dict.fromkeys(OVERLAPS, Cut(0.9, 0.5, 0.2)), "a test")
    _, out, _ = command(
        "validate", "Mary calls the police.", "Mary called the police.", "--thresholds", path, "--json"
    )
    assert json.loads(out)["vote"] is False


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "does not hold thresholds"),
        ("[1]", "does not hold thresholds"),
        (FORMAT_1.replace("0.9", "NaN"), "does not hold thresholds"),
        (FORMAT_1.replace("0.2", "0"), "does not hold thresholds"),
        (FORMAT_1.replace('"lcs"', '"lsc"'), "does not hold thresholds"),
        (FORMAT_1.replace('"version": 1', '"version": 2'), "Upgrade Broadly"),
    ],
)
def test_a_bad_thresholds_file_is_named(command, tmp_path, content, message):
    (tmp_path / "bad.json").write_text(content)
    status, _, err = command("validate", "a", "b", "--thresholds", tmp_path / "bad.json")
    assert status == 1
    assert "bad.json" in err and message in err
