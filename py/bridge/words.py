"""The view “Order words”."""

from itertools import islice
from typing import TypedDict

from bridge.calls import page_call
from bridge.settings import PageSettings, chosen, own_table
from broadly.methods.generality import ORDERINGS, OrderingName
from broadly.methods.vectors import as_term
from broadly.methods.word_order import WordOrder, order_words
from broadly.plain import Plain

EXAMPLE_WORDS = 12


class OrderingOption(TypedDict):
    name: OrderingName
    threshold: float | None  # the default, for a method that has one


class OrderingChoices(TypedDict):
    methods: list[OrderingOption]
    example: list[str]


@page_call
def choices(settings: PageSettings) -> OrderingChoices:
    """The methods, and words to start from: the language's own list, or the table's commonest."""
    language = chosen(settings).language
    table, example = language.table, language.description.get("words", [])
    if not example or not all(as_term(word, table) in table for word in example):
        content = (term for term in table.terms if " " not in term and not language.is_function_word(term))
        example = list(islice(content, EXAMPLE_WORDS))
    methods = [OrderingOption(name=each.name, threshold=each.threshold) for each in ORDERINGS.values()]
    return {"methods": methods, "example": example}


@page_call
def order(
    words: str, method: OrderingName, threshold: float | None, settings: PageSettings
) -> Plain[WordOrder]:
    table = own_table(settings["table"]) if settings["table"] else None
    return order_words(
        words, method, lang=settings["lang"], table=table, measure=settings["measure"], threshold=threshold
    ).to_json()
