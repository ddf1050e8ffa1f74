"""Rebuild the shipped data of some or all languages from pinned, checksummed packages."""

import argparse
from pathlib import Path

from broadly.language import DATA
from broadly.tables.table import Table
from recipes import space
from recipes.compacting import compact
from recipes.credits import sources_page
from recipes.languages import RECIPES
from recipes.recipe import Recipe


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="python build.py tables", description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANG", help=f"of {', '.join(RECIPES)}; default: all")
    codes = parser.parse_args(argv).languages or list(RECIPES)
    if unknown := sorted(set(codes) - set(RECIPES)):
        parser.error(f"there is no recipe for {', '.join(unknown)}")
    for code in codes:
        _rebuild(RECIPES[code])


def _rebuild(recipe: Recipe) -> None:
    folder = DATA / recipe.code
    table = Table.from_bytes(recipe.table())
    _write(folder / "table.bin", compact(table))
    _write(folder / "lexicon.bin", recipe.lexicon.build())
    _write(folder / "space.bin", space.build(table))
    _write(folder / "SOURCES.md", sources_page(recipe).encode())


def _write(path: Path, content: bytes) -> None:
    unchanged = path.exists() and path.read_bytes() == content
    path.write_bytes(content)
    print(
        f"{path.parent.name}/{path.name}: {len(content):,} bytes, {'unchanged' if unchanged else 'new'}",
        flush=True,
    )
