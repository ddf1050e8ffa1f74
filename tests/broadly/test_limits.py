"""Each limit counts what the work grows with."""

import json

import pytest

from broadly import BroadlyError, compare
from broadly.text import words


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("$" * 20_000, "20,000 symbols"),
        ("🐶" * 2_001, "2,001 symbols"),
        ("l'" * 5_000, "5,000 symbols"),
        ("lʼ" * 5_000, "5,000 symbols"),
        ("\ufdfa" * 20_000, "360,000 characters once"),
    ],
    ids=["signs", "emoji", "clitics", "clitics with a letter's apostrophe", "ligatures"],
)
def test_what_is_not_a_word_counts_too(text, cause):
    with pytest.raises(BroadlyError, match=cause):
        compare(text, "dog")


def test_the_longest_text_may_be_full_of_punctuation():
    assert len(compare("“dog”\n" * 1_000, "dog").words[0]) == 1_000


def test_a_row_of_symbols_loses_no_other_row(command, tmp_path):
    (path := tmp_path / "symbols.csv").write_text(f"t,h\n{'$' * 20_000},{'%' * 20_000}\nA cat.,An animal.\n")
    status, out, _ = command("batch", path, "--json")
    assert (status, ["error" in json.loads(line) for line in out.splitlines()]) == (0, [True, False])


def test_a_word_ends_after_thirty_marks():
    assert words("x" + "\u0316\u0301" * 100_000 + " dog") == ["x" + "\u0316" * 15 + "\u0301" * 15, "dog"]
