import math

import pytest

from broadly import compare
from broadly.answer.decision import MOST_TOKENS
from broadly.answer.shipped import reader_of
from broadly.language import model_id


def left_over(side):
    return [word.text for word in side.words if word.left_over]


def test_the_evidence_names_the_supplier_its_chain_and_what_is_left_over():
    answer = compare("She bought red tulips.", "She bought flowers.").answer
    flowers = answer.h.words[-1]
    assert (flowers.link, flowers.supplier.text, flowers.chain) == ("kind-of", "tulips", ["tulip", "flower"])
    assert (left_over(answer.t), left_over(answer.h), answer.certainty) == (["red", "tulips"], [], "clear")


def test_the_verdict_is_computed_from_the_bits_that_are_shown():
    answer = compare("The dog bit the man.", "A poodle bit someone.").answer
    temperature = reader_of("en").dictionary.about["temperature"]
    odds = (answer.probabilities["equivalent"] / answer.probabilities["h_more_general"]) ** temperature
    assert math.log2(1 + 1 / odds) == pytest.approx(answer.t.residual)


def test_the_evidence_shows_where_the_direction_turns():
    answer = compare("All birds fly.", "All small birds fly.").answer
    (small,) = (word for word in answer.h.words if word.left_over)
    assert (small.text, small.reversed_by.text, small.counts_for) == ("small", "All", "other")
    assert left_over(answer.t) == []


def test_a_turned_word_is_charged_and_supplies_nothing():
    answer = compare("He is not playing an instrument.", "He is not playing a guitar.").answer
    (guitar,) = (word for word in answer.h.words if word.left_over)
    assert (guitar.text, guitar.reversed_by.text, guitar.link) == ("guitar", "not", None)
    assert (guitar.chain[0], guitar.chain[-1]) == ("guitar", "instrument")
    assert "guitar" not in [word.supplier.text for word in answer.t.words if word.supplier]


@pytest.mark.parametrize(
    ("text", "hypothesis", "kind", "words"),
    [
        ("The soup is hot.", "The soup is cold.", "antonym", {"hot", "cold"}),
        ("She is 30 years old.", "She is 41 years old.", "number", {"30", "41"}),
        ("The shop is open.", "The shop is not open.", "negation", {"not"}),
    ],
)
def test_a_contradiction_names_its_words(text, hypothesis, kind, words):
    (conflict,) = compare(text, hypothesis).answer.conflicts
    assert (conflict.kind, {span.text for span in (conflict.t, conflict.h) if span}) == (kind, words)


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("She is a nurse.", "She is a woman."),
        ("He is a soldier.", "He is a man."),
        ("Tom is taller than Bob.", "Bob is shorter than Tom."),
        ("Tom owns a Ferrari.", "Tom owns something fast."),
    ],
)
def test_the_lexicon_names_no_link_that_does_not_hold(text, hypothesis):
    answer = compare(text, hypothesis).answer
    assert {word.link for word in (*answer.t.words, *answer.h.words)} <= {"same", None}


def test_the_signature_names_the_model_only_where_it_is_used(oracle_table):
    assert f"|model:{model_id()}|" in compare("Hond", "Dier", lang="nl").signature
    assert "model:" not in compare("dog", "poodle", table=oracle_table).signature


@pytest.mark.parametrize(
    ("text", "hypothesis", "relation"),
    [
        ("the child eats mango", "the child eats fruit", "h_more_general"),
        ("the poodle", "the dog", "h_more_general"),
        ("the cat eats the mouse in the garden", "the cat eats the mouse", "h_more_general"),
        ("the mango", "the ball", "neither"),
        ("the score is 3-1", "the score is 1-3", "neither"),
    ],
)
def test_a_table_of_no_language_answers_from_counts_alone(oracle_table, text, hypothesis, relation):
    answer = compare(text, hypothesis, table=oracle_table).answer
    assert (answer.relation, answer.basis, answer.certainty) == (relation, "no-language", "lean")


def test_a_text_past_the_limit_is_answered_from_counts_and_is_never_clear():
    def basis_and_certainty(words):
        answer = compare("dog " * (words - 2) + "barks", "dog").answer
        return answer.basis, answer.certainty

    assert basis_and_certainty(MOST_TOKENS)[0] == "model"
    assert basis_and_certainty(MOST_TOKENS + 1) == ("too-long", "lean")
