import pytest

from broadly import compare
from broadly.language import DATA, load_language, shipped_languages
from broadly.validation.validator import Validator
from broadly.validation.voting import RUNS


def test_the_shipped_vote_tells_who_calls_whom():
    assert compare("Mary calls the police.", "Mary called the police.").validation.vote
    assert not compare("Mary calls the police.", "The police calls Mary.").validation.vote


@pytest.mark.parametrize(
    ("ayes", "both", "majority"),
    [({"lcs"}, False, False), ({"lcs", "lsi"}, False, True), ({"lcs", "skip-gram"}, True, True)],
)
def test_two_voters_must_agree_and_three_go_by_majority(ayes, both, majority):
    says = {voter: voter in ayes for voter in ("lcs", "skip-gram", "lsi")}
    assert (RUNS["overlap-vote"].vote(says), RUNS["vote"].vote(says)) == (both, majority)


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
