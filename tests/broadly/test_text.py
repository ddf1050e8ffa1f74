import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from broadly.text import tokens, words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The CAT, the cat.", ["the", "cat", "the", "cat"]),
        ("Cafe\u0301 CAFÉ", ["café", "café"]),
        ("STRASSE Straße", ["strasse", "strasse"]),
        ("İzmir", ["izmir"]),
        ("don’t don't DON´T", ["don't"] * 3),
        ("‘quoted’ 'words'", ["quoted", "words"]),
        ("It rose 3.5%, to 1,000.", ["it", "rose", "3.5", "to", "1,000"]),
        ("The U.S. and the U.S army", ["the", "u.s.", "and", "the", "u.s.", "army"]),
        ("It ended.Then I left.A dog came", ["it", "ended", "then", "i", "left", "a", "dog", "came"]),
        ("mountain-walled snake_case", ["mountain", "walled", "snake", "case"]),
        ("ﬁsh ｆｉｓｈ fi\u00adsh", ["fish"] * 3),
        ("नमस्ते दुनिया", ["नमस्ते", "दुनिया"]),
        ("?! … 🙂 ❤️", []),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


def test_clitics_are_words_of_their_own():
    clitics = {"l'", "qu'", "'s"}
    assert words("L’homme qu'aujourd'hui dog’s", clitics) == [
        "l'",
        "homme",
        "qu'",
        "aujourd'hui",
        "dog",
        "'s",
    ]


def test_punctuation_opens_a_phrase_and_a_hyphen_does_not():
    assert [token.term for token in tokens("New York-based firms, in (old) Rome") if token.opens_phrase] == [
        "new",
        "in",
        "old",
        "rome",
    ]


@given(st.text())
def test_tokens_are_ordered_spans_and_never_hold_a_separator(text):
    found = tokens(text, {"l'", "'s"})
    edges = [edge for token in found for edge in (token.start, token.end)]
    assert edges == sorted(edges)
    assert all(token.term and " " not in token.term and "\n" not in token.term for token in found)


@given(st.text("aeéñüÅçő .'"))
def test_composed_and_decomposed_text_give_the_same_words(text):
    assert words(unicodedata.normalize("NFD", text)) == words(text)
