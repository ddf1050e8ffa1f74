import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ..saving import (
    CAT,
    delimited,
    read,
    sides,
)


def test_stray_quotes_in_a_tsv_swallow_no_row():
    pairs = [
        ('"Stop, he said', "a"),
        ('it was 6"', "b"),
        ("c", '"open'),
        ("d", 'shut"'),
        ('"Hi" she said', "e"),
    ]
    assert sides(read("t\th\n" + "\n".join(map("\t".join, pairs)))) == pairs


sentences = st.text('ab é,;\t"\n<{', min_size=1, max_size=12).map(lambda middle: f"x{middle}y")


@given(st.lists(st.tuples(sentences, sentences), min_size=1, max_size=4), st.sampled_from(",;"))
def test_whatever_csv_writes_is_read_back(pairs, separator):
    assert sides(read(delimited([["t", "h"], *pairs], separator))) == pairs


def test_a_pasted_cell_may_hold_a_line_break():
    file = read('t\th\na\t"b\nc"\nd\te\n')
    assert [(pair.line, pair.hypothesis) for pair in file] == [(2, "b\nc"), (4, "e")]


@pytest.mark.parametrize("row", ["Well, a dog runs.,It moves.", "A dog runs.,Yes, it moves.,"])
def test_an_unquoted_comma_is_noticed_in_a_row_without_a_label(row):
    split, spaced = read(f"t,h,label\n{row}\nA dog runs., It moves., It does.\n")
    assert "Put double quotes" in split.error
    assert spaced.error is None


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("cell", ["x, y " * 40_000 + "z", "A dog runs, a cat naps\n" * 500 + "z"], ids=len)
def test_a_quoted_cell_may_be_of_any_size(separator, cell):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([["t", "h"], [cell, "b"], CAT])
    limit = csv.field_size_limit()
    assert sides(read(text.getvalue())) == [(cell, "b"), CAT]
    assert csv.field_size_limit() == limit


def test_quotes_that_never_close_swallow_no_row():
    assert len(read("t,h\n" + 'a","b\n' * 20_000)) == 20_000
