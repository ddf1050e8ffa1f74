"""A corpus as one array of word numbers, the form that counting works on."""

from array import array
from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from broadly.text import tokens

Numbers = NDArray[np.int32]


@dataclass(frozen=True)
class EncodedCorpus:
    vocabulary: list[str]
    words: Numbers  # at each position, an index into the vocabulary
    document: Numbers  # at each position, the number of its document
    room: NDArray[np.uint8]  # at each position, the words left in its phrase, itself included; at most 255

    @property
    def documents(self) -> int:
        return int(self.document[-1]) + 1 if len(self.document) else 0


def encode(documents: Iterable[str], clitics: Collection[str] = ()) -> EncodedCorpus:
    """Documents without a word are not counted."""
    numbers: dict[str, int] = {}
    words, lengths, opens_phrase = array("i"), array("i"), bytearray()
    for document in documents:
        if found := tokens(document, clitics):
            words.extend([numbers.setdefault(token.term, len(numbers)) for token in found])
            opens_phrase.extend([token.opens_phrase for token in found])
            lengths.append(len(found))
    bounds = np.append(np.flatnonzero(np.frombuffer(opens_phrase, np.bool_)), len(words))
    room = np.repeat(bounds[1:].astype(np.int32), np.diff(bounds)) - np.arange(len(words), dtype=np.int32)
    return EncodedCorpus(
        vocabulary=list(numbers),
        words=np.frombuffer(words, np.int32),
        document=np.repeat(np.arange(len(lengths), dtype=np.int32), np.frombuffer(lengths, np.int32)),
        room=np.minimum(room, 255).astype(np.uint8),
    )
