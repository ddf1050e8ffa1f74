from dataclasses import replace

import pytest

from broadly import compare
from broadly.evaluation.averages import averages
from broadly.evaluation.scoring import score
from broadly.evaluation.systems import ANSWER, MARGIN
from broadly.evaluation.tasks import evaluate

E, N, C, NO = "entailment", "neutral", "contradiction", "non-entailment"


def row(label, reverse, relation, sides=("h", "t"), clear=False):
    answers = {"relations": {"answer": relation}, "sides": {"answer": sides, "margin": sides}}
    return {"label": label, "reverse": reverse, "equal_length": False, "clear": clear, **answers}


def tasks(*rows):
    return {task.name: task for task in evaluate(rows, [ANSWER])}


def test_direction_is_read_from_the_relation_shown_and_the_margin_stands_beside_it():
    pair = compare("A poodle is barking loudly.", "A dog is barking.")
    vars(pair)["answer"] = replace(pair.answer, relation="neither", margin=3.0)
    vars(pair._block)["_answers"] = {(pair.text, pair.hypothesis): pair.answer}
    direction, two_way = evaluate([score(pair, E, None), score(pair, NO, None)])
    assert [direction.systems[name].accuracy for name in ("answer", "margin")] == [0, 1]
    assert "margin" not in two_way.systems


def test_a_row_kept_without_the_margin_still_gives_both_figures():
    kept = row(E, None, "neither") | {"sides": {"answer": ["h", "t"]}}
    (direction,) = evaluate([kept], [ANSWER, MARGIN])
    assert [direction.systems[name].accuracy for name in ("answer", "margin")] == [0, 1]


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
