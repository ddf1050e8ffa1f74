import pytest

from broadly.identify import identify
from broadly.language import load_language, shipped_languages

PLAIN = {
    "en": "The children are playing in the garden with their dog.",
    "pt": "As crianças estão brincando no jardim com o seu cachorro.",
    "es": "Los niños están jugando en el jardín con su perro.",
    "fr": "Les enfants jouent dans le jardin avec leur chien.",
    "de": "Die Kinder spielen im Garten, aber der Hund ist nicht dabei.",
    "it": "I bambini stanno giocando nel giardino con il loro cane.",
    "nl": "De kinderen spelen in de tuin, maar hun hond is er niet bij.",
}


@pytest.mark.parametrize("code", shipped_languages())
@pytest.mark.parametrize("spelt", [str, str.upper, str.lower])
def test_a_plain_sentence_is_recognised(code, spelt):
    assert identify(spelt(PLAIN[code])) == code


@pytest.mark.parametrize(
    "text",
    [
        "",
        "…!? 12 3.5",
        "die",
        "La vie en rose",
        "Mies van der Rohe met Vincent van Gogh, Johan de Witt en Willem van de Velde",
        "Porto Alegre, Rio Grande do Sul, Joaquim dos Santos e Maria da Silva",
        "Der Ring Des Nibelungen Und Die Meistersinger Von Nürnberg",
        "Koirat ovat eläimiä, ja ne haukkuvat, kun joku on ovella.",
        "It is not what they said. Het is niet wat zij zeggen.",
    ],
)
def test_short_mixed_foreign_and_name_heavy_text_raises_no_alarm(text):
    assert identify(text) is None


@pytest.mark.parametrize("code", shipped_languages())
def test_no_example_is_taken_for_another_language(code):
    for example in load_language(code).description["examples"]:
        assert identify(f"{example['text']}\n{example['hypothesis']}") in (code, None)


@pytest.mark.parametrize("name", ["en-rte3", "de-rte3", "fr-rte3", "it-rte3", "pt-assin", "nl-sick"])
def test_most_real_pairs_are_recognised_and_none_mistaken(shared, name):
    rows = (shared / f"eval/tune/{name}.tsv").read_text(encoding="utf-8").splitlines()[1:401]
    found = [identify("\n".join(row.split("\t")[1:3])) for row in rows]
    assert set(found) <= {name[:2], None}
    assert found.count(None) < 0.1 * len(found)
