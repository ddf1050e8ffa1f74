"""A language's way into the English encoder: each word as a mix of the pieces that translate it."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import numpy as np

from broadly.tables.container import AS_NOISE, Container, pack, pack_integers, pack_lines, read_file
from broadly.tables.weights import Rounded
from broadly.text import unaccented

KIND, VERSION = "dictionary", 1
MIXED = 4  # pieces in one token, at most
FULL_WEIGHT = 31

Mix = tuple[tuple[int, float], ...]  # one token: pieces and their weights
Entry = tuple[Mix, ...]  # "du" is two tokens: of, the


def pack_dictionary(
    entries: Mapping[str, Entry], adjusted: Sequence[str], offsets: Rounded, about: Mapping[str, Any]
) -> bytes:
    """`offsets` has a row for each of `adjusted`: common words, and endings written with a hyphen first."""
    words = sorted(entries, key=lambda word: (unaccented(word), word))
    mixes = [mix for word in words for mix in entries[word]]
    sections = {
        "words": pack_lines(words),
        "tokens": pack_integers([len(entries[word]) for word in words]),
        "mixed": pack_integers([len(mix) for mix in mixes]),
        "pieces": pack_integers([piece for mix in mixes for piece, _ in mix]),
        "weights": pack_integers([round(FULL_WEIGHT * weight) for mix in mixes for _, weight in mix]),
        "adjusted": pack_lines(["", *adjusted]),
        **offsets.sections("offsets"),
    }
    return pack(KIND, VERSION, about, sections, AS_NOISE)


class Dictionary:
    def __init__(self, container: Container) -> None:
        self.about = container.about
        self.translates: bool = self.about["translates"]  # English only lists the words that have no piece
        self.offsets = Rounded.read(container, "offsets")
        self.words = container.lines("words")
        self._rows = {name: row for row, name in enumerate(container.lines("adjusted"))}
        self._first_mix = np.concatenate([[0], np.cumsum(container.integers("tokens"), dtype=np.int32)])
        self._first_piece = np.concatenate([[0], np.cumsum(container.integers("mixed"), dtype=np.int32)])
        self._pieces = container.integers("pieces")
        self._weights = container.integers("weights")

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls.from_bytes(read_file(path), str(path))

    @classmethod
    def from_bytes(cls, data: bytes, name: str = "The dictionary") -> Self:
        return cls(Container(data, name, KIND, VERSION))

    def get(self, word: str) -> Entry | None:
        return next((self._entry(index) for index in self._alike(word) if self.words[index] == word), None)

    def get_ignoring_accents(self, word: str) -> Entry | None:
        return next(map(self._entry, self._alike(word)), None)

    def offset_rows(self, word: str) -> tuple[int, int]:
        """What training learnt of this word, and of its ending: tense, person, number. Row 0 is nothing."""
        endings = (self._rows.get(f"-{word[-length:]}") for length in (3, 2, 1) if len(word) > length + 1)
        return self._rows.get(word, 0), next(filter(None, endings), 0)

    def _alike(self, word: str) -> range:
        plain = unaccented(word)
        first = last = bisect_left(self.words, plain, key=unaccented)
        while last < len(self.words) and unaccented(self.words[last]) == plain:
            last += 1
        return range(first, last)

    def _entry(self, index: int) -> Entry:
        bounds = self._first_piece[self._first_mix[index] : self._first_mix[index + 1] + 1].tolist()
        return tuple(
            tuple(zip(self._pieces[a:b].tolist(), (self._weights[a:b] / FULL_WEIGHT).tolist(), strict=True))
            for a, b in pairwise(bounds)
        )
