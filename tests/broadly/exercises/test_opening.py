import json

import pytest

from broadly.answer.result import RELATIONS
from broadly.errors import InputError
from broadly.exercises.opening import questions_in, ready_sets, saved_set
from broadly.exercises.publishing import address_of
from broadly.exercises.sets import exercise_of
from broadly.files import read_pairs
from broadly.language import shipped_languages

from .week_three import PAGE, SET


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "version 2"),
        ({"questions": [{"kind": "essay"}]}, "question 1: the kind"),
        ({"questions": [{"kind": "aiss", "key": "neither"}]}, "one of h, t, tie"),
        ({"questions": [{"kind": "relation", "text": 1}]}, "must be text"),
        ({"questions": [{"kind": "relation", "text": "a", "hypothesis": "b"}]}, "Question 1 has no key"),
        ({"questions": [{"kind": "write", "goal": "neither"}]}, "Question 1: The text is empty"),
        ({"questions": [{}] * 501}, "takes 500"),
    ],
)
def test_a_faulty_set_is_refused_with_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        exercise_of(SET.to_json() | change).check()


def test_a_file_of_pairs_gives_its_notes_and_the_keys_that_its_labels_settle():
    rows = b"text,hypothesis,label,Note\na,b,TEG,why\nc,,TEG,\ne,f,entailment,\ng,h,contradiction,no"
    questions, left_out = questions_in(read_pairs(rows))
    assert [(q.key, q.note) for q in questions] == [
        ("h_more_general", "why"),
        (None, ""),
        ("contradiction", "no"),
    ]
    assert left_out == ["Line 3: The hypothesis is missing."]
    assert saved_set(json.dumps(SET.to_json()), "set.json") == SET


@pytest.mark.parametrize("lang", shipped_languages())
def test_each_language_has_two_ready_sets_of_ten_that_fit_in_a_link(lang):
    sets = ready_sets(lang)
    assert [len(each.questions) for each in sets] == [10, 10]
    assert {question.key for question in sets[0].questions} == set(RELATIONS)
    assert all(address_of(each, PAGE, practice=True, embed=False).startswith(PAGE) for each in sets)
