"""A language is a folder of data. Each file in it is opened when it is first needed."""

import gc
import json
import math
import os
import sys
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from broadly.errors import InputError
from broadly.language.grammar import Grammar
from broadly.tables.table import Table

if TYPE_CHECKING:
    from broadly.language.lexicon import Lexicon

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the data inside the package; a checkout keeps it at the top.
_SHIPPED = _PACKAGE.parents[1] / "data" if _PACKAGE.parent.name == "py" else _PACKAGE / "data"
DATA = Path(os.environ.get("BROADLY_DATA", _SHIPPED))
MODEL_FILE, MODEL_FACTS = "model.bin", "model.json"
# Without a grammar, a function word is one in more than N to this power of N documents:
# half of 16 documents, or 4% of 300,000.
FUNCTION_WORD_POWER = 0.75
# Each takes about 50 MB, and a WebAssembly heap never shrinks.
LANGUAGES_KEPT = 1 if sys.platform == "emscripten" else 2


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
    def clitics(self) -> frozenset[str]:
        return frozenset(self.description.get("clitics", ()))

    @cached_property
    def table(self) -> Table:
        assert self.folder, "a language without a folder is made from its table"
        gc.collect()  # The language that this one displaced is held by reference cycles.
        return Table.open(self.folder / "table.bin", shipped=True)

    @cached_property
    def lexicon(self) -> "Lexicon":
        from broadly.language.lexicon import Lexicon  # AISs starts without it

        assert self.folder, "a table of no language has no lexicon"
        return Lexicon.open(self.folder / "lexicon.bin")

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.read_json("grammar.json") or {})

    def is_function_word(self, word: str) -> bool:
        if self.grammar.function_words:
            return word in self.grammar.function_words
        return self.table.frequency(word) > math.pow(self.table.documents, FUNCTION_WORD_POWER)

    def read_json(self, name: str) -> Any:
        """A JSON file of the folder; None where there is none."""
        path = self._file(name)
        return json.loads(path.read_bytes()) if path else None

    def _file(self, name: str) -> Path | None:
        return self.folder / name if self.folder and (self.folder / name).exists() else None


@cache
def model_id() -> str:
    """From a small file of its own, so that a result can be signed without opening the model."""
    return str(json.loads((DATA / MODEL_FACTS).read_bytes())["id"])


def shipped_languages() -> list[str]:
    return sorted(path.parent.name for path in DATA.glob("*/language.json"))


@lru_cache(maxsize=LANGUAGES_KEPT)
def load_language(code: str) -> Language:
    if code not in shipped_languages():
        raise InputError(f"There is no language {code!r}. Choose from: {', '.join(shipped_languages())}.")
    return Language(DATA / code)


def choose_language(code: str, table: Table | str | Path | None) -> Language:
    """The shipped language, unless a table is given."""
    if table is None:
        return load_language(code.lower())
    return Language.of_table(table if isinstance(table, Table) else Table.open(table))
