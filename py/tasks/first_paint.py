"""Prints the data that each page is rendered with. Usage: first_paint LANGUAGE PAGE..."""

import importlib
import json
import sys
from typing import NamedTuple


class Page(NamedTuple):
    folder: str
    """Under web/src, with a `document.tsx` to render the page and a `main.tsx` to bring it to life."""
    module: str
    """Its `site()` gives the page's data."""
    follows_language: bool
    needs: tuple[str, ...] = ()
    """What it loads whatever the reader's language."""


PAGES = {
    "index.html": Page("app", "bridge.site", follows_language=True),
    "lesson.html": Page(
        "lesson", "bridge.lesson_site", follows_language=False, needs=("language:en", "answer:en")
    ),
    "papers.html": Page("papers", "tasks.papers", follows_language=False),
}


def describe(page: Page, lang: str) -> dict[str, object]:
    site = importlib.import_module(page.module).site
    return {"folder": page.folder, "site": site(lang) if page.follows_language else site()}


if __name__ == "__main__":
    language, *names = sys.argv[1:]
    print(json.dumps({name: describe(PAGES[name], language) for name in names}))
