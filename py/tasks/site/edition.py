"""Which languages a copy of the site holds, and their files."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from bridge.settings import OWN_LANGUAGE
from broadly.answer.shipped import DICTIONARY_FILE
from broadly.language import DATA, MODEL_FILE, Language, load_language, shipped_languages
from broadly.tables.table import Table
from tasks.site.assets import Asset, pack
from tasks.site.pyodide import PACKAGES
from tasks.site.python import CODE

INSTALLED = f"{PACKAGES}broadly/data/"
"""The code under which a user's table is published, as one more language."""

# The files of a language that wait until they are needed, and what a message calls each group.
PARTS = {
    "table": ("table", ["table.bin"]),
    "lexicon": ("lexicon", ["lexicon.bin", DICTIONARY_FILE]),
    "space": ("LSI space", ["space.bin", "thresholds.json"]),
    "exercises": ("ready exercises", ["exercises.json"]),
}
NEEDS = {"language": "table", "answer": "lexicon", "space": "space", "exercises": "exercises"}
MODEL = "model"
"""The one asset that all languages' answers share."""


@dataclass(frozen=True)
class Edition:
    opening: str
    """The language that the page opens in."""
    files: dict[str, bytes]
    """The data folder, by path."""
    only_aiss: bool = False
    """Whether the answer is left out."""

    @classmethod
    def of(cls, codes: Iterable[str], table: Path | None = None) -> Self:
        """These shipped languages, opening in the first, or with the user's table if there is one."""
        folders = {code: _files_in(load_language(code).folder) for code in codes}
        if table:
            folders = {OWN_LANGUAGE: _own_files(table), **folders}
        files = {f"{code}/{name}": content for code in folders for name, content in folders[code].items()}
        return cls(next(iter(folders)), _files_in(DATA) | files)

    @classmethod
    def whole(cls, table: Path | None = None) -> Self:
        return cls.of(sorted(shipped_languages(), key=lambda code: code != "en"), table)

    @property
    def languages(self) -> list[str]:
        return sorted({path.split("/")[0] for path in self.files if "/" in path})

    @property
    def single_file(self) -> str:
        return f"broadly-{self.opening}{'-aiss' if self.only_aiss else ''}.html"

    @property
    def credits(self) -> dict[str, str]:
        """The pages that give the data's sources and licences."""
        return {path: content.decode() for path, content in self.files.items() if path.endswith(".md")}

    @property
    def lacks(self) -> dict[str, str | None]:
        """The names of the shipped languages that it leaves out."""
        return {code: load_language(code).name for code in shipped_languages() if code not in self.languages}

    def alone(self, language: str) -> Self:
        others = tuple(f"{code}/" for code in self.languages if code != language)
        unused = others if self._model_for(language) else (*others, MODEL_FILE)
        files = {path: content for path, content in self.files.items() if not path.startswith(unused)}
        return replace(self, opening=language, files=files)

    def without_answer(self) -> Self:
        left_out = (MODEL_FILE, *PARTS[NEEDS["answer"]][1])
        files = {path: content for path, content in self.files.items() if not path.endswith(left_out)}
        return replace(self, files=files, only_aiss=True)

    def assets(self) -> list[Asset]:
        rest = {INSTALLED + path: content for path, content in self.files.items() if path not in self.credits}
        assets = []
        if MODEL_FILE in self.files:
            path = INSTALLED + MODEL_FILE
            assets.append(pack(MODEL, "the answer’s model", {path: rest.pop(path)}))
        for code in self.languages:
            language = json.loads(self.files[f"{code}/language.json"])["name"]
            for part, (title, names) in PARTS.items():
                paths = [f"{INSTALLED}{code}/{name}" for name in names]
                files = {path: rest.pop(path) for path in paths if path in rest}
                assets.append(pack(f"{code}-{part}", f"the {language} {title}", files))
        return [*assets, pack("languages", "the list of languages", rest)]

    def assets_by_language(self) -> dict[str, list[str]]:
        return {
            code: [*self._model_for(code), *(f"{code}-{part}" for part in PARTS)] for code in self.languages
        }

    def needs(self) -> dict[str, list[str]]:
        return {
            f"{need}:{code}": [
                *([CODE, *self._model_for(code)] if need == "answer" else []),
                f"{code}-{part}",
            ]
            for code in self.languages
            for need, part in NEEDS.items()
            if need != "answer" or not self.only_aiss
        }

    def _model_for(self, code: str) -> list[str]:
        """A table of no language has no use for it."""
        return [MODEL] if f"{code}/{DICTIONARY_FILE}" in self.files else []


def _files_in(folder: Path | None) -> dict[str, bytes]:
    paths = sorted(folder.iterdir()) if folder else []
    return {path.name: path.read_bytes() for path in paths if path.suffix in (".bin", ".json", ".md")}


def _own_files(path: Path) -> dict[str, bytes]:
    """A language folder for a user's table, with the rest of the language that it records, if any."""
    language = Language.of_table(Table.open(path))
    description = {"clitics": [], "examples": [], **language.description, "name": path.stem}
    description.pop("common_words", None)  # Text is recognised as the language, never as the table.
    own = {"table.bin": path.read_bytes(), "language.json": json.dumps(description).encode()}
    return _files_in(language.folder) | own
