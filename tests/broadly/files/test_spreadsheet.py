from hypothesis import given
from hypothesis import strategies as st

from broadly.files.spreadsheet import csv_line

from .saving import delimited, read, sides


@given(st.text("'-= a", max_size=5).map(lambda start: f"{start}x".strip()))
def test_only_our_own_csv_loses_the_apostrophes_that_guard_it(text):
    ours = csv_line(["text", "hypothesis", "votes_TEG"]) + csv_line([text, "b", 1])
    assert sides(read(ours)) == [(text, "b")]
    assert sides(read(delimited([["t", "h"], [text, "b"]]))) == [(text, "b")]


def test_written_cells_are_never_formulas():
    line = csv_line(["=1+1", " @SUM(A1)", "-2 degrees", "a;=b", -2.5, None])
    assert line == '"\'=1+1","\' @SUM(A1)","\'-2 degrees","a;=b",-2.5,""\n'
