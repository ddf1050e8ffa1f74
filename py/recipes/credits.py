"""A language's SOURCES.md, written from its recipe so that the two cannot part."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from broadly.language import load_language
from recipes.packages import pinned
from recipes.recipe import TABLE_LICENCE, Recipe
from recipes.source import Source


def sources_page(recipe: Recipe) -> str:
    everything = [*recipe.texts, *recipe.lexicon.sources]
    packages = [
        pinned()[name] for name in sorted({name for source in everything for name in source.packages})
    ]
    notices = {
        source.name: source.notice().read_text(encoding="utf-8") for source in everything if source.notice
    }
    paragraphs = [
        f"# {load_language(recipe.code).name}: sources",
        f"Written by `python build.py tables {recipe.code}`.",
        "## Table and space",
        f"Licence: {TABLE_LICENCE}. They hold counts made from these works, and none of their running text.",
        _credits(recipe.texts),
        "## Lexicon",
        f"Licence: {recipe.lexicon.licence}. It selects from these works, and rearranges them.",
        _credits(recipe.lexicon.sources),
        "## Packages",
        _table(["Registry", "File", "SHA-256"], [[p.registry.name, p.file, p.sha256] for p in packages]),
        *(f"## Notice of {name}\n\n```\n{_tidied(text)}\n```" for name, text in notices.items()),
    ]
    return "\n\n".join(paragraphs) + "\n"


def _credits(sources: Sequence[Source[Any]]) -> str:
    """One row a work, however many of its files were read."""
    carriers: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for source in sources:
        names = ("dict-freedict-*" if name.startswith("dict-freedict") else name for name in source.packages)
        carriers[source.name, source.makers, source.licence].update(names)
    rows = [[*work, ", ".join(f"`{name}`" for name in sorted(names))] for work, names in carriers.items()]
    return _table(["Work", "By", "Licence", "Package"], rows)


def _table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def _tidied(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.strip("\n").splitlines())
