"""A researcher's file: their predictions as a system, their categories as slices, and the exports."""

import csv
import io
import json
from xml.etree import ElementTree

import pytest

from bridge import file as page_run
from bridge import file_metrics
from broadly import compare
from broadly.files import read_pairs

ODD = "R&D_<b>|50%"
PAIRS = f"""text,hypothesis,label,mine,coarse,genre,score
A poodle is barking loudly.,A dog is barking.,entailment,entailment,yes,pets,-0.5
A man is eating a strawberry.,A man is eating a fruit.,entailment,NEUTRAL,yes,{ODD},1
A cat is asleep.,A cat is not asleep.,contradiction,contradiction,no,pets,=1+1
A woman is cooking.,The stock market fell.,neutral,,yes,,2
This row has no hypothesis.,,neutral,junk,no,pets,3
"""


@pytest.fixture
def pairs(tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS)
    return tmp_path / "pairs.csv"


@pytest.fixture
def evaluated(command, pairs):
    def run(*options):
        status, out, err = command("evaluate", pairs, "--only", "aiss", "--json", *options)
        assert status == 0, err
        return json.loads(out)["files"][0]

    return run


def accuracies(figures, system):
    tasks = (task for task in figures["tasks"] if system in task["systems"])
    return {task["name"]: task["systems"][system]["accuracy"] for task in tasks}


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_a_column_takes_the_tasks_that_it_can_and_an_empty_cell_is_wrong(evaluated):
    file = evaluated("--system", "Mine", "--system", "5")
    assert accuracies(file, "mine") == {"three-way": 2 / 4, "two-way": 2 / 4}
    assert accuracies(file, "coarse") == {"two-way": 3 / 4}
    assert file["main_task"] == "two-way"
    assert evaluated("--system", "mine")["main_task"] == "three-way"


def test_slices_are_the_same_systems_on_fewer_rows(evaluated):
    slices = evaluated("--system", "mine", "--by", "genre")["slices"]
    three_way = {value: accuracies(part, "mine")["three-way"] for value, part in slices.items()}
    assert three_way == {"pets": 1, ODD: 0, "(empty)": 0}
    assert accuracies(slices["(empty)"], "majority")["three-way"] == 0


def test_two_systems_are_tested_and_their_differences_listed(evaluated, command, pairs):
    options = "--system", "mine", "--system", "coarse", "--versus", "mine", "coarse"
    (test,) = evaluated(*options)["tests"]
    assert (test["differ"], test["first_better"], test["second_better"]) == (2, 0, 1)
    assert [(row["line"], row["first"]) for row in test["rows"]] == [(3, "non-entailment"), (5, "missing")]
    text = command("evaluate", pairs, "--by", "genre", *options)[1]
    for part in ("mine against coarse", "A woman is cooking. | The stock", "The vote, by genre"):
        assert part in text


def test_the_main_task_covers_the_file_and_predictions_are_read_like_its_labels(evaluated, pairs):
    pairs.write_text(
        "t,h,label,answer\nA red car.,A car.,Entailment,entailment\nA car.,An auto.,Paraphrase,entailment\n"
        "A car.,A cat.,None,none\n"
    )
    assert evaluated()["main_task"] == "two-way"
    assert accuracies(evaluated("--system", "answer"), "column:answer") == {"generality": 1 / 2, "two-way": 1}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--system", "theirs"], "Its other columns are: 'mine', 'coarse', 'genre', 'score'"),
        (["--system", "score"], "predictions that are not understood: '-0.5', '1'"),
        (["--versus", "aiss", "mine"], "no system 'mine'"),
        (["--only", "aiss", "--space", "file"], "leaves out answer validation"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(command, pairs, options, message):
    status, out, err = command("evaluate", pairs, *options)
    assert (status, out) == (1, "")
    assert message in err


def test_only_aiss_never_asks_the_model(command, pairs, monkeypatch):
    for slow in ("answer", "validation"):
        monkeypatch.setattr(f"broadly.comparison.Comparison.{slow}", property(lambda _: pytest.fail("asked")))
    for arguments in (["batch"], ["batch", "--csv"], ["batch", "--json"], ["evaluate", "--also", "measures"]):
        status, out, _ = command(*arguments, pairs, "--only", "aiss")
        assert status == 0
        assert "aiss" in out.lower()


def test_other_columns_survive_and_read_back(command, pairs):
    out = command("batch", pairs, "--csv", "--only", "aiss")[1]
    assert [row["score"] for row in rows_of(out)] == ["-0.5", "1", "'=1+1", "2", "3"]
    for before, after in zip(read_pairs(pairs), read_pairs(out.encode()), strict=True):
        assert before.others.items() <= after.others.items()
    first = json.loads(command("batch", pairs, "--json", "--only", "aiss")[1].splitlines()[0])
    assert first["columns"] == {"mine": "entailment", "coarse": "yes", "genre": "pets", "score": "-0.5"}


def test_exports_are_signed_and_keep_text_as_text(command, pairs):
    pairs.write_text(PAIRS.replace("coarse", ODD))

    def exported(form, *more):
        options = "--only", "aiss", "--system", ODD, "--by", "genre", "--format", form
        return command("evaluate", pairs, *options, *more)[1]

    signature = compare("a", "b").signature
    rows = {(row["slice"], row["task"], row["system"]): row for row in rows_of(exported("csv"))}
    assert (rows["", "two-way", ODD]["accuracy"], rows[ODD, "two-way", ODD]["signature"]) == (
        "0.75",
        signature,
    )
    assert r"| R\&D\_\<b\>\|50% | .750 | .301 | .954 |" in exported("markdown")
    assert r"R\&D\_\textless{}b\textgreater{}\textbar{}50\% & .750 &" in exported("latex")
    assert {ODD, signature} <= set(ElementTree.fromstring(exported("svg")).itertext())
    assert {"Words", "Laplace"} <= set(
        ElementTree.fromstring(exported("svg", "--also", "measures")).itertext()
    )
    assert "`measure:all|terms:all|table:" in exported("markdown", "--also", "measures")


def test_the_page_gives_the_commands_figures_for_any_measure_from_one_run(command, pairs, tmp_path):
    opened = {"file": str(pairs), "choices": {}}
    run = {"opened": opened}
    for name in ("quick", "answers"):
        kept = ""
        while (done := kept.count("\n")) < 5:
            kept += getattr(page_run, name)(opened, "en", None, done)["kept"]
        (tmp_path / name).write_text(kept)
        run[name] = str(tmp_path / name)
    settings = {"lang": "en", "table": None, "measure": "gini", "terms": "words"}
    assert (
        page_run.results(run, settings)
        == command("batch", pairs, "--csv", "--measure", "gini", "--terms", "words")[1]
    )

    in_page = file_metrics.metrics({"run": run, "rows": 5, "systems": ["mine"], "meanings": {}, "by": None})
    out = command("evaluate", pairs, "--json", "--also", "measures", "--system", "mine")[1]
    for shown, printed in zip(in_page["tasks"], json.loads(out)["files"][0]["tasks"], strict=True):
        del printed["systems"]["aiss"]
        assert json.loads(json.dumps(shown["result"]["systems"])) == printed["systems"]
