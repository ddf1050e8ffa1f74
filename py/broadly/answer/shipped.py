"""The model and the dictionaries that come with the package, each opened when it is first needed."""

from functools import cache, lru_cache

from broadly.answer.model import Model, open_model
from broadly.answer.reading import Reader
from broadly.errors import DataFileError
from broadly.language import DATA, LANGUAGES_KEPT, MODEL_FILE, load_language
from broadly.language.dictionary import Dictionary

DICTIONARY_FILE = "dictionary.bin"


@cache
def shipped_model() -> Model:
    return open_model(DATA / MODEL_FILE)


@lru_cache(maxsize=LANGUAGES_KEPT)
def reader_of(code: str) -> Reader:
    language, model = load_language(code), shipped_model()
    dictionary = Dictionary.open(path := DATA / code / DICTIONARY_FILE)
    if dictionary.about.get("model") != model.id:
        raise DataFileError(f"{path} was made for another model. `python build.py model` rebuilds both.")
    return Reader(model.vocabulary, dictionary, language.lexicon, language.grammar, language.clitics)
