"""The recipe of each shipped language."""

from recipes.recipe import Recipe
from recipes.sources import wikdict, wikipedia, wordnet

ENGLISH = Recipe(
    "en",
    texts=(wordnet.GLOSSES, wikdict.definitions("eng", "English"), wikipedia.leads("en-us", "English")),
)

RECIPES = {recipe.code: recipe for recipe in (ENGLISH,)}
