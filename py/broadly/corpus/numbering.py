"""A corpus as one array of word numbers, the form that counting works on."""

from array import array
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from broadly.text import tokens, words

Numbers = NDArray[np.int32]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class NumberedCorpus:
    vocabulary: list[str]
    words: Numbers  # at each position, an index into the vocabulary
    opens_phrase: Mask  # at each position, whether a document starts or punctuation comes before
    lengths: Numbers  # of each document, in words

    @cached_property
    def document(self) -> Numbers:
        """At each position, the number of its document."""
        return np.repeat(np.arange(len(self.lengths), dtype=np.int32), self.lengths)

    @cached_property
    def room(self) -> NDArray[np.uint8]:
        """At each position, the words left in its phrase, itself included; at most 255."""
        bounds = np.append(np.flatnonzero(self.opens_phrase), len(self.words)).astype(np.int32)
        room = np.repeat(bounds[1:], np.diff(bounds)) - np.arange(len(self.words), dtype=np.int32)
        return np.minimum(room, 255).astype(np.uint8)

    def select(self, documents: Mask) -> "NumberedCorpus":
        """These documents alone, and only the vocabulary that they use."""
        kept = np.repeat(documents, self.lengths)
        words = self.words[kept]
        used = np.zeros(len(self.vocabulary), np.bool_)
        used[words] = True
        return NumberedCorpus(
            vocabulary=list(compress(self.vocabulary, used.tolist())),
            words=(np.cumsum(used, dtype=np.int32) - np.int32(1))[words],
            opens_phrase=self.opens_phrase[kept],
            lengths=self.lengths[documents],
        )

    def with_clitics(self, clitics: Collection[str]) -> "NumberedCorpus":
        """For a corpus that was numbered without any: as if it had been numbered with these."""
        if not clitics:
            return self
        parts = [_parts(word, clitics) for word in self.vocabulary]
        numbers: dict[str, int] = {}
        part_numbers = np.fromiter((numbers.setdefault(p, len(numbers)) for w in parts for p in w), np.int32)
        sizes = np.fromiter(map(len, parts), np.int32)
        size_at = sizes[self.words]
        starts = _starts(size_at)
        # At each new position, where its part stands in `part_numbers`.
        places = np.repeat(_starts(sizes)[self.words] - starts, size_at)
        places += np.arange(len(places), dtype=np.int32)
        opens_phrase = np.zeros(len(places), np.bool_)
        opens_phrase[starts] = self.opens_phrase
        lengths = np.add.reduceat(size_at, _starts(self.lengths), dtype=np.int32)
        return NumberedCorpus(list(numbers), part_numbers[places], opens_phrase, lengths)


def _parts(word: str, clitics: Collection[str]) -> tuple[str, ...]:
    parts = tuple(words(word, clitics)) if "'" in word else ()
    # Folding can put punctuation inside a word, which must not part it now.
    return parts if "".join(parts) == word else (word,)


def _starts(sizes: Numbers) -> Numbers:
    return np.cumsum(sizes, dtype=np.int32) - sizes


class Numberer:
    """Numbers the words of a corpus one document at a time."""

    def __init__(self, clitics: Collection[str]) -> None:
        self._clitics = clitics
        self.numbers: dict[str, int] = {}
        self.letters = 0  # of the whole vocabulary
        self.words, self._opens_phrase, self._lengths = array("i"), bytearray(), array("i")

    def add(self, document: str) -> bool:
        """Whether the document counts: one without a word does not."""
        found = tokens(document, self._clitics)
        for term, _, _, opens_phrase in found:
            if (number := self.numbers.get(term)) is None:
                number = self.numbers[term] = len(self.numbers)
                self.letters += len(term)
            self.words.append(number)
            self._opens_phrase.append(opens_phrase)
        if found:
            self._lengths.append(len(found))
        return bool(found)

    def corpus(self) -> NumberedCorpus:
        """It shares the numberer's memory, so nothing can be added while it lives."""
        return NumberedCorpus(
            vocabulary=list(self.numbers),
            words=np.frombuffer(self.words, np.int32),
            opens_phrase=np.frombuffer(self._opens_phrase, np.bool_),
            lengths=np.frombuffer(self._lengths, np.int32),
        )

    def keep(self, documents: Mask) -> None:
        """Forget all the other documents."""
        kept = self.corpus().select(documents)
        self.numbers = {word: number for number, word in enumerate(kept.vocabulary)}
        self.letters = sum(map(len, kept.vocabulary))
        self.words, self._lengths = array("i", kept.words.tobytes()), array("i", kept.lengths.tobytes())
        self._opens_phrase = bytearray(kept.opens_phrase.tobytes())


def number_words(documents: Iterable[str], clitics: Collection[str] = ()) -> NumberedCorpus:
    numberer = Numberer(clitics)
    for document in documents:
        numberer.add(document)
    return numberer.corpus()
