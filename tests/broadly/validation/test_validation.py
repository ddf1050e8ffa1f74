import json
import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import broadly
from broadly import BroadlyError, compare
from broadly.language import DATA, load_language, shipped_languages
from broadly.text import words
from broadly.validation.lsi import Space
from broadly.validation.overlap import common_subsequence, lcs, skip_gram, unigram
from broadly.validation.svd import SparseMatrix, truncated_svd
from broadly.validation.thresholds import OVERLAPS, Cut, Thresholds
from broadly.validation.validator import Validator
from broadly.validation.voting import RUNS

S1, S2, S3 = map(words, ["Mary calls the police.", "Mary called the police.", "The police called Mary."])
letters = st.lists(st.sampled_from("abc"), max_size=7)

FORMAT_1 = """{"format": "broadly-thresholds", "version": 1, "source": "a test", "lsi": 0.8, "attributes": {
  "unigram": {"threshold": 0.9, "mean": 0.5, "deviation": 0.2},
  "lcs": {"threshold": 0.9, "mean": 0.5, "deviation": 0.2},
  "skip-gram": {"threshold": 0.9, "mean": 0.5, "deviation": 0.2}}}"""


def test_unigrams_miss_who_calls_whom_and_lcs_does_not():
    turned = words("the police calls Mary")
    assert (unigram(S1, turned), lcs(S1, turned)) == (1, 2 / 4)


def test_the_shipped_vote_tells_who_calls_whom():
    assert compare("Mary calls the police.", "Mary called the police.").validation.vote
    assert not compare("Mary calls the police.", "The police calls Mary.").validation.vote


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


def test_the_truncated_svd_agrees_with_the_full_one():
    random = np.random.default_rng(1)
    dense = random.random((60, 80)) * (random.random((60, 80)) < 0.2) * 0.8 ** np.arange(80)
    rows, columns = dense.nonzero()
    vectors, values = truncated_svd(SparseMatrix(rows, columns, dense[rows, columns], 60), rank=4)
    full = np.linalg.svd(dense)
    assert values == pytest.approx(full.S[:4])
    assert abs(vectors.T @ full.U[:, :4]) == pytest.approx(np.eye(4), abs=1e-6)


def test_lsi_joins_words_that_keep_the_same_company_but_never_meet():
    space = Space.of_sentences(map(words, ["car engine", "vehicle engine", "apple pie"]), rank=2)
    assert space.cosine(["car"], ["vehicle"]) == pytest.approx(1)
    assert space.cosine(["car"], ["apple"]) == pytest.approx(0, abs=1e-9)
    assert space.cosine(["car"], ["vehicle", "apple"]) == pytest.approx(math.sqrt(1 / 2), abs=1e-3)


def test_words_outside_the_space_match_only_themselves():
    space = Space.of_sentences([["car", "engine"]])
    assert (space.cosine(["ann"], ["ann"]), space.cosine(["ann"], ["bob"]), space.cosine([], ["car"])) == (
        1,
        0,
        0,
    )


@pytest.mark.parametrize(
    ("ayes", "both", "majority"),
    [({"lcs"}, False, False), ({"lcs", "lsi"}, False, True), ({"lcs", "skip-gram"}, True, True)],
)
def test_two_voters_must_agree_and_three_go_by_majority(ayes, both, majority):
    says = {voter: voter in ayes for voter in ("lcs", "skip-gram", "lsi")}
    assert (RUNS["overlap-vote"].vote(says), RUNS["vote"].vote(says)) == (both, majority)


def test_a_threshold_is_carried_as_so_many_deviations_from_the_mean():
    carried = Cut(threshold=0.9, mean=0.5, deviation=0.2).carried_to([0.1, 0.3])
    assert (carried.threshold, carried.mean, carried.deviation) == pytest.approx((0.4, 0.2, 0.1))
    with pytest.raises(BroadlyError, match="same score"):
        carried.carried_to([0.5, 0.5])


def test_the_papers_two_answers_get_its_verdicts():
    text = (
        "NASA briefly lost contact with the space shuttle Atlantis and its six astronauts Sunday because of "
        "crossed radio signals."
    )
    answers = "Atlantis is the space shuttle.", "Atlantis is ATLANTIS THE LOST EMPIRE."
    assert [compare(text, answer).validation.vote for answer in answers] == [True, False]


@pytest.mark.parametrize("code", shipped_languages())
def test_every_language_ships_a_small_space_and_validates(code):
    assert (DATA / code / "space.bin").stat().st_size <= 1_500_000
    first, *_, last = load_language(code).description["examples"]
    same = compare(first["text"], first["text"], lang=code)
    assert same.to_json()["validation"]["vote"] is True
    assert same.validation.scores["lsi"] == pytest.approx(1)
    assert not compare(first["text"], last["hypothesis"], lang=code).validation.vote


def test_a_files_own_space_says_yes_from_the_papers_cosine():
    english = load_language("en")
    own, shipped = Validator.of_texts(["a dog barks"], english), Validator.of(english)
    assert own("a", "b").thresholds == shipped("a", "b").thresholds | {"lsi": 0.8}
    assert shipped.thresholds.by_name["lsi"] == shipped.thresholds.cuts["lsi"].threshold


def test_a_table_of_no_language_has_no_validation(oracle_table):
    assert compare("the dog", "a dog", table=oracle_table).to_json()["validation"] is None


def test_the_command_shows_each_voter(command):
    status, out, _ = command("validate", "Mary calls the police.", "Mary called the police.")
    assert status == 0
    assert out.startswith("YES")
    assert "Longest common subsequence: mary the police" in out


def test_saved_thresholds_of_format_1_open_and_change_the_vote(command, tmp_path):
    path = tmp_path / "strict.json"
    path.write_text(FORMAT_1)
    assert Thresholds.open(path) == Thresholds(dict.fromkeys(OVERLAPS, Cut(0.9, 0.5, 0.2)), "a test")
    _, out, _ = command(
        "validate", "Mary calls the police.", "Mary called the police.", "--thresholds", path, "--json"
    )
    assert json.loads(out)["vote"] is False


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "does not hold thresholds"),
        ("[1]", "does not hold thresholds"),
        (FORMAT_1.replace("0.9", "NaN"), "does not hold thresholds"),
        (FORMAT_1.replace("0.2", "0"), "does not hold thresholds"),
        (FORMAT_1.replace('"lcs"', '"lsc"'), "does not hold thresholds"),
        (FORMAT_1.replace('"version": 1', '"version": 2'), "Upgrade Broadly"),
    ],
)
def test_a_bad_thresholds_file_is_named(command, tmp_path, content, message):
    (tmp_path / "bad.json").write_text(content)
    status, _, err = command("validate", "a", "b", "--thresholds", tmp_path / "bad.json")
    assert status == 1
    assert "bad.json" in err and message in err
