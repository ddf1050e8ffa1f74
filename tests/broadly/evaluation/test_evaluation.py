import json
from dataclasses import replace

import pytest

from broadly import compare
from broadly.corpus.indexing import build_table
from broadly.evaluation.agreement import cohen_kappa, fleiss_kappa, z_test
from broadly.evaluation.averages import averages
from broadly.evaluation.metrics import measure
from broadly.evaluation.scoring import score
from broadly.evaluation.systems import ANSWER, MARGIN
from broadly.evaluation.table_one import on_yes
from broadly.evaluation.tasks import evaluate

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


def row(label, reverse, relation, sides=("h", "t"), clear=False):
    answers = {"relations": {"answer": relation}, "sides": {"answer": sides, "margin": sides}}
    return {"label": label, "reverse": reverse, "equal_length": False, "clear": clear, **answers}


def tasks(*rows):
    return {task.name: task for task in evaluate(rows, [ANSWER])}


@pytest.fixture
def pairs(tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS)
    return tmp_path / "pairs.csv"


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


def test_direction_is_read_from_the_relation_shown_and_the_margin_stands_beside_it():
    pair = compare("A poodle is barking loudly.", "A dog is barking.")
    vars(pair)["answer"] = replace(pair.answer, relation="neither", margin=3.0)
    direction, two_way = evaluate([score(pair, E, None), score(pair, NO, None)])
    assert [direction.systems[name].accuracy for name in ("answer", "margin")] == [0, 1]
    assert "margin" not in two_way.systems


def test_a_row_kept_without_the_margin_still_gives_both_figures():
    kept = row(E, None, "neither") | {"sides": {"answer": ["h", "t"]}}
    (direction,) = evaluate([kept], [ANSWER, MARGIN])
    assert [direction.systems[name].accuracy for name in ("answer", "margin")] == [0, 1]


def test_asking_in_both_orders_does_not_narrow_the_interval():
    once = [(("h", "h"),)] * 80 + [(("h", "t"),)] * 20
    twice = [(("h", "h"), ("t", "t"))] * 80 + [(("h", "t"), ("t", "h"))] * 20
    assert measure(twice, ["h", "t"]).interval == measure(once, ["h", "t"]).interval


@pytest.mark.parametrize(
    ("labels", "names"),
    [
        ([(E, None)], ["direction"]),
        ([(E, None), (NO, None)], ["direction", "two-way"]),
        ([(E, None), (N, None), (C, None)], ["direction", "three-way"]),
        ([(E, NO), (E, E)], ["direction", "generality", "relation"]),
        ([(E, E), (N, E), (C, None)], ["three-way", "relation"]),
    ],
)
def test_tasks_follow_from_the_labels(labels, names):
    assert list(tasks(*(row(*each, "neither") for each in labels))) == names


def test_direction_counts_ties_wrong_and_gives_a_constant_answer_half():
    sides = [("h", "t"), ("tie", "tie"), ("h", "h"), ("t", "h")]
    direction = tasks(*(row(E, None, "neither", each) for each in sides))["direction"]
    assert (direction.pairs, direction.systems["answer"].accuracy) == (4, 3 / 8)
    assert direction.systems["majority"].accuracy == 1 / 2


def test_one_relation_is_read_for_each_task():
    results = tasks(
        row(E, N, "h_more_general", clear=True),
        row(E, E, "h_more_general", clear=True),
        row(N, E, "neither"),
        row(C, C, "contradiction"),
    )
    accuracies = {name: task.systems["answer"].accuracy for name, task in results.items()}
    assert accuracies == {"direction": 1, "generality": 1 / 2, "three-way": 1, "relation": 2 / 4}
    assert results["relation"].to_json()["clear"] == {"coverage": 2 / 4, "accuracy": 1 / 2}
    assert results["three-way"].systems["majority"].accuracy == 2 / 4


def test_a_two_way_label_accepts_contradiction_for_neither():
    assert tasks(row(NO, NO, "contradiction"))["relation"].systems["answer"].accuracy == 1


def test_the_baselines_and_aiss_are_asked_both_ways(oracle_table):
    scored = score(compare("mango", "the fruit", table=oracle_table), E, None)
    sides = {name: scored["sides"][name] for name in ("shorter", "frequent", "aiss")}
    assert sides == {"shorter": ("t", "h"), "frequent": ("h", "t"), "aiss": ("h", "t")}


def test_plain_and_weighted_averages():
    right, wrong = row(E, None, "equivalent"), row(NO, None, "equivalent")
    files = [evaluate(rows, [ANSWER]) for rows in ([right, wrong], [right] * 7 + [wrong])]
    answer = averages(files)[-1].systems["answer"]
    assert (answer.accuracy, answer.weighted_accuracy) == ((1 / 2 + 7 / 8) / 2, 8 / 10)
    assert (answer.precision[E], answer.weighted_precision[E]) == ((1 / 2 + 7 / 8) / 2, 8 / 10)
    assert averages(files[:1]) == []


def test_precision_recall_and_f_are_on_yes():
    figures = on_yes([True, True, False, False, False], [True, False, True, True, False])
    assert figures[:4] == (1 / 3, 1 / 2, 2 / 5, 2 / 5)


def test_kappa_and_z_counted_by_hand():
    assert cohen_kappa("yyyn", "yynn") == (3 / 4 - 1 / 2) / (1 - 1 / 2)
    assert fleiss_kappa(["yyy", "nnn", "yyn", "ynn"]) == pytest.approx((2 / 3 - 1 / 2) / (1 - 1 / 2))
    assert cohen_kappa("yy", "yy") is fleiss_kappa(["yy"]) is None
    assert (z_test(0.6, 0.4, 50), z_test(1, 1, 50)) == pytest.approx((2, 0))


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
