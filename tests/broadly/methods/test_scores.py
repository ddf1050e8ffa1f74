"""In the oracle corpus, mango is in 1 document, fruit in 5 and garden in 3; fruit meets them in 1 and 2."""

import json
import math
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from broadly import MEASURES, BroadlyError, Table, compare, score_sentences, score_words
from broadly.corpus.indexing import build_table

CORPUS = (Path(__file__).parents[2] / "oracle/corpus.txt").read_text()
sentences = st.lists(st.sampled_from(CORPUS.split()), min_size=1).map(" ".join)


@pytest.fixture(scope="module")
def scores(oracle_table):
    def score(t, h, measure="conditional-probability", **options):
        return score_sentences(compare(t, h, table=oracle_table, measure=measure, terms="words"), **options)

    return score


def test_full_ais_counted_by_hand(scores):
    ais = scores("mango", "fruit")["ais"]
    assert (ais.t_h, ais.h_t) == pytest.approx((0.2 / (1 + 1 - 0.2), 1 / (1 + 1 - 1)))
    assert ais.more_general == "h"


def test_full_ais_keeps_identical_pairs_and_takes_weights(scores):
    between = 2 * 0.2 + 1  # 2 AS(mango‖fruit) + AS(fruit‖fruit)
    within_t = 2 * 2 * 1 + 2 * 0.2 + 2 * 1 + 1
    ais = scores("mango fruit", "fruit", weights={"Mango": 2})["ais"]
    assert ais.t_h == pytest.approx(between / (within_t + 1 - between))


def test_full_ais_is_undefined_when_its_denominator_is_not_positive():
    table = Table.from_bytes(build_table(["a b", "a b"]))
    ais = score_sentences(compare("a", "b", table=table, measure="added-value"))["ais"]
    assert (ais.t_h, ais.more_general) == (None, None)


def test_infosimba_and_its_simplified_form_counted_by_hand(scores):
    result = scores("mango garden", "fruit")
    between = 2 * 1 / (1 + 5) + 2 * 2 / (3 + 5)
    assert result["infosimba"].t_h == pytest.approx(between / (2 + 1 - between))
    assert result["infosimba-simplified"].t_h == pytest.approx(between / (2 * 1))


def test_cosine_counted_by_hand(scores):
    assert scores("mango fruit", "fruit", weights={"mango": 4, "fruit": 3})["cosine"].t_h == pytest.approx(
        3 / 5
    )


def test_kullback_leibler_counted_by_hand(scores):
    kl = scores("mango fruit", "fruit")["kl"]  # T is (.5, .5), and H once smoothed (.005, .995)
    assert kl.t_h == pytest.approx(0.5 * math.log2(0.5 / 0.005) + 0.5 * math.log2(0.5 / 0.995))
    assert kl.h_t == pytest.approx(0.005 * math.log2(0.005 / 0.5) + 0.995 * math.log2(0.995 / 0.5))
    assert kl.more_general == "h"


def test_glickman_takes_each_claimed_words_best_support(scores):
    glickman = scores("the fruit", "the mango garden")["glickman"]
    assert (glickman.t_h, glickman.h_t, glickman.entails) == (pytest.approx(1 / 5 * 2 / 5), 1, True)
    assert scores("the mango", "garden")["glickman"].entails is False
    assert [scores(t, "zebra")["glickman"].t_h for t in ("zebra fruit", "fruit")] == [1, 0]
    assert scores("fruit", "the")["glickman"].t_h is None


def test_bleu_counted_by_hand(scores):
    bleu = scores("the cat eats the mouse", "the cat eats the")["bleu"]
    assert bleu.t_h == pytest.approx((4 / 5 + 3 / 4 + 2 / 3 + 1 / 2) / 4)
    assert bleu.h_t == pytest.approx(math.exp(1 - 5 / 4))
    assert (bleu.entails, scores("the cat eats a mouse", "the dog")["bleu"].entails) == (True, False)


def test_weightings(scores):
    assert scores("mango mango fruit", "fruit", weighting="count").t_vector == {"mango": 2, "fruit": 1}
    weighted = scores("the mango mango", "fruit", weighting="tf-idf").t_vector
    assert weighted == pytest.approx({"the": 0, "mango": 2 * math.log(16)})
    assert scores("mango garden", "fruit", weights={"garden": 0})["aiss"] == scores("mango", "fruit")["aiss"]


@given(t=sentences, h=sentences, measure=st.sampled_from(list(MEASURES)))
def test_unweighted_aiss_is_the_first_screens_and_swapping_mirrors_every_method(
    oracle_table, scores, t, h, measure
):
    forward, back = scores(t, h, measure), scores(h, t, measure)
    aiss = compare(t, h, table=oracle_table, measure=measure, terms="words").aiss
    assert (forward["aiss"].t_h, forward["aiss"].h_t) == pytest.approx((aiss.t_h, aiss.h_t))
    assert all(score.t_h == pytest.approx(back[name].h_t) for name, score in forward.methods.items())
    assert forward["kl"].t_h >= -1e-12


@given(t=sentences, h=sentences, weighting=st.sampled_from(["one", "count"]))
def test_full_ais_names_the_same_side_as_aiss_where_it_is_defined(scores, t, h, weighting):
    result = scores(t, h, weighting=weighting)
    assert result["ais"].more_general in (result["aiss"].more_general, None)


def test_sentences_without_a_known_term_or_any_word_are_undefined(scores):
    assert {score.t_h for score in scores("?", "!").methods.values()} == {None}
    assert scores("zebra", "fruit")["cosine"].t_h is None


def test_a_words_vector_is_its_content_contexts_by_conditional_probability(oracle_table):
    result = score_words("Mango", "strawberry", table=oracle_table)
    assert (
        result.t_vector == result.h_vector == {"a": 1, "is": 1, "fruit": 1}
    )  # only “the” is a function word
    assert result["cosine"].t_h == result["ais"].t_h == pytest.approx(1)
    garden = score_words("garden", "fruit", table=oracle_table).t_vector
    assert list(garden.items())[:2] == [("in", 1), ("fruit", 2 / 3)]


def test_a_shipped_word_has_fifty_contexts():
    result = score_words("strawberry", "fruit", ["cosine"])
    assert (len(result.t_vector), len(result.h_vector), list(result.methods)) == (50, 50, ["cosine"])
    assert "fruit" in result.t_vector and "the" not in result.t_vector


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"weights": {"zebra": 2}}, "no term 'zebra'"),
        ({"weights": {"mango": -1}}, "must be 0, or from"),
        ({"weights": {"mango": math.nan}}, "must be 0, or from"),
        ({"weighting": "idf"}, "no weighting 'idf'"),
        ({"methods": ["rouge"]}, "no method 'rouge'"),
    ],
)
def test_bad_options_are_named(scores, options, message):
    with pytest.raises(BroadlyError, match=message):
        scores("mango", "fruit", **options)


def test_the_command_gives_the_librarys_numbers(command):
    pair = "She bought tulips.", "She bought flowers."
    _, out, _ = command("methods", *pair, "--method", "ais", "--weight", "tulips=2", "--json")
    assert json.loads(out) == score_sentences(compare(*pair), ["ais"], weights={"tulips": 2}).to_json()
    assert "Full AIS" in command("methods", "tulip", "flower", "--contexts")[1]
    assert "does not know 'qzxqz'" in command("methods", "qzxqz", "flower", "--contexts")[2]
    assert "for words" in command("methods", "tulip", "flower", "--contexts", "--method", "bleu")[2]
