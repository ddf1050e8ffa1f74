import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import broadly
from broadly import compare
from broadly.answer.decision import answers
from broadly.answer.verdict import CLEAR, UNSURE
from broadly.language import load_language, shipped_languages

MIRRORED = {"h_more_general": "t_more_general", "t_more_general": "h_more_general"}
ENGLISH = """the a no not all every some most few two three if or and but because before than by of in on
under to from without is was has can must who he she someone her my , . 's dog poodle animal man cat bit bites
sleeps running wants open closed red blue taller shorter Paris France Zorblax"""
sentences = st.lists(st.sampled_from(ENGLISH.split()), min_size=1, max_size=9).map(" ".join)


def check(text, hypothesis, **options):
    forward, back = (compare(*pair, **options).answer for pair in [(text, hypothesis), (hypothesis, text)])
    assert back.relation == MIRRORED.get(forward.relation, forward.relation)
    assert (back.margin, back.certainty, back.t, back.h) == (
        -forward.margin,
        forward.certainty,
        forward.h,
        forward.t,
    )
    assert {(c.kind, c.h, c.t) for c in back.conflicts} == {(c.kind, c.t, c.h) for c in forward.conflicts}
    assert back.probabilities == {MIRRORED.get(name, name): p for name, p in forward.probabilities.items()}
    assert sum(forward.probabilities.values()) == pytest.approx(1)
    assert forward.probabilities[forward.relation] == max(forward.probabilities.values())
    assert (forward.certainty == "clear") == (forward.probabilities[forward.relation] >= CLEAR)
    unsure = forward.basis == "model" and forward.probabilities[forward.relation] < UNSURE
    second = sorted(forward.probabilities.values())[-2]
    for answer in forward, back:
        assert answer.probabilities.get(answer.alternative) == (second if unsure else None)
    assert all(text[word.start : word.end] == word.text for word in forward.t.words)

    owed = [w.bits for w in forward.t.words if w.counts_for != "other"]
    owed += [w.bits for w in forward.h.words if w.counts_for != "own"]
    assert forward.t.residual == pytest.approx(sum(owed))
    assert not any(word.left_over and word.link for word in forward.t.words), "a word has one account"
    assert bool(forward.conflicts) == (forward.relation == "contradiction")
    if forward.relation == "equivalent":
        assert not any(word.left_over for word in forward.t.words)
    if forward.relation in MIRRORED:
        assert (forward.margin > 0) == (forward.relation == "h_more_general")

    itself = compare(text, text, **options).answer
    assert (itself.relation, itself.margin, itself.conflicts) == ("equivalent", 0, [])


@settings(max_examples=120)
@given(sentences, sentences)
@example("It is not.", "No!")
def test_the_answer_mirrors_adds_up_and_finds_a_sentence_equivalent_to_itself(text, hypothesis):
    check(text, hypothesis)


@given(*[st.text(min_size=1).filter(str.strip)] * 2)
def test_any_two_texts_get_an_answer(oracle_table, text, hypothesis):
    check(text, hypothesis)
    check(text, hypothesis, table=oracle_table)


@pytest.mark.parametrize("lang", [code for code in shipped_languages() if code != "en"])
@settings(max_examples=20)
@given(data=st.data())
def test_the_same_holds_in_every_language(lang, data):
    language = load_language(lang)
    examples = " ".join(example["text"] for example in language.description["examples"]).split()
    word = st.sampled_from(sorted(language.grammar.function_words)) | st.sampled_from(examples)
    check(*(" ".join(data.draw(st.lists(word, min_size=1, max_size=8))) for _ in "th"), lang=lang)


def test_a_block_gets_the_answers_of_its_pairs_in_their_order():
    things = ["a tulip", "a poodle", "flowers", "an old red bicycle", "no dog", "a flower", "it " * 300]
    pairs = [(f"She bought {one}.", f"She bought {other}.") for one in things for other in things[:3]]
    language = load_language("en")
    for pair, found in zip(pairs, answers(pairs, language), strict=True):
        alone = broadly.compare(*pair).answer
        assert (found.relation, found.basis) == (alone.relation, alone.basis)
        assert found.margin == pytest.approx(alone.margin, abs=1e-3)
