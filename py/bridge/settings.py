"""The page's settings, as every view passes them to Python."""

from functools import lru_cache
from typing import TypedDict

from bridge.calls import Upload
from broadly.comparison import Settings
from broadly.language import DATA, Language, load_language
from broadly.methods.terms import TermKind
from broadly.tables.table import Table

OWN_LANGUAGE = "own"  # the code of a table that a site was published with


class Pair(TypedDict):
    text: str
    hypothesis: str


class PageSettings(TypedDict):
    lang: str
    table: Upload | None  # the user's table, used instead of `lang`
    measure: str
    terms: TermKind


def chosen(settings: PageSettings) -> Settings:
    table = _table(settings["lang"], settings["table"])
    return Settings.choose(settings["lang"], table, settings["measure"], settings["terms"])


def on_table(lang: str | None, table: str | None) -> Settings:
    """Only a user's table can do without `lang`."""
    lang = lang or "en"
    return Settings.choose(lang, _table(lang, table))


def is_modelled(language: Language) -> bool:
    """False for a table of no language that a site was published with: its folder has no grammar."""
    return bool(language.grammar.function_words)


def _table(lang: str, path: str | None) -> Table | None:
    if path is None and not is_modelled(load_language(lang)):
        path = str(DATA / lang / "table.bin")
    return own_table(path) if path else None


@lru_cache(maxsize=1)
def own_table(path: str) -> Table:
    return Table.open(path)
