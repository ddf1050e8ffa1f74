from dataclasses import replace

from broadly.comparison import Settings, compare
from broadly.exercises.machines import with_aiss_keys

from .week_three import QUESTIONS, SET


def test_aiss_gives_only_the_keys_that_the_teacher_left_to_it():
    left = replace(QUESTIONS[1], key=None)
    keyed = with_aiss_keys(replace(SET, questions=(left, replace(left, key="tie"))), Settings.choose())
    assert [each.key for each in keyed.questions] == [
        compare(left.text, left.hypothesis).aiss.more_general,
        "tie",
    ]
