import json

import pytest

from broadly.corpus.indexing import build_table

E, N, C, NO = "entailment", "neutral", "contradiction", "non-entailment"
PAIRS = f"""text,hypothesis,label,reverse
A poodle is barking loudly.,A dog is barking.,{E},{N}
A man is eating a strawberry.,A man is eating a fruit.,{E},{N}
A child is reading.,A kid is reading.,{E},{E}
A man is sleeping.,A man is not sleeping.,{C},{C}
A woman is cooking.,The stock market fell.,{N},{N}
This row has no label.,Nor has it.,,
This row has no hypothesis.,,{N},{N}
"""


@pytest.fixture
def pairs(tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS)
    return tmp_path / "pairs.csv"


def test_the_command_reports_tasks_baselines_and_rows_left_out(command, pairs):
    status, out, _ = command("evaluate", pairs, "--json")
    (file,) = json.loads(out)["files"]
    by_name = {task["name"]: task for task in file["tasks"]}
    assert (status, file["pairs"]) == (0, 5)
    assert file["left_out"] == {
        "unlabelled": 1,
        "failed": 1,
        "first_errors": ["Line 8: The hypothesis is missing."],
    }
    assert list(by_name) == ["direction", "equal-length", "generality", "three-way", "relation"]
    accuracies = {name: system["accuracy"] for name, system in by_name["direction"]["systems"].items()}
    assert accuracies.keys() == {"answer", "margin", "aiss", "shorter", "frequent", "majority"}
    assert (accuracies["answer"], accuracies["shorter"]) == (1, 1 / 2)
    assert file["validation"]["runs"]["always-yes"]["precision"] == 3 / 5


def test_the_readable_form_has_matrices_table_1_and_averages(command, pairs):
    _, out, _ = command(
        "evaluate", pairs, pairs, "--also", "measures", "--also", "methods", "--matrix", "ais"
    )
    for part in (
        "Baseline: shorter side",
        "Label ↓  Full AIS →",
        "AISs, Laplace, words",
        "Kappa",
        "Averages",
    ):
        assert part in out
    assert "no system 'ais'" in command("evaluate", pairs, "--matrix", "ais")[2]


def test_the_files_own_space_is_named_in_the_signature(command, pairs):
    shipped, own = (
        json.loads(command("evaluate", pairs, "--json", *more)[1]) for more in ([], ["--space", "file"])
    )
    assert ["space:" in each["files"][0]["signature"] for each in (shipped, own)] == [False, True]


def test_a_table_of_no_language_is_validated_in_the_files_own_space(command, pairs, tmp_path):
    (tmp_path / "own.bin").write_bytes(build_table(PAIRS.splitlines()))
    status, out, _ = command("evaluate", pairs, "--table", tmp_path / "own.bin")
    assert status == 0
    assert "Answer validation, 5 pairs" in out


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,hypothesis\nA dog barks.,A dog.\n", "has no labels"),
        (f"text,hypothesis,label\nA dog barks.,A dog.,\n{'a ' * 1001},A dog.,yes\n", "No labelled row"),
    ],
)
def test_a_file_with_nothing_to_evaluate_is_refused(command, tmp_path, content, message):
    (tmp_path / "pairs.csv").write_text(content)
    status, out, err = command("evaluate", tmp_path / "pairs.csv")
    assert (status, out) == (1, "")
    assert message in err
