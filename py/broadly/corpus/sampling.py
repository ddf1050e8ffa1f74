"""A seeded sample of a corpus of any size, drawn in one pass and in bounded memory.

Each entry draws a random lot, and the sample is the entries with the lowest lots that fit. So a smaller
sample is part of a larger one with the same seed, and an entry whose lot is too high is never tokenised.
"""

import random
from array import array
from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from broadly.corpus.numbering import NumberedCorpus, Numberer, starts

Passage = Iterable[str]  # documents that are drawn together: one line, say, or an article's paragraphs
Lots = NDArray[np.float64]

# With the limit on SENTA's share, these keep any corpus under 2 GB of memory.
MAX_TOKENS = 20_000_000
MAX_VOCABULARY = 1_500_000
_LETTERS_A_WORD = 16  # limits count words this long at most; longer ones fill them sooner
_SLACK = 1.15  # how far the sample may grow between prunings


@dataclass(frozen=True)
class Sample:
    corpus: NumberedCorpus
    lots: Lots  # for each document, its entry's
    share: float  # the entries whose lot is below this are in; 1 for the whole corpus

    def within(self, tokens: int) -> "Sample":
        return self._below(_bar(self.lots, self.corpus.lengths, tokens))

    def within_text(self, tokens: int) -> "Sample":
        """Like `within`, but a very long word counts as several. It may be empty."""
        corpus = self.corpus
        weights = -(-np.fromiter(map(len, corpus.vocabulary), np.int32) // _LETTERS_A_WORD)
        sizes = np.add.reduceat(weights[corpus.words], starts(corpus.lengths), dtype=np.int32)
        return self._below(_bar(self.lots, sizes, tokens))

    def _below(self, bar: float) -> "Sample":
        if bar >= self.share:
            return self
        kept = self.lots < bar
        return Sample(self.corpus.select(kept), self.lots[kept], bar)


def draw(entries: Iterable[Passage], clitics: Collection[str], max_tokens: int, seed: int) -> Sample:
    """As much of a corpus as fits `max_tokens`: all of it, if it can."""
    chance = random.Random(seed).random
    numberer, lots, share = Numberer(clitics), array("d"), 1.0
    letters = (MAX_VOCABULARY + 1) * _LETTERS_A_WORD - 1
    for entry in entries:
        if (lot := chance()) >= share:
            continue
        for document in entry:
            if numberer.add(document):
                lots.append(lot)
        if numberer.tokens > max_tokens * _SLACK or numberer.vocabulary_exceeds(MAX_VOCABULARY, letters):
            share, lots = _prune(numberer, np.frombuffer(lots), int(numberer.tokens / _SLACK))
    return Sample(numberer.corpus(), np.frombuffer(lots), share).within(max_tokens)


def _prune(numberer: Numberer, lots: Lots, tokens: int) -> tuple[float, "array[float]"]:
    share = _bar(lots, numberer.corpus().lengths, tokens)
    numberer.keep(lots < share)
    return share, array("d", lots[lots < share].tobytes())


def _bar(lots: Lots, sizes: NDArray[np.int32], budget: int) -> float:
    """The lowest lot that does not fit the budget, or 1 if all do."""
    if sizes.sum() <= budget:
        return 1.0
    order = np.argsort(lots)
    fitting = np.searchsorted(np.cumsum(sizes[order], dtype=np.int32), np.int32(budget), side="right")
    return float(lots[order[fitting]])
