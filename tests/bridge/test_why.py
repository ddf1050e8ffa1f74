"""The Python behind the view “See why” and the lesson."""

import csv
import json
import math
from decimal import ROUND_HALF_UP, Context, Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge import lesson, lesson_site, why
from bridge.evidence import evidence
from bridge.shares import figures
from bridge.working import working
from broadly import MEASURES, compare
from broadly.answer.result import Answer, Claim, Conflict, PricedWord, Span

WORDS = sorted(set((Path(__file__).parents[1] / "oracle/corpus.txt").read_text().split()))
sentences = st.lists(st.sampled_from(WORDS), min_size=1, max_size=6, unique=True)
measures = st.sampled_from(list(MEASURES))
ENGLISH = {"lang": "en", "table": None, "measure": "gini", "terms": "words"}


def worked_out(pieces):
    """The filled formula, done as a student would with a calculator."""
    numbers = ("/".join(str(each["count"]) for each in piece["counts"]) for piece in pieces)
    text = "".join(f"({n})" if n else piece["text"] for n, piece in zip(numbers, pieces, strict=True))
    return eval(text.translate(str.maketrans({"−": "-", "×": "*", "²": "**2"})), {"ln": math.log})


@pytest.mark.parametrize("measure", MEASURES.values(), ids=MEASURES)
def test_a_filled_formula_comes_to_the_measure(oracle_table, measure):
    shown = working("dog", "is", oracle_table, measure)
    assert shown["cells"] == [[3, 2, 5], [5, 6, 11], [8, 8, 16]]
    for direction in (shown["t_h"], shown["h_t"]):
        assert worked_out(direction["pieces"]) == pytest.approx(direction["value"])


@pytest.mark.parametrize("measure", MEASURES.values(), ids=MEASURES)
def test_every_printed_sum_comes_out_on_a_calculator(measure):
    """On the real table, where two scores can agree in their first three digits."""
    comparison = compare("I ate a strawberry.", "I ate fruit.", measure=measure.name)
    aiss, table = comparison.aiss, comparison.settings.language.table
    sums = [(figures(comparison, {"t": [], "h": []}, 9)["now"]["printed"], aiss.h_t - aiss.t_h)]
    for pair in aiss.pairs:
        shown = working(pair.t, pair.h, table, measure, aiss.shares.size)
        sums.append((shown["printed"], pair.share))
        for way in ("t_h", "h_t") if pair.f_th else ():  # a calculator has no 0 ln 0
            near = pytest.approx(worked_out(shown[way]["pieces"]), rel=6 / 10 ** shown["printed"]["digits"])
            assert shown["printed"][way] == near
    three_digits = Context(3, ROUND_HALF_UP)
    for printed, exact in sums:
        first, second = (Decimal(f"{printed[way]:.{printed['digits']}g}") for way in ("h_t", "t_h"))
        assert float(three_digits.divide(first - second, printed["divisor"])) == printed["result"]
        assert printed["result"] == pytest.approx(exact, rel=0.006)


def word(text, start, bits=0.0, link=None, supplier=None, reversed_by=None, counts_for="own", broader=None):
    end = start + len(text)
    return PricedWord(text, start, end, bits, bits > 1, link, supplier, reversed_by, counts_for, [], broader)


def test_a_word_under_all_is_charged_to_the_other_sentence_and_the_account_adds_up():
    turned = word("owls", 4, 2.26, None, None, Span("All", 0, 3), "other", Span("birds", 4, 9))
    t = Claim(4.04, [word("All", 0, 0.4, "same"), word("birds", 4), word("sing", 10, 1.26)])
    h = Claim(0.0, [word("All", 0, link="same"), turned, word("call", 9, 0, "kind-of", Span("sing", 10, 14))])
    shown = evidence(Answer("h_more_general", 4.04, "clear", {}, "model", t, h, 0.0, []))
    account = shown["ledgers"]["t"]
    assert [(row["text"], row["side"], row["bits"], row["why"]) for row in account["entries"]] == [
        ("owls", "h", 2.3, "turned"),
        ("sing", "t", 1.3, "own"),
    ]
    assert (account["rest"], account["total"]) == (0.4, 4.0)
    assert [(row["why"], row["other"]) for row in shown["ledgers"]["h"]["entries"]] == [("kind-of", "sing")]
    assert [each["charged_to"] for each in shown["words"]["h"]] == [[], ["t"], []]
    assert shown["reasons"] == [
        {"kind": "more", "side": "t", "words": ["sing"]},
        {"kind": "covers", "side": "h", "words": ["owls"], "turner": "All", "broader": "birds"},
    ]
    assert (shown["shared"], shown["conflict"]) == (["All"], None)


def test_words_in_conflict_are_named_and_are_not_called_shared():
    t, h = Claim(0, [word("dog", 0, link="same")]), Claim(0, [word("dog", 8, link="same")])
    roles = Conflict("roles", Span("dog", 0, 3), Span("dog", 8, 11))
    shown = evidence(Answer("contradiction", 0, "clear", {}, "model", t, h, 5.0, [roles]))
    assert [reason["kind"] for reason in shown["reasons"]] == ["roles", "moved"]
    assert (shown["shared"], shown["words"]["h"][0]["clashes"]) == ([], True)


def test_conviction_shows_the_half_document_that_it_counts(oracle_table):
    shown = working("mango", "fruit", oracle_table, MEASURES["conviction"])["t_h"]
    assert worked_out(shown["pieces"]) == pytest.approx(shown["value"])


@given(t=sentences, h=sentences, measure=measures, most=st.integers(1, 6))
def test_switching_off_is_deleting_and_the_figures_add_up(oracle_table, t, h, measure, most):
    def comparison(t, h):
        return compare(" ".join(t), " ".join(h), table=oracle_table, measure=measure, terms="words")

    shown = figures(comparison(t, h), {"t": t[1::2], "h": h[2:]}, most)
    now = comparison(t[::2], h[:2]).aiss
    assert (shown["now"]["t_h"], shown["now"]["h_t"]) == (now.t_h, now.h_t)
    assert sum(shown["pull"].values()) == pytest.approx(now.h_t - now.t_h)
    shares = {(pair.t, pair.h): pair.share for pair in now.pairs}
    rows, columns = ([term["term"] for term in shown[side]["terms"]] for side in "th")
    assert (len(rows), len(columns)) == (min(len(t), most), min(len(h), most))
    assert shown["shares"] == [[shares.get((x, y)) for y in columns] for x in rows]
    if decisive := shown["decisive"]:
        turned = now.without(**{decisive["side"]: [decisive["term"]]})
        assert {turned.more_general, now.more_general} == {"t", "h"}


def test_a_side_with_every_term_off_has_no_verdict(oracle_table):
    assert figures(compare("mango", "fruit", table=oracle_table), {"t": ["mango"], "h": []}, 9)["now"] is None


def test_the_exports_agree_with_each_other(capsys):
    args = ["A \"poodle\" \\ barks\n''' =1+1", "the dog {barks}", ENGLISH, {"t": ["a"], "h": []}]
    exported = json.loads(why.as_json(*args))
    aiss = exported["aiss"]
    assert exported["switched_off"] == {"t": ["a"], "h": []}
    rows = csv.DictReader(why.as_csv(*args).removeprefix("\ufeff").splitlines(), quoting=csv.QUOTE_NONNUMERIC)
    assert list(rows) == [{**pair, "documents": aiss["documents"]} for pair in aiss["pairs"]]
    exec(why.explain(*args, most=9)["snippet"], {})
    assert capsys.readouterr().out.split()[:3] == [str(aiss[key]) for key in ("t_h", "h_t", "more_general")]


def test_what_the_lesson_says_of_its_corpus_is_so():
    site = lesson_site.site()
    assert site["words"]["value"]["working"]["cells"][:2] == [[2, 0, 2], [3, 5, 8]]
    assert site["answers"]["terrier"]["cells"][0] == [1, 0, 1]
    assert site["answers"]["frequency"]["cells"] == [[1, 4, 5], [3, 2, 5], [4, 6, 10]]
    verdicts = [
        lesson.sentences(lesson_site.CORPUS + "\nanimal" * added, "dog", "animal", lesson_site.MEASURE)["now"]
        for added in range(3)
    ]
    assert [verdict["more_general"] for verdict in verdicts] == ["t", "tie", "h"]


def test_the_lessons_pairs_show_what_they_were_chosen_for():
    strawberry, *_ = residuals = lesson_site.site()["residuals"]
    assert [each["answer"]["relation"] for each in residuals] == [
        "h_more_general",
        "t_more_general",
        "equivalent",
        "contradiction",
    ]
    assert strawberry["evidence"]["words"]["h"][-1]["supplier"] == "strawberry"


def test_what_the_lesson_says_of_english_is_so():
    slip = compare("I ate a strawberry.", "I ate fruit.")
    assert (slip.aiss.more_general, slip.aiss.without(t="a").more_general) == ("t", "h")
    assert max(slip.aiss.pairs, key=lambda pair: pair.share)[:2] == ("strawberry", "fruit")
    assert slip.answer.relation == "h_more_general"
    for measure in MEASURES:
        bite = compare("The dog bit the man.", "The man bit the dog.", measure=measure, terms="words")
        assert bite.aiss.more_general == "tie"
    birds = compare("All birds fly.", "All sparrows fly.")
    assert (birds.aiss.more_general, birds.answer.relation) == ("t", "h_more_general")
    assert compare("Some birds fly.", "Some sparrows fly.").answer.relation == "t_more_general"
