"""A MediaWiki XML dump, such as Wikipedia's pages-articles: each paragraph of an article is a document."""

import re
from collections.abc import Collection, Iterable, Iterator
from importlib.util import find_spec
from typing import Any

from broadly.corpus.sampling import Passage
from broadly.errors import InputError

LONGEST_ARTICLE = 2_100_000  # characters: MediaWiki's own limit is 2 MiB
ARTICLES = "0"  # their namespace

# Every wiki takes these names as well as its own, which the dump lists.
_FILE_AND_CATEGORY = ("file", "image", "media", "category")
_NOT_PROSE = {"ref", "references", "table", "gallery", "imagemap", "syntaxhighlight", "source", "pre"}
_SWITCH = re.compile(r"__[A-Z]+__")


def is_dump(head: str) -> bool:
    return bool(re.match(r"\s*(<\?xml[^>]*>\s*)?<mediawiki\b", head))


def articles(blocks: Iterable[str], name: str) -> Iterator[Passage]:
    """An article's markup is parsed only if its paragraphs are asked for, so sampling skips that cost."""
    from xml.etree.ElementTree import ParseError

    from defusedxml.ElementTree import XMLParser

    if find_spec("mwparserfromhell") is None:
        raise InputError(
            f"{name} is a Wikipedia dump. To read it, the command `broadly table` needs the extra "
            "“wikipedia”: pip install mwparserfromhell"
        )
    dump = _Dump(name)
    parser = XMLParser(target=dump, forbid_dtd=True)
    try:
        for block in blocks:
            dump.count(block)
            parser.feed(block if dump.begun else block.lstrip())
            yield from (paragraphs(markup, dump.namespaces) for markup in dump.articles)
            dump.articles.clear()
        parser.close()
    except ParseError as error:
        raise InputError(f"{name} is damaged or cut short: {error}.") from None


class _Dump:
    """Takes the XML parser's events, and holds on to one page at most."""

    def __init__(self, name: str) -> None:
        self.begun = False
        self.namespaces = set(_FILE_AND_CATEGORY)
        self.articles: list[str] = []
        self._name = name
        self._page: dict[str, str] = {}
        self._text: list[str] = []
        self._unbroken = 0

    def count(self, block: str) -> None:
        self._unbroken += len(block)
        if self._unbroken > 6 * LONGEST_ARTICLE:  # as in &quot;
            raise InputError(f"{self._name} holds a page that is longer than MediaWiki allows.")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.begun = True
        self._text.clear()

    def data(self, text: str) -> None:
        self._text.append(text)

    def end(self, tag: str) -> None:
        tag, text = tag.rpartition("}")[2], "".join(self._text)
        self._text.clear()
        self._unbroken = 0
        if tag == "namespace" and text:
            self.namespaces.add(text.casefold())
        elif tag in ("ns", "redirect", "text"):
            self._page[tag] = text  # of several revisions, the last stays
        elif tag == "page":
            if self._page.get("ns", ARTICLES).strip() == ARTICLES and "redirect" not in self._page:
                self.articles.append(self._page.get("text", "")[:LONGEST_ARTICLE])
            self._page = {}


def paragraphs(markup: str, namespaces: Collection[str]) -> Iterator[str]:
    import mwparserfromhell

    # An unclosed '' is common, and would make the parser give up on the table or link around it.
    code = mwparserfromhell.parse(markup, skip_style_tags=True)
    yield from _SWITCH.sub("", _prose(code, namespaces)).replace("'''", "").replace("''", "").split("\n")


def _prose(code: Any, namespaces: Collection[str]) -> str:
    """`strip_code` alone would keep references, tables, headings, and the options of pictures."""
    from mwparserfromhell.nodes import Heading, Tag, Wikilink

    def shown(node: Any) -> str:
        if isinstance(node, Tag):
            tag = str(node.tag).strip().lower()
            if tag == "br":
                return " "
            visible = tag not in _NOT_PROSE and node.__strip__() is not None
            return _prose(node.contents, namespaces) if visible else ""
        if isinstance(node, Heading) or (isinstance(node, Wikilink) and _leads_elsewhere(node, namespaces)):
            return ""
        return str(node.__strip__(normalize=True) or "")

    return "".join(map(shown, code.nodes))


def _leads_elsewhere(link: Any, namespaces: Collection[str]) -> bool:
    """Whether it is a picture, a category or the article in another language, and so not in the text."""
    prefix, colon, _ = str(link.title).strip().partition(":")
    other_language = link.text is None and re.fullmatch(r"[a-z]{2,3}(-[a-z-]+)?|simple", prefix)
    # A picture may stand under an alias that the dump does not list, such as Bild.
    picture = re.search(r"\.(jpe?g|png|gif|svg|tiff?|web[pm]|og[gv])\s*$", str(link.title), re.IGNORECASE)
    return bool(colon and (prefix.strip().casefold() in namespaces or other_language or picture))
