import pytest

from recipes.languages import RECIPES
from recipes.recipe import Recipe
from recipes.source import Source
from tasks import tables


def test_a_language_without_a_recipe_is_refused_before_any_work(capsys):
    with pytest.raises(SystemExit):
        tables.main(["en", "xx"])
    assert "no recipe for xx" in capsys.readouterr().err


def test_documents_are_counted_once_and_elisions_closed_up():
    text = Source("Test", "", "", (), lambda: ["l ' acqua", "l'acqua", "un po' di", "Dell’ acqua"])
    recipe = Recipe("it", [text], RECIPES["it"].lexicon)
    assert list(recipe.documents()) == ["l'acqua", "un po' di", "Dell'acqua"]
