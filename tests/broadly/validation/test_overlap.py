from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import broadly
from broadly.text import words
from broadly.validation.overlap import common_subsequence, lcs, skip_gram, unigram

S1, S2, S3 = map(words, ["Mary calls the police.", "Mary called the police.", "The police called Mary."])
letters = st.lists(st.sampled_from("abc"), max_size=7)


def test_unigrams_miss_who_calls_whom_and_lcs_does_not():
    turned = words("the police calls Mary")
    assert (unigram(S1, turned), lcs(S1, turned)) == (1, 2 / 4)


def test_skip_grams_find_the_papers_closer_pair():
    assert [skip_gram(S1, S2), skip_gram(S1, S3), skip_gram(S2, S3)] == [3 / 6, 1 / 6, 1 / 6]


def test_overlap_is_a_share_of_the_hypothesis_and_uses_each_word_once():
    long, short = words("a b c d"), words("a c")
    assert [score(long, short) for score in (unigram, lcs, skip_gram)] == [1, 1, 1]
    assert [score(short, long) for score in (unigram, lcs, skip_gram)] == [2 / 4, 2 / 4, 1 / 6]
    assert (unigram(["a"], ["a", "a"]), skip_gram(long, ["c"]), skip_gram(long, [])) == (1 / 2, 1, 0)


@pytest.mark.parametrize(
    ("t", "h", "agree"),
    [
        ("Born in 1947, he had 3 sons.", "He was born in 1947.", 1),
        ("He was born in 1947.", "Born in 1947, he had 3 sons.", 0),
        ("It cost 1,000 euros for 3.5 kg.", "1000 euros, 3,5 kg", 1),
        ("It weighs 0.125 kg.", "It weighs 0,125 kg.", 1),
        ("It weighs 0.125 kg.", "It weighs 125 kg.", 0),
        ("It weighs 2.125 kg.", "It weighs 2125 kg.", 0),
        ("Take .5 mg.", "Take 5 mg.", 0),
        ("The balance is -$50.", "The balance is $50.", 0),
        ("They won 3-1.", "They won 1-3.", 0),
        ("It is due on 2020-01-02.", "It is due on 2020-02-01.", 0),
        ("It cost 5 000 euros.", "It cost 5000 euros.", 1),
        ("She reigned 1837-1901.", "She reigned until 1901.", 1),
        ("Mary calls the police.", "Mary calls the police.", 0),
    ],
)
def test_numbers_must_be_there_and_agree(t, h, agree):
    assert broadly.compare(t, h).validation.scores["numbers"] == agree


def test_the_language_decides_what_a_point_in_a_number_means():
    def agree(t, h):
        return broadly.compare(f"Es wiegt {t} kg.", f"Es wiegt {h} kg.", lang="de").validation.scores[
            "numbers"
        ]

    assert (agree("2.125", "2125"), agree("2,125", "2125")) == (1, 0)


@given(t=letters, h=letters)
def test_the_common_subsequence_is_one_and_none_is_longer(t, h):
    places = common_subsequence(t, h)
    assert all(t[i] == h[j] for i, j in places)
    assert all(list(side) == sorted(set(side)) for side in zip(*places, strict=True))
    assert not set(combinations(t, len(places) + 1)) & set(combinations(h, len(places) + 1))
    assert lcs(t, h) * len(h) == pytest.approx(len(places))


@given(t=letters, h=letters.filter(lambda h: len(h) > 1))
def test_skip_grams_match_a_count_of_every_pair(t, h):
    in_t, in_h = Counter(combinations(t, 2)), Counter(combinations(h, 2))
    assert skip_gram(t, h) == (in_t & in_h).total() / in_h.total()
