"""A language is a folder of data. Each file in it is opened when it is first needed."""

import json
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

from broadly.errors import InputError
from broadly.tables.table import Table

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout keeps it at the top.
DATA = _PACKAGE.parents[1] / "data" if _PACKAGE.parent.name == "py" else _PACKAGE / "data"


class Language:
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.code = folder.name if folder else None

    @classmethod
    def of_table(cls, table: Table) -> Self:
        """A user's table, with the rest of a shipped language's data if the table names one."""
        language = cls(DATA / table.language if table.language in shipped_languages() else None)
        language.table = table
        return language

    @cached_property
    def description(self) -> dict[str, Any]:
        """The folder's language.json: name, clitics and examples."""
        return self.read_json("language.json") or {}

    @property
    def name(self) -> str | None:
        return self.description.get("name")

    @cached_property
    def table(self) -> Table:
        assert self.folder, "a language without a folder is made from its table"
        return Table.open(self.folder / "table.bin")

    def read_json(self, name: str) -> Any:
        """A JSON file of the folder; None for a table of no shipped language."""
        return json.loads((self.folder / name).read_bytes()) if self.folder else None


def shipped_languages() -> list[str]:
    return sorted(path.parent.name for path in DATA.glob("*/language.json"))


@cache
def load_language(code: str) -> Language:
    if code not in shipped_languages():
        raise InputError(f"There is no language {code!r}. Choose from: {', '.join(shipped_languages())}.")
    return Language(DATA / code)
