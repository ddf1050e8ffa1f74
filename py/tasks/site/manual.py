"""The README and docs/ as plain pages, so that a site has its manual wherever the source is."""

import html
import os
import re
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tasks.folders import ROOT
from tasks.readme import README

STYLE = Path(__file__).with_name("manual.css")
PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; \
img-src 'self' data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title} · Broadly manual</title>
<style>{style}</style>
<header><a href="{up}/../index.html">← Broadly</a><a href="{up}/index.html">Manual</a>\
<a href="#contents">Contents</a></header>
<main>{body}</main>
<nav id="contents" aria-label="Contents">{contents}</nav>
"""
MARKDOWN = MarkdownIt("js-default", {"html": True})  # for <sup>, and to hide comments


def manual() -> dict[str, bytes]:
    """The README and every file that its links reach, by path in the site."""
    files: dict[str, bytes] = {}
    waiting = [README]
    while waiting:
        source = waiting.pop()
        name = f"manual/{_published(source).as_posix()}"
        if name not in files:
            files[name] = _page(source, waiting).encode() if source.suffix == ".md" else source.read_bytes()
    return files


def _published(source: Path) -> Path:
    path = source.relative_to(ROOT)
    if path.suffix != ".md":
        return path.with_suffix(path.suffix or ".txt")
    return path.with_name("index.html") if path.stem == "README" else path.with_suffix(".html")


def _page(source: Path, linked: list[Path]) -> str:
    tokens = MARKDOWN.parse(source.read_text(encoding="utf-8"))
    headings = [
        (each, tokens[at + 1].content) for at, each in enumerate(tokens) if each.type == "heading_open"
    ]
    for heading, text in headings:  # as GitHub names them
        heading.attrSet("id", re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-"))
    for token in tokens:
        for child in token.children or []:
            linked += _relink(child, source)
    return PAGE.format(
        title=html.escape(headings[0][1] if headings else source.stem),
        style=STYLE.read_text(encoding="utf-8"),
        contents=_contents(source),
        up=_relative(Path(), source),
        # What scrolls sideways on a phone must be within a keyboard's reach.
        body=re.sub(
            "<(pre|table)>", r'<\1 tabindex="0">', MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
        ),
    )


def _contents(source: Path) -> str:
    """The README's table of pages, as a list beside each of them."""
    listed = README.read_text(encoding="utf-8").split("## Manual")[1]
    parts = []
    for purpose, links in re.findall(r"^\| (.+) \| (\[.+) \|$", listed, re.MULTILINE):
        parts.append(f"<h2>{html.escape(purpose)}</h2>")
        for title, path in re.findall(r"\[(.+?)\]\((.+?)\)", links):
            address = _relative(_published(ROOT / path), source)
            current = ' aria-current="page"' if ROOT / path == source else ""
            parts.append(f'<a href="{address}"{current}>{html.escape(title)}</a>')
    return "".join(parts)


def _relink(token: Token, source: Path) -> list[Path]:
    """Points a link or an image at the published file, and gives that file's source."""
    attribute = "src" if token.type == "image" else "href"
    path, mark, anchor = str(token.attrGet(attribute) or "").partition("#")
    if not path or ":" in path:
        return []
    target = Path(os.path.normpath(source.parent / path))
    if not (target.is_file() and target.is_relative_to(ROOT)):
        del token.attrs[attribute]
        return []
    token.attrSet(attribute, _relative(_published(target), source) + mark + anchor)
    return [target]


def _relative(published: Path, source: Path) -> str:
    return Path(os.path.relpath(published, _published(source).parent)).as_posix()
