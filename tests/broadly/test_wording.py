"""The verdicts and their reasons in English, which the command, the notebook and the page share."""

from typing import get_args, get_type_hints

from broadly import compare, wording
from broadly.answer.ledger import LedgerEntry
from broadly.answer.reasons import Reason
from broadly.answer.result import Answer, Claim, Conflict, PricedWord, Span
from broadly.cli.commands.compare import describe_answer


def test_every_reason_and_every_remark_has_its_message():
    for prefix, hint in [
        ("reason", get_type_hints(Reason)["kind"]),
        ("why", get_type_hints(LedgerEntry)["why"]),
    ]:
        named = {f"{prefix}.{name}" for literal in get_args(hint) for name in get_args(literal)}
        assert named - set(wording.MESSAGES) == set()


def test_a_long_list_of_words_is_counted_and_braces_stay_text():
    texts = ["{side}", *"bcde"]
    words = [PricedWord(text, 0, 1, 2.0, True, None, None, None, "own", [], None) for text in texts]
    answer = Answer("h_more_general", 10, "clear", {}, "model", Claim(10, words), Claim(0, []), 0, [])
    assert wording.because(answer) == "T says all that H says, and more: “{side}”, “b”, “c” and 2 more."


def test_a_change_of_place_is_not_put_down_to_who_does_what():
    moved = Conflict("roles", None, Span("left", 3, 7))
    answer = Answer("contradiction", 0, "clear", {}, "model", Claim(0, []), Claim(0, []), 5, [moved])
    assert wording.because(answer) == (
        "They use the same words, but in another order that changes the meaning. "
        "The place of “left” matters here."
    )


def test_the_command_and_the_notebook_say_the_same():
    result = compare("I ate a strawberry.", "I ate fruit.")
    assert "“strawberry”" in wording.because(result.answer)
    for said in (wording.answer_says(result.answer), wording.because(result.answer)):
        assert said in describe_answer(result.answer)
        assert said in result._repr_html_()


def test_a_reason_quotes_words_as_they_were_typed():
    answer = compare("Alle Vögel fliegen.", "Alle Spatzen fliegen.", lang="de").answer
    assert "what is said of “Vögel” covers “Spatzen” too" in wording.because(answer)
