import json
from dataclasses import replace

import pytest

from broadly import compare
from broadly.cli.commands.compare import describe_answer


def test_json_has_the_public_names_and_the_librarys_numbers(command):
    status, output, _ = command(
        "compare", "She bought tulips.", "She bought flowers.", "--measure", "gini", "--json"
    )
    printed, result = json.loads(output), compare("She bought tulips.", "She bought flowers.", measure="gini")
    assert status == 0
    assert (printed["aiss"]["t_h"], printed["aiss"]["h_t"]) == (result.aiss.t_h, result.aiss.h_t)
    assert sum(pair["share"] for pair in printed["aiss"]["pairs"]) == pytest.approx(
        result.aiss.h_t - result.aiss.t_h
    )
    assert (printed["answer"]["relation"], printed["answer"]["margin"]) == (
        "h_more_general",
        result.answer.margin,
    )
    assert printed["validation"]["vote"] is result.validation.vote
    assert printed["signature"].startswith("measure:gini|terms:units|table:en-")


def test_the_readable_output_says_why_and_holds_no_control_codes(command):
    _, output, _ = command("compare", "All birds fly.\x1b[2J", "All sparrows fly.\x1b[2J")
    assert "Answer (h_more_general, " in output
    assert "“All” turns the direction round" in output
    assert "in H, but “All” turns it round" in output
    assert "supplied by" not in output, "a turned word is charged, and so supplies nothing"
    assert "\x1b" not in output


def test_an_unsure_answer_names_both_relations():
    answer = replace(compare("A dog.", "A dog.").answer, certainty="lean", alternative="h_more_general")
    assert "unsure, between “They say the same” and “H follows from T”" in describe_answer(answer)


def test_unknown_words_get_an_answer_and_no_aiss(command):
    _, output, _ = command("compare", "zorblax", "dog", "--json")
    assert json.loads(output)["aiss"] is None
    assert "it knows no word of T" in command("compare", "zorblax", "dog")[1]
