"""What counts as a sentence to score, and how long one may be."""

import unicodedata

from broadly.errors import InputError
from broadly.text import tokens

MAX_WORDS = 1_000
MAX_SYMBOLS = 2_000  # punctuation too
MAX_CHARACTERS = 20_000


def check_sentence(sentence: object, side: str) -> None:
    letter = side[0].upper()
    if not isinstance(sentence, str):
        raise InputError(f"The {side} must be a string, not {type(sentence).__name__}.")
    if not sentence.strip():
        raise InputError(f"The {side} is empty.", "empty", side=letter)
    if len(sentence) > MAX_CHARACTERS:
        raise InputError(
            f"The {side} has {len(sentence):,} characters; the limit is {MAX_CHARACTERS:,}.",
            "too-many-characters",
            side=letter,
            limit=MAX_CHARACTERS,
        )
    # A word and its separator take two characters, so a shorter text needs no counting.
    if len(sentence) >= 2 * MAX_WORDS and (count := len(tokens(sentence))) > MAX_WORDS:
        raise InputError(
            f"The {side} has {count:,} words; the limit is {MAX_WORDS:,}.",
            "too-many-words",
            side=letter,
            limit=MAX_WORDS,
        )
    # The methods read a ligature as its letters, and one ligature can hold eighteen.
    spelt_out = unicodedata.normalize("NFKC", sentence)
    if len(spelt_out) > MAX_CHARACTERS:
        raise InputError(
            f"The {side} has {len(spelt_out):,} characters once its ligatures and signs are spelt out; "
            f"the limit is {MAX_CHARACTERS:,}.",
            "too-many-spelt-out",
            side=letter,
            limit=MAX_CHARACTERS,
        )
    # Each may count as a word, or start one as an apostrophe does.
    if len(spelt_out) > MAX_SYMBOLS:
        kinds = map(unicodedata.category, "".join(spelt_out.split()))
        symbols = sum(kind[0] in "PSC" for kind in kinds) + sum(map(sentence.count, "ʼ´"))
        if symbols > MAX_SYMBOLS:
            raise InputError(
                f"The {side} has {symbols:,} symbols and punctuation marks; the limit is {MAX_SYMBOLS:,}.",
                "too-many-symbols",
                side=letter,
                limit=MAX_SYMBOLS,
            )
