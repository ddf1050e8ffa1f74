"""A sentence as the words that the answer prices: numbers whole, signs kept, punctuation marked."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from broadly.language.numerals import Numerals
from broadly.text import fold, tokens

_SIGN = re.compile(r"[<>!]=|\S")
_SAME_SIGN = {"<=": "≤", ">=": "≥", "!=": "≠", "⩽": "≤", "⩾": "≥", "−": "-", "–": "-", "—": "-", "…": "."}
_SAME_SIGN |= dict.fromkeys("“”„«»‘’'`", '"')
_PUNCTUATION = frozenset('.,;:!?¿¡"()[]')
HYPHENS = "-‐‑"


class Word(NamedTuple):
    start: int
    end: int
    key: str  # two words are the same if their keys are
    kind: Literal["word", "number", "sign", "punctuation"]


def find_words(text: str, clitics: Collection[str], numerals: Numerals) -> list[Word]:
    found = [Word(*number, "number") for number in numerals.find(text)]
    rest = _blanked(text, found)
    plain = [Word(token.start, token.end, token.term, "word") for token in tokens(rest, clitics)]
    found = sorted([*found, *plain, *_signs(_blanked(rest, plain), text)])
    while found and found[-1].key in (".", "!"):
        found.pop()
    if all(word.kind == "punctuation" for word in found):  # "?!": nothing to go by but the text itself
        return [Word(0, len(text), fold(text.strip()) or " ", "sign")]
    return found


def _blanked(text: str, words: list[Word]) -> str:
    letters = list(text)
    for start, end, *_ in words:
        letters[start:end] = " " * (end - start)
    return "".join(letters)


def _signs(rest: str, text: str) -> Iterator[Word]:
    """What is neither word nor number, though the tables do not count it: $5 is not €5."""
    for match in _SIGN.finditer(rest):
        start, end = match.span()
        sign = _SAME_SIGN.get(match[0], match[0])
        joins = match[0] in HYPHENS and text[start - 1 : start].isalnum() and text[end : end + 1].isalnum()
        its_number_has_it = sign == "-" and re.match(r"[$€£¥][\d.]", text[end : end + 2])
        if not (joins or its_number_has_it or unicodedata.category(sign[0])[0] in "CM"):
            yield Word(start, end, sign, "punctuation" if sign in _PUNCTUATION else "sign")
