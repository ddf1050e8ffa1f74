"""Each shipped language, through the public API."""

import json

import pytest

import broadly
from broadly.language import DATA, load_language, shipped_languages
from broadly.text import words
from recipes.languages import RECIPES
from tasks.folders import WEB

ELISIONS = {
    "en": ("Ann’s dog isn't", ["ann", "'s", "dog", "isn't"]),
    "pt": ("copo d'água", ["copo", "d'", "água"]),
    "fr": ("L’homme qu'il voit aujourd'hui", ["l'", "homme", "qu'", "il", "voit", "aujourd'hui"]),
    "de": ("Wie geht's?", ["wie", "geht", "'s"]),
    "it": ("dell'acqua di un'amica", ["dell'", "acqua", "di", "un'", "amica"]),
    "nl": ("twee auto's", ["twee", "auto's"]),
}
UNITS = {
    "en": "united states",
    "pt": "união europeia",
    "es": "estados unidos",
    "fr": "quelque chose",
    "de": "zum beispiel",
    "it": "unione europea",
    "nl": "met name",
}
MOST_UNKNOWN = {"en-sick": 0.006, "en-rte3": 0.05, "pt-sick": 0.03, "fr-sick": 0.03, "nl-sick": 0.03}


@pytest.fixture(scope="module", params=shipped_languages())
def language(request):
    return load_language(request.param)


def test_each_example_has_a_note_and_the_residual_gives_its_stated_relation(language):
    notes = json.loads((WEB / "src/i18n/messages/examples/en.json").read_bytes())
    examples = {example["shows"]: example for example in language.description["examples"]}
    assert all(f"{shows}.label" in notes and f"{shows}.note" in notes for shows in examples)
    slips = set()
    for shows, example in examples.items():
        result = broadly.compare(example["text"], example["hypothesis"], lang=language.code)
        assert result.aiss
        if result.answer.relation != example["relation"]:
            slips.add(shows)
    assert slips - {"cat", "paper"} == {"arithmetic"}, "one is there to slip, and the paper chose its two"


def test_the_table_holds_units_and_splits_elisions(language):
    assert UNITS[language.code] in language.table
    text, expected = ELISIONS.get(language.code, ("¿Qué tal?", ["qué", "tal"]))
    assert words(text, language.table.clitics) == expected


def test_the_data_is_small_enough_to_download(language):
    assert language.table.size <= 6_000_000
    assert language.lexicon.size <= 2_000_000
    dictionary = (language.folder / "dictionary.bin").stat().st_size
    assert dictionary <= 1_500_000
    assert language.code != "en" or (DATA / "model.bin").stat().st_size + dictionary <= 15_000_000


def test_each_source_of_the_data_is_credited_with_its_licence(language):
    recipe, about = RECIPES[language.code], language.table.about
    assert about["language"] == language.code
    assert about["sources"] == [{"name": text.name, "licence": text.licence} for text in recipe.texts]
    assert about["clitics"] == sorted(language.description["clitics"])
    credits = (DATA / language.code / "SOURCES.md").read_text(encoding="utf-8")
    for source in (*recipe.texts, *recipe.lexicon.sources):
        assert f"| {source.name} | {source.makers} | {source.licence} |" in credits


@pytest.mark.parametrize("name", MOST_UNKNOWN)
def test_few_words_are_unknown(shared, name):
    table = load_language(name[:2]).table
    rows = (shared / f"eval/tune/{name}.tsv").read_text(encoding="utf-8").splitlines()[1:]
    found = [word for row in rows for side in row.split("\t")[1:3] for word in words(side, table.clitics)]
    assert sum(word not in table for word in found) < MOST_UNKNOWN[name] * len(found)
