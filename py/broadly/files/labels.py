"""The many spellings of a label, folded into two facts: does T entail H, and does H entail T?"""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from broadly.errors import InputError
from broadly.files.grid import fold


class Label(StrEnum):
    ENTAILMENT = "entailment"
    NEUTRAL = "neutral"
    CONTRADICTION = "contradiction"
    # Neutral or a contradiction: a two-way label does not say which.
    NON_ENTAILMENT = "non-entailment"


class BothLabels(NamedTuple):
    """The label from T to H and from H to T, each None where it is not known."""

    label: Label | None
    reverse: Label | None = None


# What a label can mean, under the names by which a user says so.
MEANINGS = {
    "entailment": BothLabels(Label.ENTAILMENT),
    "non-entailment": BothLabels(Label.NON_ENTAILMENT),
    "neutral": BothLabels(Label.NEUTRAL),
    "contradiction": BothLabels(Label.CONTRADICTION),
    "h_more_general": BothLabels(Label.ENTAILMENT, Label.NON_ENTAILMENT),
    "t_more_general": BothLabels(Label.NEUTRAL, Label.ENTAILMENT),
    "equivalent": BothLabels(Label.ENTAILMENT, Label.ENTAILMENT),
    "neither": BothLabels(Label.NEUTRAL, Label.NEUTRAL),
    "unlabelled": BothLabels(None),
}
OTHER_SPELLINGS = {
    "entailment": "entails entailed entail ent entl e yes y true validated supports supported A_entails_B "
    "B_entails_A sim sí oui ja implication implicación implicação implicazione implikation implicatie",
    "non-entailment": "not_entailment no-entailment not-entailed not-entails non-ent not-ent no n false "
    "rejected none other não non nein nee",
    "neutral": "neu neut ntr ntl NEI not_enough_info A_neutral_B B_neutral_A neutre neutro neutra neutrale "
    "neutraal",
    "contradiction": "contradicts contradictory contradict contra contr con cont cnt ctr c refutes refuted "
    "A_contradicts_B B_contradicts_A contradicción contradição contraddizione widerspruch tegenspraak "
    "contradictie",
    "h_more_general": "TEG forward forward-entailment",
    "t_more_general": "backward reverse-entailment",
    "equivalent": "TEnG paraphrase equivalence bidirectional",
    "neither": "unrelated",
    "unlabelled": "- unknown unlabeled skip N/A NaN null hidden undef",
}
SPELLINGS = {
    fold(spelling): meaning
    for meaning, others in OTHER_SPELLINGS.items()
    for spelling in [meaning, *others.split()]
}


def relation_of(label: str, reverse: str | None) -> str:
    """One of the answer's five relations if the labels settle it, and otherwise the label itself."""
    if not reverse or label == Label.CONTRADICTION:
        return label
    if label == Label.ENTAILMENT:
        return "equivalent" if reverse == Label.ENTAILMENT else "h_more_general"
    return "t_more_general" if reverse == Label.ENTAILMENT else "neither"


def is_label(cell: str) -> bool:
    return bool(fold(cell)) and fold(cell) in SPELLINGS


def interpret(spellings: Collection[str], column: str, chosen: Mapping[str, str]) -> dict[str, str | None]:
    """The name of each spelling's meaning, or None if the user must say.

    A few words mean different things in different files, which the rest of the column tells apart.
    """
    present = {fold(spelling) for spelling in spellings}
    known = dict(SPELLINGS)
    if "paraphrase" in present:  # ASSIN: what entails both ways has a class of its own.
        known["entailment"] = "h_more_general"
    if "contradiction" in present and "neutral" not in present:  # RTE-4 and RTE-5
        known["unknown"] = "neutral"
    if "unknown" in present and fold(column) == "entailment":  # three-way RTE-3; AVE's column is `value`
        known |= {"unknown": "neutral", "no": "contradiction"}
    if fold(column) == "fracasanswer":
        known |= {"unknown": "neutral", "no": "contradiction"}
    if "n" in present and present & {"e", "c"}:
        known["n"] = "neutral"
    meant = _meant(chosen)
    return {spelling: meant.get(_key(spelling)) or known.get(_key(spelling)) for spelling in spellings}


def usual_meaning(spelling: str, chosen: Mapping[str, str]) -> str | None:
    """What a spelling means without a look at the rest of its column."""
    return (SPELLINGS | _meant(chosen)).get(_key(spelling))


def example_meaning(spelling: str, taken: Collection[str | None]) -> str:
    """For a hint: a class that no other spelling has. Data sets mark a missing label with -1 or a sign."""
    free = [name for name in ("entailment", "neutral", "contradiction") if name not in taken]
    return free[0] if free and spelling[0].isalnum() else "unlabelled"


def _meant(chosen: Mapping[str, str]) -> dict[str, str]:
    return {_key(spelling): _meaning_named(name) for spelling, name in chosen.items()}


def _key(spelling: str) -> str:
    """Signs and symbols count in a label such as -1 or >, though not in a word."""
    return fold(spelling) if spelling == "-" or any(map(str.isalpha, spelling)) else spelling


def _meaning_named(name: str) -> str:
    if not is_label(name):
        raise InputError(f"A label cannot mean {name!r}. Choose from: {', '.join(MEANINGS)}.")
    return SPELLINGS[fold(name)]
