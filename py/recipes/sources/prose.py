"""Turn definitions and running text into documents, without what is left of their markup."""

import re
from collections.abc import Iterable, Iterator

PASSAGE_WORDS = 100
LABELS = re.compile(r"^(?:\([^()]*\)[ ,:]*)+|\[[^\[\]]*\]")  # "(transitive, dated) To … [from 15th c.]"
MARKUP = re.compile(r"[{}<>|\\=_]|\[\[|\]\]|://|&#?\w+;|''")
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def is_plain(text: str) -> bool:
    return not MARKUP.search(text)


def definition(headword: str, text: str) -> Iterator[str]:
    """A sense as one document, or as none if it is empty or markup is left in it."""
    text = LABELS.sub("", text).strip()
    if any(map(str.isalpha, text)) and is_plain(headword + text):
        yield f"{headword}: {text}"


def passages(paragraphs: Iterable[str]) -> Iterator[str]:
    """Running text as documents of whole sentences, each closed once it has `PASSAGE_WORDS` words."""
    words: list[str] = []
    for paragraph in paragraphs:
        for sentence in SENTENCE_END.split(paragraph):
            if is_plain(sentence):
                words += sentence.split()
            if len(words) >= PASSAGE_WORDS:
                yield " ".join(words)
                words = []
    if words:
        yield " ".join(words)
