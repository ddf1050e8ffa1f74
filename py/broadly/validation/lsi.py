"""Latent Semantic Indexing (section 2.2): sentences as points in a reduced term-document space."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from broadly.errors import InputError
from broadly.tables.container import Container, pack, pack_lines, read_file
from broadly.tables.counts import Floats
from broadly.validation.svd import SparseMatrix, truncated_svd

KIND, VERSION = "space", 1
RANK = 64
_LARGEST_BYTE = 127

DocumentsOfWords = Mapping[str, NDArray[np.int32]]  # for each word, the documents that hold it


class Space:
    """For each word a direction, in bytes, and a weight: its inverse document frequency."""

    def __init__(self, data: bytes, name: str = "The space") -> None:
        container = Container(data, name, KIND, VERSION)
        self.id = container.stated_id
        self._rows = {word: row for row, word in enumerate(container.lines("words"))}
        with container.decoding("vectors"):
            self.rank: int = container.about["rank"]
            self._rarest = math.log(1 + container.about["documents"])
            shape = len(self._rows), self.rank
            self._directions = np.frombuffer(container.section("directions"), np.int8).reshape(shape)
            self._scales = np.frombuffer(container.section("scales"), "<f2").reshape(len(self._rows))

    @classmethod
    def open(cls, path: str | Path) -> Self:
        return cls(read_file(path), str(path))

    @classmethod
    def of_sentences(cls, sentences: Iterable[Sequence[str]], rank: int = RANK) -> Self:
        """The paper's way: each distinct T of the file under test, given as its words, is a document."""
        holders: dict[str, list[int]] = {}
        distinct = sorted({" ".join(words) for words in sentences if words})
        for document, sentence in enumerate(distinct):
            for word in dict.fromkeys(sentence.split(" ")):
                holders.setdefault(word, []).append(document)
        if not holders:
            raise InputError("There are no words to build a space from.")
        postings = {word: np.array(documents, np.int32) for word, documents in holders.items()}
        return cls(build_space(postings, len(distinct), rank))

    def cosine(self, t: Sequence[str], h: Sequence[str]) -> float:
        """A word outside the space is a dimension of its own, so two different names do not agree."""
        t_point, h_point = self._point(t), self._point(h)
        t_outside, h_outside = self._outside(t), self._outside(h)

        def dot(x: Floats, x_outside: Counter[str], y: Floats, y_outside: Counter[str]) -> float:
            outside = sum(count * y_outside[word] for word, count in x_outside.items())
            return math.fsum((x * y).tolist()) + outside * self._rarest**2

        lengths = dot(t_point, t_outside, t_point, t_outside) * dot(h_point, h_outside, h_point, h_outside)
        return dot(t_point, t_outside, h_point, h_outside) / math.sqrt(lengths) if lengths else 0.0

    def _point(self, words: Sequence[str]) -> Floats:
        rows = [self._rows[word] for word in words if word in self._rows]
        point: Floats = (self._directions[rows] * self._scales[rows, None].astype(np.float64)).sum(axis=0)
        return point

    def _outside(self, words: Sequence[str]) -> Counter[str]:
        return Counter(word for word in words if word not in self._rows)


def build_space(postings: DocumentsOfWords, documents: int, rank: int = RANK) -> bytes:
    """The file for a term-document matrix weighted by idf, each document scaled to length 1."""
    frequencies = np.array([len(held) for held in postings.values()], np.intp)
    idf = np.log((1 + documents) / frequencies)
    rows = np.repeat(np.arange(len(postings)), frequencies)
    columns = np.concatenate(list(postings.values())).astype(np.intp)
    lengths = np.sqrt(np.bincount(columns, idf[rows] ** 2))
    vectors, _ = truncated_svd(SparseMatrix(rows, columns, idf[rows] / lengths[columns], len(postings)), rank)
    peaks = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), np.finfo(np.float64).tiny)
    directions = np.rint(vectors / peaks * _LARGEST_BYTE)
    scales = idf / np.maximum(np.linalg.norm(directions, axis=1), 1)
    sections = {
        "words": pack_lines(list(postings)),
        "directions": directions.astype(np.int8).tobytes(),
        "scales": scales.astype("<f2").tobytes(),
    }
    return pack(KIND, VERSION, {"rank": vectors.shape[1], "documents": documents}, sections)
