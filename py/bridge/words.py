"""The view “Order words”."""

from itertools import islice
from typing import Any

from bridge.settings import PageSettings, chosen, own_table
from broadly.methods.generality import ORDERINGS
from broadly.methods.vectors import as_term
from broadly.methods.word_order import order_words

EXAMPLE_WORDS = 12


def choices(settings: PageSettings) -> dict[str, Any]:
    """The methods, and words to start from: the language's own list, or the table's commonest."""
    language = chosen(settings).language
    table, example = language.table, language.description.get("words", [])
    if not example or not all(as_term(word, table) in table for word in example):
        content = (term for term in table.terms if " " not in term and not language.is_function_word(term))
        example = list(islice(content, EXAMPLE_WORDS))
    methods = [{"name": each.name, "threshold": each.threshold} for each in ORDERINGS.values()]
    return {"methods": methods, "example": example}


def order(words: str, method: str, threshold: float | None, settings: PageSettings) -> dict[str, Any]:
    table = own_table(settings["table"]) if settings["table"] else None
    return order_words(
        words, method, lang=settings["lang"], table=table, measure=settings["measure"], threshold=threshold
    ).to_json()
