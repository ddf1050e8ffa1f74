"""The recipe of each shipped language. Wordnets and dictionaries name a language by three letters."""

from recipes import lexicon_en
from recipes.lexicon_linked import linked_lexicon
from recipes.linking import sense_documents
from recipes.recipe import LexiconRecipe, Recipe
from recipes.sources import emoji, europarl, machado, omw, simplemma, wikdict, wikipedia, wiktionary, wordnet

SPANISH_LABELS = r"[^|]*\| "
DUTCH_LABELS = (
    r"(((on)?overgankelijk|(in)?ergatief|wederkerend|ditransitief|absoluut|onpersoonlijk|v/m|[mov]),? )+"
)

ENGLISH = Recipe(
    "en",
    texts=[wordnet.GLOSSES, wikdict.definitions("eng", "English"), wikipedia.leads("en-us", "English")],
    lexicon=LexiconRecipe(lexicon_en.build, [wordnet.GLOSSES], wordnet.GLOSSES.licence),
    min_documents=2,
)
PORTUGUESE = Recipe(
    "pt",
    texts=[
        sense_documents("por"),
        wikdict.definitions("por", "Portuguese"),
        wikdict.synonyms("por"),
        emoji.names("pt"),
        europarl.debates("portuguese"),
        machado.WORKS,
    ],
    lexicon=linked_lexicon("pt", "por"),
)
SPANISH = Recipe(
    "es",
    texts=[
        sense_documents("spa"),
        wikdict.definitions("spa", "Spanish", SPANISH_LABELS),
        wikdict.synonyms("spa"),
        emoji.names("es"),
        wikipedia.leads("es-es", "Spanish"),
        europarl.debates("spanish"),
    ],
    lexicon=linked_lexicon("es", "spa"),
)
FRENCH = Recipe(
    "fr",
    texts=[
        sense_documents("fra"),
        wiktionary.FRENCH,
        emoji.names("fr"),
        wikipedia.leads("fr-fr", "French"),
        europarl.debates("french"),
    ],
    lexicon=linked_lexicon("fr", "fra"),
)
GERMAN = Recipe(
    "de",
    texts=[sense_documents("deu"), wiktionary.GERMAN, emoji.names("de"), europarl.debates("german")],
    lexicon=linked_lexicon("de", "deu"),
    min_documents=2,
)
ITALIAN = Recipe(
    "it",
    texts=[
        sense_documents("ita"),
        wikdict.definitions("ita", "Italian"),
        omw.ITALIAN_GLOSSES,
        wikdict.synonyms("ita"),
        emoji.names("it"),
        europarl.debates("italian"),
    ],
    lexicon=linked_lexicon("it", "ita"),
)
DUTCH = Recipe(
    "nl",
    texts=[
        sense_documents("nld", simplemma.forms("nl")),
        wikdict.definitions("nld", "Dutch", DUTCH_LABELS),
        wikdict.synonyms("nld"),
        emoji.names("nl"),
        europarl.debates("dutch"),
    ],
    lexicon=linked_lexicon("nl", "nld"),
)

RECIPES = {recipe.code: recipe for recipe in (ENGLISH, PORTUGUESE, SPANISH, FRENCH, GERMAN, ITALIAN, DUTCH)}
