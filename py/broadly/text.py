"""Text to terms: what counts as one word, and when two spellings are the same word."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

Words = Sequence[str]


class Token(NamedTuple):
    term: str
    start: int  # in code points of the text as it was typed
    end: int
    opens_phrase: bool  # the first word, or one after punctuation


_APOSTROPHES = "'’ʼ‘´`＇"
_INVISIBLE = "\u00ad\u200c\u200d\u2060\ufeff"  # soft hyphen and joiners: no reader sees them
_PLAIN = str.maketrans(_APOSTROPHES, "'" * len(_APOSTROPHES), _INVISIBLE)
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]+")


class _Shapes(dict[int, str]):
    """Each character's part in a word: a(letter), m(ark), 0(digit), ' . , space, or ! for the rest.

    Words are matched on these shapes because `re` has no class for combining marks.
    """

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if character in _APOSTROPHES:
            shape = "'"
        elif character in ".,":
            shape = character
        elif character.isspace() or character in "-‐‑":
            shape = " "
        elif character in _INVISIBLE:
            shape = "m"
        else:
            shape = {"L": "a", "M": "m", "N": "0"}.get(category[0], "!")
        self[code] = shape
        return shape


_SHAPES = _Shapes()
_WORD = re.compile(
    r"""  (?P<initials> am* (?: \.am* )+ (?! [a0m] ) \.? )              # U.S.  e.g.
        | [a0] [a0m]* (?: '(?=a) [a0m]+ | (?<=0) [.,] (?=0) [a0m]+ )*   # don't  3.5  1,000
    """,
    re.VERBOSE,
)
_OPENING, _CLOSING = '(["“„«¿¡', '.,;:!?)]"”»'


def fold(word: str) -> str:
    """The one spelling under which a word is counted."""
    return word.lower() if word.isascii() and word.isalnum() else _fold_beyond_ascii(word)


@lru_cache(maxsize=1 << 16)
def _fold_beyond_ascii(word: str) -> str:
    composed = unicodedata.normalize("NFKC", word.translate(_PLAIN))
    # Turkish İ folds to i and a combining dot, which would part İzmir from izmir.
    folded = composed.casefold().replace("i\u0307", "i").replace(" ", "")
    return unicodedata.normalize("NFC", folded)


def on_one_line(text: str) -> str:
    """Without the control codes that a terminal would obey or that XML forbids."""
    return _CONTROLS.sub(" ", text)


def unaccented(word: str) -> str:
    """As typed on a keyboard that has no accents."""
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def tokens(text: str, clitics: Collection[str] = ()) -> list[Token]:
    """The words of `text`. `clitics` are short forms, such as l' and 's, that count as words."""
    # Normalising is quadratic in a run of marks, so a word ends after 30, as in Unicode's stream-safe text.
    shape = text.translate(_SHAPES).replace("m" * 31, "m" * 30 + " ")
    found: list[Token] = []
    previous_end = 0
    for match in _WORD.finditer(shape):
        start, end = match.span()
        opens_phrase = not found or bool(shape[previous_end:start].strip(" '"))
        previous_end = end
        if match["initials"]:
            found.append(Token(fold(text[start:end]).rstrip(".") + ".", start, end, opens_phrase))
        elif "'" in match[0]:
            for left, right in _split_clitics(text, shape, start, end, clitics):
                found.append(Token(fold(text[left:right]), left, right, opens_phrase and left == start))
        else:
            found.append(Token(fold(text[start:end]), start, end, opens_phrase))
    return found


def words(text: str, clitics: Collection[str] = ()) -> list[str]:
    return [token.term for token in tokens(text, clitics)]


def words_and_breaks(stretch: str, clitics: Collection[str] = ()) -> list[str | None]:
    """The words of some text between spaces, with None wherever punctuation ends a phrase.

    No word crosses a space, so a corpus need have each different stretch read only once.
    """
    # Most are a lone word, perhaps with punctuation on either side.
    ending = stretch.lstrip(_OPENING)
    if (word := ending.rstrip(_CLOSING)).isalnum() and "ʼ" not in word:  # the apostrophe that is a letter
        closed: list[str | None] = [fold(word)] if word == ending else [fold(word), None]
        return closed if ending == stretch else [None, *closed]
    if "-" in stretch:
        return [found for part in stretch.split("-") if part for found in words_and_breaks(part, clitics)]
    # Punctuation shows only in the word after it, so a word is put on either side.
    found: list[str | None] = []
    for token in tokens(f"0 {stretch} 0", clitics)[1:]:
        found += (None, token.term) if token.opens_phrase else (token.term,)
    return found[:-1]


def _split_clitics(
    text: str, shape: str, start: int, end: int, clitics: Collection[str]
) -> Iterator[tuple[int, int]]:
    while (cut := shape.find("'", start, end) + 1) and fold(text[start:cut]) in clitics:
        yield start, cut
        start = cut
    cut = shape.rfind("'", start, end)
    if cut > start and fold(text[cut:end]) in clitics:
        yield start, cut
        start = cut
    yield start, end
