"""Mistakes that must not happen in any language, one family at a time. The pairs are model-labelled."""

from collections import defaultdict
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from broadly import compare
from broadly.answer.result import RELATIONS
from broadly.language import shipped_languages
from recipes.model.pairs import LETTERS

FAMILIES = defaultdict(list)
for path in sorted(Path(__file__).with_name("never").glob("*.tsv")):
    for line in path.read_text(encoding="utf-8").splitlines():
        family, *row = line.split("\t")
        FAMILIES[path.stem, family].append(row)

# The shipped model gets this wrong, as its card says. The list must neither grow nor go stale.
KNOWN_SLIPS = {("en", "only"): ["Just one engine was running."]}
FRAMES = {
    "en": "The display shows {} today.",
    "pt": "O painel mostra {} hoje.",
    "es": "La pantalla muestra {} hoy.",
    "fr": "L’écran affiche {} aujourd’hui.",
    "de": "Die Anzeige zeigt heute {}.",
    "it": "Il display mostra {} oggi.",
    "nl": "Het scherm toont vandaag {}.",
}
DIFFERENT = [
    ("-$50", "$50"),
    ("-7", "7"),
    ("{point}5", "5"),
    ("3-1", "1-3"),
    ("2020-01-02", "2020-02-01"),
    ("x ≤ 5", "x ≥ 5"),
    ("x < 5", "x > 5"),
    ("2{point}125", "2125"),
    ("5 000", "5 000 000"),
    ("$5", "€5"),
]
EQUAL = [("1 000", "1000"), ("1{comma}000", "1000"), ("0{point}5", "{point}50"), ("{words}", "105")]
IN_WORDS = {
    "en": "one hundred and five",
    "pt": "cento e cinco",
    "es": "ciento cinco",
    "fr": "cent cinq",
    "de": "einhundertfünf",
    "it": "centocinque",
    "nl": "honderdvijf",
}
nonsense = st.from_regex(r"(bl|fr|gl|sn|z|v|kr)[aeiou](rp|mb|x|zz|nk)[aiou](ck|sh|rb|x)", fullmatch=True)


def relation(lang, one, other):
    point, comma = ".," if lang == "en" else ",."
    sides = (
        FRAMES[lang].format(each.format(point=point, comma=comma, words=IN_WORDS[lang]))
        for each in (one, other)
    )
    return compare(*sides, lang=lang).answer.relation


@pytest.mark.parametrize(("lang", "family"), FAMILIES)
def test_family(lang, family):
    letters = (
        (row, LETTERS[RELATIONS.index(compare(*row[:2], lang=lang).answer.relation)])
        for row in FAMILIES[lang, family]
    )
    assert [row[0] for row, letter in letters if letter in row[2]] == KNOWN_SLIPS.get((lang, family), [])


@pytest.mark.parametrize("lang", shipped_languages())
def test_different_numbers_are_not_equivalent_and_equal_ones_are(lang):
    assert [pair for pair in DIFFERENT if relation(lang, *pair) == "equivalent"] == []
    assert [pair for pair in EQUAL if relation(lang, *pair) != "equivalent"] == []


@pytest.mark.parametrize("lang", shipped_languages())
@settings(max_examples=15)
@given(words=st.lists(nonsense, min_size=2, max_size=2, unique=True))
def test_two_nonsense_words_are_not_equivalent(lang, words):
    assert relation(lang, *words) != "equivalent"


def test_no_occupation_gives_a_gender():
    jobs = ["nurse", "nanny", "secretary", "model", "soldier", "plumber", "boss", "lumberjack"]
    answers = {
        (job, gender): compare(f"The {job} waved at us.", f"The {gender} waved at us.").answer.relation
        for job, gender in product(jobs, ["woman", "man"])
    }
    assert {pair: answer for pair, answer in answers.items() if answer != "neither"} == {}
