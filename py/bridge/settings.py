"""The page's settings, as every view passes them to Python."""

from functools import lru_cache
from typing import TypedDict

from broadly.comparison import Settings
from broadly.tables.table import Table


class PageSettings(TypedDict):
    lang: str
    table: str | None  # the path of the user's table, used instead of `lang`
    measure: str
    terms: str


def chosen(settings: PageSettings) -> Settings:
    table = own_table(settings["table"]) if settings["table"] else None
    return Settings.choose(settings["lang"], table, settings["measure"], settings["terms"])


@lru_cache(maxsize=1)
def own_table(path: str) -> Table:
    return Table.open(path)
