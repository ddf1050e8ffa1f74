"""Two sentences as one input for the encoder: [start] T [separator] H [separator].

Beside its pieces, a token carries hints: its side, and how its word stands to the other sentence.
"""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from broadly.answer.links import NO_LINK, Kinship, Link, link
from broadly.answer.reading import Read, Reader
from broadly.answer.vocabulary import SEPARATOR, START
from broadly.language.dictionary import MIXED, Mix
from broadly.language.lexicon import Senses
from broadly.tables.weights import Singles

# The rows of the model's table of hints. The first are for the faint links, then for the firm ones.
SMALLER, LARGER, STRANGE, FIRST_SIDE, SECOND_SIDE, HINTS = range(2 * len(Kinship), 2 * len(Kinship) + 6)
_AMOUNT = re.compile(r"-?\d+(\.\d+)?")


class Tie(NamedTuple):
    """A word's most telling link to the other sentence."""

    link: Link
    to: int | None = None  # the place of the word there


class Input(NamedTuple):
    pieces: NDArray[np.intp]  # [n, MIXED]
    weights: Singles  # [n, MIXED]
    offsets: NDArray[np.intp]  # [n, 2]: rows of the dictionary's offsets
    hints: NDArray[np.intp]  # [n, 3]: rows of the model's hints
    owners: NDArray[np.intp]  # [n]: each token's word, counted through both sides; -1 if it can have no cost


def ties(mine: list[Read], theirs: list[Read], reader: Reader) -> list[Tie]:
    places = {read.word.key: place for place, read in reversed(list(enumerate(theirs)))}
    own = {read.word.key for read in mine}
    # A word that stands in both sentences answers for itself, and is no kin to another.
    free = [(at, meaning(theirs[at], reader)) for key, at in places.items() if key not in own]

    def tie(read: Read) -> Tie:
        if read.word.key in places:
            return Tie(Link(True, Kinship.SAME), places[read.word.key])
        if not (word := meaning(read, reader)):
            return Tie(NO_LINK)
        best = max(
            (Tie(link(word, other, reader.grammar.genders), at) for at, other in free if other),
            default=Tie(NO_LINK),
        )
        return best if best.link.kinship else Tie(NO_LINK)

    return [tie(read) for read in mine]


def meaning(read: Read, reader: Reader) -> Senses | None:
    if read.word.kind != "word":
        return None
    # WordNet's "a" is a vitamin and its "he" helium, but it does know that "was" is a form of "be".
    if read.word.key in reader.grammar.function_words:
        return reader.lexicon.as_verb(read.word.key)
    return reader.lexicon.meaning(read.word.key)


def pair_up(sides: tuple[list[Read], list[Read]], tied: tuple[list[Tie], list[Tie]], reader: Reader) -> Input:
    rows: list[tuple[Mix, tuple[int, int], tuple[int, int, int], int]] = []
    rows.append((((START, 1.0),), (0, 0), (0, 0, 0), -1))
    for side, (mine, theirs) in enumerate((sides, sides[::-1])):
        amounts = [
            read.word.key for read, tie in zip(theirs, tied[1 - side], strict=True) if not tie.link.kinship
        ]
        for place, (read, tie) in enumerate(zip(mine, tied[side], strict=True)):
            kinship = tie.link.kinship + len(Kinship) * tie.link.firm or _size(read.word.key, amounts)
            hints = (kinship, STRANGE * read.strange, FIRST_SIDE + side)
            owner = -1 if read.word.kind == "punctuation" else place + side * len(theirs)
            offsets = reader.dictionary.offset_rows(read.word.key) if read.word.kind == "word" else (0, 0)
            rows += [(mix, offsets, hints, owner) for mix in read.tokens]
        rows.append((((SEPARATOR, 1.0),), (0, 0), (0, 0, 0), -1))
    mixes, offset_rows, hint_rows, owners = zip(*rows, strict=True)
    padded = np.array([[*mix, *[(0, 0.0)] * (MIXED - len(mix))] for mix in mixes], np.float32)
    pieces, weights = padded[..., 0].astype(np.intp), padded[..., 1]
    return Input(pieces, weights, np.array(offset_rows), np.array(hint_rows), np.array(owners))


def _size(key: str, theirs: list[str]) -> int:
    """An encoder is poor at arithmetic, so it is told how a number compares with those set against it."""
    amounts = [float(other) for other in theirs if _AMOUNT.fullmatch(other)] if _AMOUNT.fullmatch(key) else []
    if amounts and float(key) < min(amounts):
        return SMALLER
    return LARGER if amounts and float(key) > max(amounts) else 0
