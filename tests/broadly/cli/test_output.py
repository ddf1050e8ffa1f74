"""The command destroys no file."""

import pytest

from tasks.folders import ROOT

PAIRS = """text,hypothesis,label
A dog runs 2 miles.,A dog runs 2 miles.,TEnG
A cat naps.,Some dog naps by a tree.,Other
"""


@pytest.fixture
def folder(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pairs.csv").write_text(PAIRS)
    (tmp_path / "mine.csv").write_text(PAIRS)
    (tmp_path / "corpus.txt").write_bytes((ROOT / "tests/oracle/corpus.txt").read_bytes())
    command("table", "corpus.txt", "-o", "my.table")
    return tmp_path


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("table pairs.csv -o corpus.txt", "is not a table that Broadly wrote"),
        ("train pairs.csv --table my.table -o my.table", "one of the inputs"),
        ("train pairs.csv --carry en -o my.table", "is not a file of thresholds"),
        ("merge pairs.csv -o mine.csv", "is not a merged corpus"),
    ],
)
def test_no_output_replaces_an_input_or_a_file_of_another_kind(command, folder, line, cause):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    status, _, err = command(*line.split())
    assert (status, cause in err) == (1, True)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    "line",
    [
        "table corpus.txt -o out.table",
        "train pairs.csv --carry en -o out.json",
        "merge pairs.csv -o out.csv",
        "merge pairs.csv -o out.jsonl",
    ],
)
def test_an_output_replaces_an_empty_file_and_an_earlier_one_of_its_kind(command, folder, line):
    (folder / line.split()[-1]).touch()
    assert [command(*line.split())[0] for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("batch pairs.csv --csv", "pairs.csv"),
        ("evaluate mine.csv pairs.csv", "pairs.csv"),
        ("units .", "corpus.txt"),
        ("compare dog cat --table my.table", "my.table"),
    ],
)
def test_results_are_not_added_to_an_input(command, folder, monkeypatch, line, output):
    before = (folder / output).read_bytes()
    with (folder / output).open("a") as appending, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", appending)
        status, _, err = command(*line.split())
    assert (status, "both an input and the output" in err) == (1, True)
    assert (folder / output).read_bytes() == before
