import csv
import json

from broadly.exercises.grading import grade
from broadly.exercises.hand_ins import hand_ins_in

from .week_three import RIGHT, SET, code, saved


def graded(*contents, **options):
    return grade(
        SET, [each for n, c in enumerate(contents) for each in hand_ins_in(c, f"file{n}")], **options
    )


def test_every_hand_in_has_a_row_and_each_fault_is_named():
    book = graded(
        saved("Ana"),
        saved(" ana "),
        saved("Bo", [5, 1, 3, 0]),
        saved("Bo", [1, 1, 3, "  "]),
        saved(""),
        saved("Cy", set="0123456789"),
        saved("Di")[:-9],
        saved("Ed", [9, 1, 1, ""]),
        saved("Flo", version=2),
        b"\x89PNG\0\xff\0\x81",
        marks={3: {"A car stopped.": True}},
        machines={"aiss": ["t_more_general", "t", "Other", None]},
    ).to_json()
    assert [
        (row["name"], row["score"], row["problem"] and row["problem"]["kind"]) for row in book["students"]
    ] == [
        ("Ana", 4, None),
        ("ana", 4, "duplicate"),
        ("Bo", 1, "same-name"),
        ("Bo", 2, "same-name"),
        ("", 4, "nameless"),
        ("Cy", None, "other-set"),
        ("Ed", None, "damaged"),
        ("Flo", None, "damaged"),
        ("", None, "damaged"),
        ("", None, "damaged"),
    ]
    assert [each["count"] for each in book["questions"][0]["spread"]] == [3, 0, 0, 0, 1]
    assert book["questions"][3]["unanswered"] == 2
    assert book["beside"] == {"out_of": 2, "class": 7 / 4, "aiss": 1}


def test_merge_grades_hand_ins_into_a_sheet_without_formulas(command, tmp_path):
    files = {
        "set.json": json.dumps(SET.to_json()).encode(),
        "ana.json": saved("=Ana()", [*RIGHT[:3], "@SUM(1)"]),
        "codes.txt": code("Bo", [2, 2, 1, 0]).encode(),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    paths, grades = [tmp_path / name for name in files], tmp_path / "grades.csv"
    status, out, _ = command("merge", *paths, "--set", paths[0], "-o", grades)
    assert (status, "the class got 1.0 right on average" in out) == (0, True)
    rows = list(csv.DictReader(grades.read_text("utf-8-sig").splitlines()))
    assert [
        [row[each] for each in ("student", "score", "out_of", "to_mark", "q4_answer")] for row in rows
    ] == [
        ["'=Ana()", "3", "4", "1", "'@SUM(1)"],
        ["Bo", "1", "4", "0", ""],
    ]
    marked = grades.read_bytes().replace(b',""\n', b",1\n")
    grades.write_bytes(marked)
    assert (command("merge", *paths, "--set", paths[0], "-o", grades)[0], grades.read_bytes()) == (1, marked)
    assert "with --set" in command("merge", paths[1], "-o", tmp_path / "corpus.csv")[2]
    _, out, _ = command("merge", *paths, "--set", paths[0], "--as-corpus", "-o", tmp_path / "c.csv", "--json")
    assert [person["trusted"] for person in json.loads(out)["people"]] == [True, False]
