import json

import pytest

from ..saving import (
    OBJECTS,
    ROWS,
    read,
    sides,
)


def test_bad_json_lines_are_reported_in_place():
    lines = ['{"text": "a"', "[1]", '{"text": [], "hypothesis": "b"}', "[" * 50_000, json.dumps(OBJECTS[0])]
    errors = [pair.error for pair in read("\n".join(lines))]
    assert [error and error[:17] for error in errors] == [
        "Not valid JSON: E",
        "Not a JSON object",
        "The text is not a",
        "Not valid JSON: N",
        None,
    ]


@pytest.mark.parametrize("first", ["Week 3", "[]", '[{"text": "a"}]', "null"])
@pytest.mark.parametrize("name", [None, "pairs.jsonl"])
def test_a_bad_first_line_does_not_hide_json_lines(first, name):
    file = read("\n".join([first, *map(json.dumps, OBJECTS)]), name)
    assert [bool(pair.error) for pair in file] == [True, False, False]


def test_the_lists_of_a_json_object_are_its_sheets():
    file = read(json.dumps({"train": OBJECTS[:1], "test": OBJECTS[1:]}), sheet="test")
    assert (file.layout.sheets, sides(file)) == (("train", "test"), [tuple(ROWS[1][:2])])
