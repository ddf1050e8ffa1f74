import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from broadly import MEASURES, BroadlyError, Table, compare
from broadly.corpus.indexing import build_table

ORACLE = Path(__file__).parents[2] / "oracle"
CASES = json.loads((ORACLE / "expected.json").read_text())
sentences = st.lists(st.sampled_from((ORACLE / "corpus.txt").read_text().split()), min_size=1).map(" ".join)


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_scores_match_the_oracle(oracle_table, case, measure):
    aiss = compare(case["t"], case["h"], table=oracle_table, measure=measure, terms="words").aiss
    assert {"t_h": aiss.t_h, "h_t": aiss.h_t} == pytest.approx(case["aiss"][measure], rel=1e-12, abs=1e-15)


def test_a_pair_counted_by_hand(oracle_table):
    aiss = compare("mango", "fruit", table=oracle_table).aiss
    assert aiss.pairs == [("mango", "fruit", 1, 5, 1, 0.2, 1.0, 0.8)]
    assert aiss.more_general == "h"


@given(t=sentences, h=sentences, measure=st.sampled_from(list(MEASURES)))
def test_swapping_mirrors_the_scores_and_shares_add_up(oracle_table, t, h, measure):
    forward, back = (compare(*pair, table=oracle_table, measure=measure).aiss for pair in [(t, h), (h, t)])
    assert (forward.t_h, forward.h_t) == (back.h_t, back.t_h)
    assert sum(pair.share for pair in forward.pairs) == pytest.approx(forward.h_t - forward.t_h, abs=1e-12)
    assert forward.largest_pairs(3) == sorted(forward.pairs, key=lambda pair: -abs(pair.share))[:3]
    assert compare(t, t, table=oracle_table, measure=measure).aiss.more_general == "tie"


def test_scores_that_differ_only_by_rounding_tie(oracle_table):
    case = next(case for case in CASES if case["aiss"]["added-value"] == {"t_h": 0, "h_t": 0})
    result = compare(case["t"], case["h"], table=oracle_table, measure="added-value", terms="words")
    assert result.aiss.more_general == "tie"


def test_unknown_terms_are_listed_and_a_side_without_known_ones_has_no_score(oracle_table):
    result = compare("zebra okapi", "the zebra", table=oracle_table)
    assert result.aiss is None
    assert result.unknown == {"t": ["zebra", "okapi"], "h": ["zebra"]}


def test_units_are_rows_and_never_cross_punctuation():
    table = Table.from_bytes(
        build_table(["in new york", "new york sleeps", "new york wakes", "new shoes, york"])
    )
    result = compare("New York sleeps", "new, York", table=table)
    assert (result.aiss.t_terms, result.aiss.h_terms) == (["new york", "sleeps"], ["new", "york"])
    assert result.aiss.pairs[0][:5] == ("new york", "new", 3, 4, 3)
    assert compare("New York", "shoes", table=table, terms="words").aiss.t_terms == ["new", "york"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"text": " \n"}, "text is empty"),
        ({"hypothesis": None}, "hypothesis must be a string"),
        ({"text": "a " * 1001}, "1,001 words; the limit is 1,000"),
        ({"text": "a" * 20_001}, "the limit is 20,000"),
        ({"measure": "dice"}, "no measure 'dice'"),
        ({"terms": "letters"}, "Choose from: units, words"),
        ({"lang": "xx", "table": None}, "no language 'xx'"),
    ],
)
def test_bad_input_is_named(oracle_table, arguments, message):
    with pytest.raises(BroadlyError, match=message):
        compare(**{"text": "dog", "hypothesis": "cat", "table": oracle_table, **arguments})
