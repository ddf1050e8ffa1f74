import json

import pytest

from broadly.corpus.indexing import build_table
from broadly.language import DATA
from broadly.validation.thresholds import Thresholds

TEXT = "alpha beta gamma delta"
# LCS is 1 or 3/4 for YES, and 1/4 or 0 for NO.
ROWS = [(TEXT, "yes"), ("alpha beta gamma x", "yes"), ("alpha x y z", "no"), ("w x y z", "no")] * 5


def write(path, rows):
    path.write_text("text,hypothesis,label\n" + "".join(f"{TEXT},{h},{label}\n" for h, label in rows))
    return path


def test_training_puts_the_threshold_between_the_classes_and_saves_it(command, tmp_path):
    pairs, saved = write(tmp_path / "pairs.csv", ROWS), tmp_path / "thresholds.json"
    status, out, _ = command("train", pairs, "-o", saved, "--json")
    found = json.loads(out)
    assert status == 0
    assert Thresholds.open(saved).cuts["lcs"].threshold == pytest.approx(0.5, abs=1e-3)
    assert found["thresholds"] == json.loads(saved.read_text())
    assert found["information_gain"] == {"unigram": 1, "lcs": 1, "skip-gram": 1, "numbers": 0, "lsi": 1}
    assert {name: run["accuracy"] for name, run in found["classifiers"].items()} == {"svm": 1, "knn": 1}
    assert "1.0000 bits" in command("train", pairs)[1]


def test_a_table_of_no_language_learns_no_threshold_for_lsi(command, tmp_path):
    (tmp_path / "own.bin").write_bytes(build_table([TEXT]))
    saved = tmp_path / "thresholds.json"
    command("train", write(tmp_path / "pairs.csv", ROWS), "--table", tmp_path / "own.bin", "-o", saved)
    assert Thresholds.open(saved).by_name["lsi"] == 0.8


def test_carrying_needs_no_labels(command, tmp_path):
    saved = tmp_path / "thresholds.json"
    command("train", write(tmp_path / "pairs.csv", ROWS), "-o", saved)
    unlabelled = write(tmp_path / "other.csv", [("alpha beta y z", ""), ("w x y z", "")])
    _, out, _ = command("train", unlabelled, "--carry", saved, "--json")
    assert json.loads(out)["thresholds"]["attributes"]["lcs"]["threshold"] == pytest.approx(0.25, abs=1e-3)
    assert Thresholds.open(saved).source == f"Learned from {len(ROWS)} pairs"
    assert json.loads(out)["thresholds"]["source"] == "Carried from saved thresholds to 2 pairs"
    assert "Carried from en" in command("train", unlabelled, "--carry", "en")[1]
    assert "one of the inputs" in command("train", unlabelled, "--carry", saved, "-o", saved)[2]
    assert "cannot be standard output" in command("train", unlabelled, "--carry", saved, "-o", "-")[2]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (ROWS[:3], "there are 2 and 1"),
        ([(h, "no" if label == "yes" else "yes") for h, label in ROWS], "no higher for pairs that entail"),
        ([(TEXT, label) for _, label in ROWS], "no higher for pairs that entail"),
    ],
)
def test_a_file_that_teaches_nothing_leaves_the_old_thresholds(command, tmp_path, rows, message):
    saved = tmp_path / "thresholds.json"
    saved.write_bytes(old := (DATA / "en/thresholds.json").read_bytes())
    status, _, err = command("train", write(tmp_path / "pairs.csv", rows), "-o", saved)
    assert (status, saved.read_bytes()) == (1, old)
    assert message in err


def test_the_fewest_pairs_that_are_accepted_can_be_cross_validated(command, tmp_path):
    assert command("train", write(tmp_path / "pairs.csv", ROWS[:4]))[0] == 0


def test_without_scikit_learn_the_command_says_what_to_install(command, tmp_path, monkeypatch):
    monkeypatch.setattr("broadly.cli.commands.train.find_spec", lambda name: None)
    assert "pip install scikit-learn" in command("train", write(tmp_path / "pairs.csv", ROWS))[2]
