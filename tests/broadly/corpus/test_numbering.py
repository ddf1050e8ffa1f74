import sys
from unittest.mock import patch

from hypothesis import example, given
from hypothesis import strategies as st

from broadly.corpus import numbering
from broadly.corpus.numbering import number_words
from broadly.text import tokens, words, words_and_breaks

CLITICS = {"l'", "'d"}
AWKWARD = "ldAé1 .,-'’ʼ(\"»_\u0301\u00ad\u00a0½"


@given(st.lists(st.text(AWKWARD, max_size=20) | st.text(), max_size=6), st.sampled_from([0, 10**6]))
@example(["(U.S.) e.g. , l'a 1,000. a", "?", "a. (a) a -a"], 0)
def test_a_corpus_is_cut_as_a_sentence_is(documents, room):
    with patch.multiple(numbering, _PENDING_BYTES=room, _REMEMBERED_BYTES=room):
        corpus = number_words(documents, CLITICS)
    expected = [found for document in documents if (found := tokens(document, CLITICS))]
    assert corpus.lengths.tolist() == [len(found) for found in expected]
    assert [
        (corpus.vocabulary[word], opens)
        for word, opens in zip(corpus.words, corpus.opens_phrase, strict=True)
    ] == [(token.term, token.opens_phrase) for found in expected for token in found]


def test_the_short_cut_for_a_lone_word_holds_for_every_letter_and_digit():
    for word in (f"a{chr(code)}" for code in range(sys.maxunicode) if chr(code).isalnum()):
        assert words_and_breaks(word) == words(word)


def test_a_word_whose_number_looks_like_a_break_is_still_counted():
    corpus = number_words([" ".join(map(str, range(1 << 16))), "65535, 255, 65535"])
    assert (corpus.lengths[-1], corpus.words[-3:].tolist()) == (3, [65535, 255, 65535])


@given(st.lists(st.text("ld' a,", max_size=12).map(lambda text: text + " a"), min_size=1, max_size=4))
def test_clitics_can_be_split_off_afterwards(documents):
    late, early = number_words(documents).with_clitics(CLITICS), number_words(documents, CLITICS)
    assert late.vocabulary == early.vocabulary
    for name in ("words", "opens_phrase", "lengths"):
        assert getattr(late, name).tolist() == getattr(early, name).tolist()
