"""A corpus as one array of word numbers, the form that counting works on."""

from array import array
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from broadly.text import words, words_and_breaks

Numbers = NDArray[np.int32]
Mask = NDArray[np.bool_]

_BREAK = b"\xff" * 4  # -1, among the numbers of words: a phrase ends here
_PENDING_BYTES = 1 << 20
_REMEMBERED_BYTES = 20_000_000
_BYTES_AN_ENTRY = 150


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
        parts = [_parts(word, clitics) if "'" in word else (word,) for word in self.vocabulary]
        numbers: dict[str, int] = {}
        part_numbers = np.fromiter((numbers.setdefault(p, len(numbers)) for w in parts for p in w), np.int32)
        sizes = np.fromiter(map(len, parts), np.int32)
        size_at = sizes[self.words]
        places = spans(starts(sizes)[self.words], size_at)
        opens_phrase = np.zeros(len(places), np.bool_)
        opens_phrase[starts(size_at)] = self.opens_phrase
        lengths = np.add.reduceat(size_at, starts(self.lengths), dtype=np.int32)
        return NumberedCorpus(list(numbers), part_numbers[places], opens_phrase, lengths)


def _parts(word: str, clitics: Collection[str]) -> tuple[str, ...]:
    parts = tuple(words(word, clitics))
    # Folding can put punctuation inside a word, which must not part it now.
    return parts if "".join(parts) == word else (word,)


def starts(sizes: Numbers) -> Numbers:
    """Where each run begins, when runs of these sizes lie end to end."""
    return np.cumsum(sizes, dtype=np.int32) - sizes


def spans(firsts: Numbers, sizes: Numbers) -> Numbers:
    """The ranges with these first numbers and sizes, end to end."""
    numbers = np.repeat(firsts - starts(sizes), sizes)
    numbers += np.arange(len(numbers), dtype=np.int32)
    return numbers


class _Stretches(dict[str, bytes]):
    """For each stretch of text between spaces, the numbers of its words and breaks, in four bytes each."""

    def __init__(self, vocabulary: list[str], clitics: Collection[str]) -> None:
        self.numbers = {word: number.to_bytes(4, "little") for number, word in enumerate(vocabulary)}
        self.letters = sum(map(len, vocabulary))
        self._clitics = clitics
        self._others: list[str] = []  # the stretches that are not just a word as it is counted
        self._bytes = 0  # roughly what those take

    def __missing__(self, stretch: str) -> bytes:
        found = words_and_breaks(stretch, self._clitics)
        if found == [stretch]:  # It shares the vocabulary's memory.
            self[stretch] = numbered = self._number(stretch)
            return numbered
        if self._bytes > _REMEMBERED_BYTES:
            while self._others:
                del self[self._others.pop()]
            self._bytes = 0
        self._others.append(stretch)
        self._bytes += _BYTES_AN_ENTRY + 4 * len(stretch)
        self[stretch] = numbered = b"".join(map(self._number, found))
        return numbered

    def _number(self, word: str | None) -> bytes:
        if word is None:
            return _BREAK
        if (number := self.numbers.get(word)) is None:
            number = self.numbers[word] = len(self.numbers).to_bytes(4, "little")
            self.letters += len(word)
        return number


class Numberer:
    """Numbers the words of a corpus one document at a time."""

    def __init__(self, clitics: Collection[str]) -> None:
        self._clitics = clitics
        self._stretches = _Stretches([], clitics)
        self._pending = bytearray()  # the latest documents' words and breaks
        self._words, self._opens_phrase, self._lengths = bytearray(), bytearray(), array("i")
        self.tokens = 0

    def vocabulary_exceeds(self, size: int, letters: int) -> bool:
        return len(self._stretches.numbers) > size or self._stretches.letters > letters

    def add(self, document: str) -> bool:
        """Whether the document counts: one without a word does not."""
        numbered = b"".join(map(self._stretches.__getitem__, document.split()))
        # A word's last byte is never 0xff, so no break is counted where there is none.
        if not (length := len(numbered) // 4 - numbered.count(_BREAK)):
            return False
        self._pending += _BREAK + numbered
        self._lengths.append(length)
        self.tokens += length
        if len(self._pending) > _PENDING_BYTES:
            self._settle()
        return True

    def _settle(self) -> None:
        numbered, self._pending = np.frombuffer(self._pending, "<i4"), bytearray()
        places = np.flatnonzero(numbered >= 0)
        self._words += numbered[places].tobytes()
        self._opens_phrase += (numbered[places - 1] < 0).tobytes()

    def corpus(self) -> NumberedCorpus:
        """It shares the numberer's memory, so nothing can be added while it lives."""
        self._settle()
        return NumberedCorpus(
            vocabulary=list(self._stretches.numbers),
            words=np.frombuffer(self._words, "<i4"),
            opens_phrase=np.frombuffer(self._opens_phrase, np.bool_),
            lengths=np.frombuffer(self._lengths, np.int32),
        )

    def keep(self, documents: Mask) -> None:
        """Forget all the other documents."""
        self._stretches.clear()
        kept = self.corpus().select(documents)
        self._stretches = _Stretches(kept.vocabulary, self._clitics)
        self._words, self._opens_phrase = bytearray(kept.words.data), bytearray(kept.opens_phrase.data)
        self._lengths, self.tokens = array("i", kept.lengths.tobytes()), len(kept.words)


def number_words(documents: Iterable[str], clitics: Collection[str] = ()) -> NumberedCorpus:
    numberer = Numberer(clitics)
    for document in documents:
        numberer.add(document)
    return numberer.corpus()
