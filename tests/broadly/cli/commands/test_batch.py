import csv
import io
import json

import pytest

from broadly.files import read_pairs

TULIPS = {"text": "She bought tulips.", "hypothesis": "She bought flowers."}


@pytest.fixture
def file(tmp_path):
    rows = [
        json.dumps(TULIPS | {"id": "first", "label": "TEG"}),
        "{broken",
        json.dumps({"text": "word " * 1001, "hypothesis": "A word."}),
        json.dumps({"text": "=1+1 is \x1b[31mtwo", "hypothesis": "@zzqx"}),
    ]
    path = tmp_path / "pairs.jsonl"
    path.write_text("\n".join(rows))
    return path


def test_json_has_a_line_for_each_row_with_errors_in_place(command, file):
    status, out, err = command("batch", file, "--json", "--measure", "laplace")
    rows = [json.loads(line) for line in out.splitlines()]
    alone = json.loads(command("compare", *TULIPS.values(), "--json", "--measure", "laplace")[1])
    assert (status, err) == (0, "2 of 4 rows could not be scored.\n")
    assert [(row["line"], "error" in row) for row in rows] == [(1, False), (2, True), (3, True), (4, False)]
    assert "the limit is 1,000" in rows[2]["error"]
    assert rows[0]["answer"] == alone["answer"]
    assert rows[0]["aiss"].items() <= alone["aiss"].items()
    assert rows[3]["aiss"] is None


def test_the_table_is_readable_and_sends_no_codes_to_the_terminal(command, file):
    lines = command("batch", file)[1].splitlines()
    assert len(lines) == 5
    assert lines[1].split()[:2] == ["first", "h_more_general"]
    assert "error on line 2: Not valid JSON" in lines[2]
    assert "\x1b" not in lines[4]


def test_the_csv_holds_no_formula_and_reads_back_with_its_labels(command, file):
    out = command("batch", file, "--csv")[1]
    rows = list(csv.DictReader(io.StringIO(out.removeprefix("\ufeff"))))
    assert (rows[3]["text"][:5], rows[3]["hypothesis"]) == ("'=1+1", "'@zzqx")
    first, *_, last = read_pairs(out.encode())
    assert last.hypothesis == "@zzqx"
    assert (first.id, first.text, first.label, first.reverse) == (
        "first",
        TULIPS["text"],
        "entailment",
        "non-entailment",
    )


def test_a_negative_label_can_be_given_its_meaning(command, tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text("premise,hypothesis,label\nA dog.,An animal.,-1\n")
    assert json.loads(command("batch", path, "--label", "-1=neutral", "--json")[1])["label"] == "neutral"


def test_windows_1252_is_announced(command, tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text("t,h\nA café.,A place.\n", "cp1252")
    assert command("batch", path, "--json")[2] == f"{path} is not UTF-8, and was read as Windows-1252.\n"


def test_columns_that_are_not_understood_are_named_with_the_fix(command, monkeypatch):
    def piped(*options):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"wide,narrow\ntree,oak\n")))
        return command("batch", "-", "--json", *options)

    status, out, err = piped()
    assert (status, out) == (1, "")
    assert "1 'wide', 2 'narrow'" in err
    assert "--text-column" in err
    assert json.loads(piped("--text-column", "narrow", "--hypothesis-column", "1")[1])["text"] == "oak"


def test_a_file_in_another_language_is_scored_with_a_warning(command, tmp_path):
    path = tmp_path / "pares.tsv"
    path.write_text("O cão não está em casa com os meninos.\tUm animal não está em uma casa.", "utf-8")
    status, _, err = command("batch", path, "--json")
    assert (status, err) == (0, f"{path} seems to be in another language: try --lang pt.\n")
    assert command("batch", path, "--json", "--lang", "pt")[2] == ""
