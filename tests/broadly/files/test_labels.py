import pytest

from broadly.errors import InputError
from broadly.files import Choices, read_pairs

from .saving import INPUTS, NOT, C, E, N, delimited, read


def labelled(column, spellings, **choices):
    return read(
        delimited([["t", "h", column], *(["a", "b", label] for label in spellings.split())]), **choices
    )


@pytest.mark.parametrize(
    ("column", "spellings", "expected"),
    [
        ("label", "Entailment NEUTRAL contradiction -", [(E, None), (N, None), (C, None), (None, None)]),
        ("label", "TEG TEnG Other", [(E, NOT), (E, E), (NOT, None)]),
        ("label", "t_more_general neither", [(N, E), (N, N)]),
        ("label", "E N C", [(E, None), (N, None), (C, None)]),
        ("label", "Y N", [(E, None), (NOT, None)]),
        ("value", "YES NO UNKNOWN", [(E, None), (NOT, None), (None, None)]),
        ("entailment", "YES NO UNKNOWN", [(E, None), (C, None), (N, None)]),
        ("label", "ENTAILMENT CONTRADICTION UNKNOWN", [(E, None), (C, None), (N, None)]),
        ("entailment", "Entailment Paraphrase None", [(E, NOT), (E, E), (NOT, None)]),
        ("entailment", "Entailment None", [(E, None), (NOT, None)]),
    ],
)
def test_labels_mean_what_their_scheme_says(column, spellings, expected):
    assert [(pair.label, pair.reverse) for pair in labelled(column, spellings)] == expected


def test_numbers_as_labels_are_never_guessed():
    with pytest.raises(InputError, match=r"'1' \(line 2\).*--label '1=entailment'"):
        labelled("label", "1 -1").require_labels()
    file = labelled("label", "1 -1", labels={"1": "yes", "-1": "unlabelled"})
    file.require_labels()
    assert [pair.label for pair in file] == [E, None]


@pytest.mark.parametrize(
    ("labels", "hint"), [({"0": E, "1": N, "2": C}, "-1=unlabelled"), ({"0": E, "1": N}, "2=contradiction")]
)
def test_the_hint_gives_no_label_a_meaning_that_is_taken(labels, hint):
    with pytest.raises(InputError, match=f"--label '{hint}'"):
        read_pairs(INPUTS / "minus_one_label.jsonl", Choices(labels=labels)).require_labels()
