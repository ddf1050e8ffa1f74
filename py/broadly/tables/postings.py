"""Postings: for each row of a table, the ascending numbers of the documents that hold its term.

They are stored as gaps, in blocks of neighbouring rows, so one sentence expands only a few blocks.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from broadly.tables.container import Container, pack_integers

Documents = NDArray[np.int32]
BLOCK_POSTINGS = 1 << 15


def pack_postings(frequencies: NDArray[np.int64], documents: Documents) -> dict[str, bytes]:
    """The sections for rows of these lengths, whose postings lie end to end in `documents`."""
    offsets = np.concatenate([[0], np.cumsum(frequencies)])
    starts = offsets[:-1]
    gaps = np.diff(documents, prepend=np.int32(0))
    gaps[starts] = documents[starts]
    first_rows = np.flatnonzero(np.diff(starts // BLOCK_POSTINGS, prepend=-1))
    sections = {"frequencies": pack_integers(frequencies), "blocks": pack_integers(first_rows)}
    for block, (start, end) in enumerate(pairwise([*starts[first_rows], offsets[-1]])):
        sections[f"postings/{block}"] = pack_integers(gaps[start:end])
    return sections


class Postings:
    def __init__(self, container: Container, documents: int) -> None:
        self.documents = documents
        self.frequencies = container.integers("frequencies").astype(np.int64)
        self._container = container
        self._offsets = np.concatenate([[0], np.cumsum(self.frequencies)])
        self._bounds = np.append(container.integers("blocks").astype(np.int64), len(self.frequencies))
        self._blocks: dict[int, Documents] = {}
        possible = (self.frequencies > 0) & (self.frequencies <= documents)
        container.require(possible.all(), "it holds impossible frequencies")
        container.require((np.diff(self.frequencies) <= 0).all(), "its rows are out of order")
        rows_in_block = np.diff(self._bounds)
        container.require(self._bounds[0] == 0 and (rows_in_block > 0).all(), "its blocks are out of order")
        self._block_of = np.repeat(
            np.arange(len(rows_in_block), dtype=np.int32), rows_in_block.astype(np.intp)
        )

    def __getitem__(self, row: int) -> Documents:
        block = self._block_of.item(row)
        base = self._offsets.item(self._bounds.item(block))
        return self._block(block)[self._offsets.item(row) - base : self._offsets.item(row + 1) - base]

    def totals(self, weights: NDArray[np.bool_]) -> NDArray[np.int64]:
        """For every row, how many of its documents are marked in `weights`."""
        return np.concatenate(
            [
                np.add.reduceat(weights[self._block(block)], self._starts(block), dtype=np.int64)
                for block in range(len(self._bounds) - 1)
            ]
        )

    def _starts(self, block: int) -> NDArray[np.intp]:
        offsets: NDArray[np.int64] = self._offsets[self._bounds[block] : self._bounds[block + 1]]
        return (offsets - offsets.item(0)).astype(np.intp)

    def _block(self, block: int) -> Documents:
        if block not in self._blocks:
            self._blocks[block] = self._expand(block)
        return self._blocks[block]

    def _expand(self, block: int) -> Documents:
        gaps = self._container.integers(f"postings/{block}")
        lengths = self.frequencies[self._bounds[block] : self._bounds[block + 1]]
        self._container.require(len(gaps) == lengths.sum(), "its postings do not match its frequencies")
        starts = self._starts(block)
        running = np.cumsum(gaps, dtype=np.int64)
        documents = running - np.repeat(running[starts] - gaps[starts], lengths.astype(np.intp))
        ascending = np.count_nonzero(gaps) - np.count_nonzero(gaps[starts]) == len(gaps) - len(starts)
        self._container.require(
            ascending and documents.max() < self.documents, "it lists impossible documents"
        )
        return documents.astype(np.int32)
