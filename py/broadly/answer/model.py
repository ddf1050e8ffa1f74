"""The model's file: a vocabulary, an embedding for each piece, and the encoder. Opening it runs no code."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from broadly.answer.encoder import FARTHEST, Encoder, Layer, Linear, Norm, by_head, linear
from broadly.answer.pairing import Input
from broadly.answer.vocabulary import Vocabulary
from broadly.language.dictionary import Dictionary
from broadly.tables.container import Container, read_file
from broadly.tables.weights import Rounded, Singles, read_floats

KIND, VERSION = "model", 1
BAND = 8  # distances that are projected together


class Model(NamedTuple):
    id: str
    vocabulary: Vocabulary
    embeddings: Rounded  # of each piece, less their mean
    mean: Singles
    hints: Singles
    encoder: Encoder

    def embed(self, tokens: Input, dictionary: Dictionary) -> Singles:
        """[n, d]: each token's mix of pieces, what its language adds to that, and its hints."""
        mixed: Singles = (self.embeddings[tokens.pieces] * tokens.weights[..., None]).sum(1)
        added: Singles = dictionary.offsets[tokens.offsets].sum(1) + self.hints[tokens.hints].sum(1)
        return self.mean + mixed + added


def open_model(path: Path) -> Model:
    file = Container(read_file(path), str(path), KIND, VERSION)

    def dense(name: str) -> Linear:
        return Linear(Rounded.read(file, f"{name}/weight")[:], read_floats(file, f"{name}/bias"))

    def norm(name: str) -> Norm:
        return Norm(read_floats(file, f"{name}/weight"), read_floats(file, f"{name}/bias"))

    distances = read_floats(file, "distances").reshape(2 * FARTHEST + 1, -1)
    layers = []
    for number in range(file.about["layers"]):
        query, key, value, merge, widen, narrow = (
            dense(f"layers/{number}/{name}") for name in ("query", "key", "value", "merge", "widen", "narrow")
        )
        merge_norm, narrow_norm = (norm(f"layers/{number}/{name}_norm") for name in ("merge", "narrow"))
        as_queries, as_keys = _projected(distances, query), _projected(distances, key)
        layers.append(
            Layer(query, key, value, merge, merge_norm, widen, narrow, narrow_norm, as_queries, as_keys)
        )
    return Model(
        file.stated_id,
        Vocabulary(file.lines("pieces"), read_floats(file, "scores").tolist()),
        Rounded.read(file, "embeddings"),
        read_floats(file, "mean"),
        Rounded.read(file, "hints")[:],
        Encoder(norm("norm"), layers, dense("head"), dense("price")),
    )


def _projected(distances: Singles, projection: Linear) -> Callable[[int], Singles]:
    """Only as far as a pair has reached: all of them would cost the page as much as two answers."""

    @cache
    def band(first: int) -> Singles:
        return by_head(linear(distances[first : first + BAND], projection))

    def within(reach: int) -> Singles:
        skipped = (FARTHEST - reach) % BAND
        firsts = range(FARTHEST - reach - skipped, FARTHEST + reach + 1, BAND)
        return np.concatenate([band(first) for first in firsts], 1)[:, skipped : skipped + 2 * reach + 1]

    return within
