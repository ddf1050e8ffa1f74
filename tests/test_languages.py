"""Each shipped language, through the public API."""

import pytest

import broadly
from broadly.language import DATA, load_language, shipped_languages
from broadly.text import words
from recipes.languages import RECIPES

H, SAME, CLASH, NEITHER = "h_more_general", "equivalent", "contradiction", "neither"

PAIRS = {
    "pt": [
        ("Ele bebeu um copo d'água.", "Ele bebeu água.", H),
        ("O gato dorme numa caixa.", "O gato dorme em uma caixa.", SAME),
        ("Ninguém veio à festa.", "Maria veio à festa.", CLASH),
        ("Não tenho nenhum animal.", "Não tenho nenhum gato.", H),
        ("Se chover, ficamos em casa.", "Se chover muito, ficamos em casa.", H),
        ("Ela tem vinte e cinco anos.", "Ela tem 25 anos.", SAME),
        ("Ana é mais alta do que Rui.", "Rui é mais alto que Ana.", CLASH),
        ("Os meninos cantam.", "As meninas cantam.", NEITHER),
    ],
    "es": [
        ("El perro del médico duerme.", "Un animal duerme.", H),
        ("Nadie vino a la fiesta.", "María vino a la fiesta.", CLASH),
        ("No vi nada.", "Vi un barco.", CLASH),
        ("No tengo ningún animal.", "No tengo ningún gato.", H),
        ("Los perros corrieron por el parque.", "Los animales corrieron.", H),
        ("Yo no bebo vino.", "No bebo vino.", SAME),
        ("Tiene treinta y dos libros.", "Tiene 32 libros.", SAME),
        ("La puerta está abierta.", "La puerta está cerrada.", CLASH),
    ],
    "fr": [
        ("L’homme a bu un verre d’eau.", "Quelqu’un a bu de l’eau.", H),
        ("Le chat dort.", "Le chat ne dort pas.", CLASH),
        ("Le chat dort pas.", "Le chat ne dort pas.", SAME),
        ("Personne n'est venu à la fête.", "Marie est venue à la fête.", CLASH),
        ("Je n'ai pas d'animal.", "Je n'ai pas de chat.", H),
        ("Un homme est en train de manger.", "Un homme mange.", SAME),
        ("Elle a quatre-vingt-dix-sept ans.", "Elle a 97 ans.", SAME),
    ],
    "de": [
        ("Im Garten steht ein Pferd.", "In dem Garten steht ein Tier.", H),
        ("Ich habe eine Katze.", "Ich habe keine Katze.", CLASH),
        ("Ich habe keine Tiere.", "Ich habe keinen Hund.", H),
        ("Sie backt einen Kirschkuchen.", "Sie backt einen Kuchen.", H),
        ("Er kauft Handschuhe.", "Er kauft Schuhe.", NEITHER),
        ("Der Hund biss den Mann.", "Den Mann biss der Hund.", SAME),
        ("Sie hat das Fenster aufgemacht.", "Sie macht das Fenster auf.", SAME),
        ("Sie hat einundzwanzig Bücher.", "Sie hat 21 Bücher.", SAME),
    ],
    "it": [
        ("Il medico ha bevuto dell'acqua fresca.", "Qualcuno ha bevuto acqua.", H),
        ("C'è un cavallo nel campo.", "C'è un animale in un campo.", H),
        ("Nessuno è venuto alla festa.", "Maria è venuta alla festa.", CLASH),
        ("Non ho visto niente.", "Ho visto una barca.", CLASH),
        ("Non ho nessun animale.", "Non ho nessun gatto.", H),
        ("Il gatto è sul tavolo.", "Il gatto è sotto il tavolo.", CLASH),
        ("Ha ventotto libri.", "Ha 28 libri.", SAME),
    ],
    "nl": [
        ("Hij wast zijn auto's.", "Hij wast voertuigen.", H),
        ("De kat slaapt.", "De kat slaapt niet.", CLASH),
        ("Ik heb geen dieren.", "Ik heb geen kat.", H),
        ("Ze bakt een kersentaart.", "Ze bakt een taart.", H),
        ("Hij koopt handschoenen.", "Hij koopt schoenen.", NEITHER),
        ("Een man is aan het koken.", "Een man kookt.", SAME),
        ("De trein is aangekomen.", "De trein komt aan.", SAME),
        ("Hij heeft tweeëndertig boeken.", "Hij heeft 32 boeken.", SAME),
    ],
}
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


@pytest.mark.parametrize(
    ("code", "text", "hypothesis", "relation"), [(code, *pair) for code in PAIRS for pair in PAIRS[code]]
)
def test_the_answer_reads_the_language(code, text, hypothesis, relation):
    assert broadly.compare(text, hypothesis, lang=code).answer.relation == relation


@pytest.mark.parametrize("code", PAIRS)
def test_the_examples_show_what_their_labels_say(code):
    results = [
        broadly.compare(example["text"], example["hypothesis"], lang=code)
        for example in load_language(code).description["examples"]
    ]
    assert [result.answer.relation for result in results] == [H, H, H, NEITHER, SAME, CLASH]
    assert all(result.aiss for result in results)


def test_the_table_holds_units_and_splits_elisions(language):
    assert UNITS[language.code] in language.table
    text, expected = ELISIONS.get(language.code, ("¿Qué tal?", ["qué", "tal"]))
    assert words(text, language.table.clitics) == expected


def test_the_data_is_small_enough_to_download(language):
    assert language.table.size <= 6_000_000
    assert language.lexicon.size <= 2_000_000


def test_the_data_is_what_the_recipe_describes(language):
    recipe, about = RECIPES[language.code], language.table.about
    assert about["language"] == language.code
    assert about["sources"] == [{"name": text.name, "licence": text.licence} for text in recipe.texts]
    assert about["clitics"] == sorted(language.description["clitics"])
    credits = (DATA / language.code / "SOURCES.md").read_text(encoding="utf-8")
    for source in (*recipe.texts, *recipe.lexicon.sources):
        assert f"| {source.name} | {source.makers} | {source.licence} |" in credits


def test_the_grammar_names_only_words_that_the_answer_can_meet(language):
    grammar = language.grammar
    named = {*grammar.light, *grammar.nonfactual, *grammar.symmetric, *grammar.implies, *grammar.excludes}
    keys = {key for _, key in grammar.entries.values()}
    assert {word for word in named - keys if not language.lexicon.uses(word)} == set()


def test_the_english_table_counts_enough_text():
    assert load_language("en").table.about["tokens"] >= 4_000_000


@pytest.mark.parametrize("name", MOST_UNKNOWN)
def test_few_words_are_unknown(shared, name):
    table = load_language(name[:2]).table
    rows = (shared / f"eval/tune/{name}.tsv").read_text(encoding="utf-8").splitlines()[1:]
    found = [word for row in rows for side in row.split("\t")[1:3] for word in words(side, table.clitics)]
    assert sum(word not in table for word in found) < MOST_UNKNOWN[name] * len(found)
