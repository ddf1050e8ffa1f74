"""Pairs as tensors, in batches of like length."""

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from broadly.answer.pairing import Input, pair_up, ties
from broadly.answer.reading import Read
from broadly.tables.weights import Singles
from recipes.model.dictionaries import Draft
from recipes.model.pairs import LETTERS, Pair
from recipes.model.pieces import Pieces
from recipes.model.placement import misplacement

MOST_LABELS = 3


class Example(NamedTuple):
    tokens: Input  # with the offsets of all languages in one table
    penalties: Singles  # [n, 3]: how misplaced each cost would be
    allowed: list[list[bool]]  # for the label, then for each doubt: the relations that it allows
    shares: list[float]


class Batch(NamedTuple):
    mixed: Tensor
    offsets: Tensor
    hints: Tensor
    present: Tensor
    owners: Tensor
    penalties: Tensor
    allowed: Tensor
    shares: Tensor


class Batcher:
    def __init__(self, pieces: Pieces, drafts: Mapping[str, Draft]) -> None:
        self._readers = {code: draft.reader(pieces) for code, draft in drafts.items()}
        self._embeddings, self._mean = torch.from_numpy(pieces.embeddings[:]), torch.from_numpy(pieces.mean)
        self._read = lru_cache(64)(self._sentence)
        self.rows: dict[str, np.ndarray] = {}  # each language's rows in the one table of offsets
        self.offsets = 1
        for code, draft in drafts.items():
            self.rows[code] = np.array([0, *range(self.offsets, self.offsets + len(draft.adjusted))])
            self.offsets += len(draft.adjusted)

    def _sentence(self, code: str, text: str) -> list[Read]:
        return self._readers[code].read(text)

    def example(self, pair: Pair) -> Example:
        reader = self._readers[pair.language]
        t, h = self._read(pair.language, pair.text), self._read(pair.language, pair.hypothesis)
        tied = ties(t, h, reader), ties(h, t, reader)
        tokens = pair_up((t, h), tied, reader)
        penalties = misplacement((t, h), tied, reader.grammar)
        labels = [(pair.allowed, 1 - sum(share for _, share in pair.doubts)), *pair.doubts]
        labels += [(pair.allowed, 0.0)] * (MOST_LABELS - len(labels))
        return Example(
            tokens._replace(offsets=self.rows[pair.language][tokens.offsets]),
            np.array(penalties, np.float32)[tokens.owners],
            [[letter in letters for letter in LETTERS] for letters, _ in labels],
            [share for _, share in labels],
        )

    def batch(self, examples: Sequence[Example]) -> Batch:
        def padded(arrays: Sequence[np.ndarray], value: float = 0) -> Tensor:
            return pad_sequence([torch.from_numpy(each) for each in arrays], True, value)

        pieces, weights, offsets, hints, owners = zip(*(each.tokens for each in examples), strict=True)
        mixed = self._mean + (self._embeddings[padded(pieces)] * padded(weights)[..., None]).sum(2)
        penalties = padded([each.penalties for each in examples])
        allowed = torch.tensor([each.allowed for each in examples])
        shares = torch.tensor([each.shares for each in examples])
        words = padded(owners, -2)
        return Batch(mixed, padded(offsets), padded(hints), words > -2, words, penalties, allowed, shares)


def grouped(examples: Sequence[Example], tokens: int, chance: random.Random) -> Iterator[list[int]]:
    """The examples' numbers, in groups of about this many tokens that need little padding."""
    group: list[int] = []
    for number in sorted(
        range(len(examples)), key=lambda n: len(examples[n].penalties) + 3 * chance.random()
    ):
        group.append(number)
        if len(group) * len(examples[number].penalties) >= tokens:
            yield group
            group = []
    if group:
        yield group
