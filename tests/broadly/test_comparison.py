import random
from itertools import count, islice
from pathlib import Path

import pytest

from broadly import MEASURES, BroadlyError, compare, compare_all

WORDS = [*(Path(__file__).parents[1] / "oracle/corpus.txt").read_text().split(), "zebra", "okapi"]


def test_a_pair_scores_the_same_in_a_block_as_alone_and_either_way_round(oracle_table):
    chance = random.Random(1)
    sentences = ["zebra", "?", *(" ".join(chance.choices(WORDS, k=chance.randint(1, 30))) for _ in range(30))]
    pairs = [(chance.choice(sentences), chance.choice(sentences)) for _ in range(400)]

    def told(comparison):
        aiss = comparison.aiss
        scores = aiss and aiss.scores_under(MEASURES.values())
        return comparison.to_json(only_aiss=True), scores, aiss and aiss.under(MEASURES["gini"]).pairs

    for (t, h), result in zip(pairs, compare_all(pairs, table=oracle_table), strict=True):
        assert told(result) == told(compare(t, h, table=oracle_table))
        assert told(result.swapped()) == told(compare(h, t, table=oracle_table))


def test_answers_come_in_the_order_of_their_pairs():
    one, other = ("I ate a strawberry.", "I ate fruit."), ("It is hot.", "It is not hot.")
    pairs = [one, other, one[::-1], one]
    expected = [compare(*pair).answer.relation for pair in pairs]
    assert [each.answer.relation for each in compare_all(pairs)] == expected
    assert len(set(expected)) == 3


def test_an_endless_supply_of_pairs_streams(oracle_table):
    results = compare_all((("mango", f"fruit {number}") for number in count()), table=oracle_table)
    assert [each.aiss.t_h for each in islice(results, 2_500)] == [0.2] * 2_500


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (("dog", " "), "Pair 2: The hypothesis is empty"),
        ("ab", "Pair 2: Give a text and a hypothesis"),
        (("dog", "cat", "neutral"), "Pair 2: Give a text and a hypothesis"),
        ({"text": "dog", "hypothesis": "cat"}, "Pair 2: Give a text and a hypothesis"),
    ],
)
def test_a_bad_pair_is_named_after_those_before_it_are_given(oracle_table, bad, message):
    results = compare_all([("mango", "fruit"), bad], table=oracle_table)
    assert next(results).aiss.more_general == "h"
    with pytest.raises(BroadlyError, match=message):
        next(results)
