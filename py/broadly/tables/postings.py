"""Postings: for each row of a table, the ascending numbers of the documents that hold its term.

They are stored as gaps, in blocks of neighbouring rows, so one sentence expands only a few blocks.
A unit occurs only where its words do, so format 2 nests its row in a *host*, the row of its rarest word:
it lists places in the host's list, which are far smaller numbers.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from broadly.tables.container import Container, pack_integers, unpack_integers

Documents = NDArray[np.int32]
BLOCK_POSTINGS = 1 << 15
LONG_GAP = 255  # in format 2, the byte for any gap this long or longer, which then follows in full


def pack_postings(frequencies: NDArray[np.integer], documents: Documents) -> dict[str, bytes]:
    """Format 1's sections for rows of these lengths, whose postings lie end to end in `documents`."""
    blocks = {row: pack_integers(gaps) for row, gaps in blocks_of_gaps(frequencies, documents)}
    sections = {"frequencies": pack_integers(frequencies), "blocks": pack_integers(list(blocks))}
    return sections | {f"postings/{block}": gaps for block, gaps in enumerate(blocks.values())}


def blocks_of_gaps(lengths: NDArray[np.integer], numbers: Documents) -> Iterator[tuple[int, Documents]]:
    """Each block's first list and its gaps, for ascending lists of these lengths, end to end in `numbers`."""
    offsets = np.concatenate([[0], np.cumsum(lengths)])
    firsts = np.flatnonzero(np.diff(offsets[:-1] // BLOCK_POSTINGS, prepend=-1))
    for first, end in pairwise([*firsts.tolist(), len(lengths)]):
        block, starts = numbers[offsets[first] : offsets[end]], offsets[first:end] - offsets[first]
        gaps = np.diff(block, prepend=np.int32(0))
        gaps[starts] = block[starts]
        yield first, gaps


class Postings:
    def __init__(self, container: Container, documents: int) -> None:
        self.documents = documents
        self.frequencies = container.integers("frequencies").astype(np.int64)
        possible = (self.frequencies > 0) & (self.frequencies <= documents)
        container.require(possible.all(), "it holds impossible frequencies")
        container.require((np.diff(self.frequencies) <= 0).all(), "its rows are out of order")
        self._nested_rows, self._hosts = _nesting(container, len(self.frequencies))
        self._is_plain = np.ones(len(self.frequencies), np.bool_)
        self._is_plain[self._nested_rows] = False
        container.require(self._is_plain[self._hosts].all(), "it nests a row in a nested one")
        # For each row, its number among the rows of its kind.
        self._index = np.cumsum(self._is_plain, dtype=np.int32) - np.int32(1)
        self._index[self._nested_rows] = np.arange(len(self._hosts))
        lengths = self.frequencies[self._is_plain]
        self._plain = _Lists(container, "", lengths, np.full(len(lengths), documents))
        self._nested = _Lists(
            container, "nested/", self.frequencies[self._nested_rows], self.frequencies[self._hosts]
        )

    def __getitem__(self, row: int) -> Documents:
        index = self._index.item(row)
        if self._is_plain.item(row):
            return self._plain[index]
        return self[self._hosts.item(index)].take(self._nested[index])

    def totals(self, rows: Sequence[int]) -> NDArray[np.int32]:
        """For each of up to eight rows, how many documents it shares with every row: one pass serves all."""
        holders = np.zeros(self.documents, np.uint8)
        for bit, row in enumerate(rows):
            holders[self[row]] |= 1 << bit
        totals = np.empty((len(rows), len(self.frequencies)), np.int32)
        # All the numbers are known to be in range, and "wrap" is the quickest mode in a browser.
        marks = np.concatenate([holders.take(block, mode="wrap") for block in self._plain.blocks()])
        totals[:, self._is_plain] = self._plain.sums(marks, len(rows))
        if len(self._hosts):
            starts = self._plain.offsets[self._index[self._hosts]]
            places = np.repeat(starts.astype(np.intp), self._nested.lengths)
            places += np.concatenate(self._nested.blocks())
            totals[:, self._nested_rows] = self._nested.sums(marks.take(places, mode="wrap"), len(rows))
        return totals


def _nesting(container: Container, rows: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The nested rows, and the host of each."""
    if container.version == 1:
        return np.empty(0, np.intp), np.empty(0, np.intp)
    gaps, hosts = container.integers("nested/rows"), container.integers("nested/hosts")
    nested = np.cumsum(gaps, dtype=np.int64)
    possible = len(nested) == len(hosts) and gaps[1:].all() and (nested < rows).all() and (hosts < rows).all()
    container.require(possible, "it nests impossible rows")
    return nested.astype(np.intp), hosts.astype(np.intp)


class _Lists:
    """Ascending lists of numbers, each below its limit. A block is expanded when it is first used."""

    def __init__(
        self, container: Container, prefix: str, lengths: NDArray[np.int64], limits: NDArray[np.int64]
    ) -> None:
        self.lengths = lengths.astype(np.intp)
        self.offsets = np.concatenate([[0], np.cumsum(lengths)])
        self._container, self._prefix, self._limits = container, prefix, limits
        firsts = container.integers(f"{prefix}blocks").tolist() if len(lengths) else []
        self._bounds: list[int] = [*firsts, len(lengths)]
        in_order = self._bounds[0] == 0 and all(first < end for first, end in pairwise(self._bounds))
        container.require(in_order, "its blocks are out of order")
        self._blocks: dict[int, Documents] = {}

    def __getitem__(self, index: int) -> Documents:
        block = bisect(self._bounds, index) - 1
        base = self.offsets.item(self._bounds[block])
        return self._block(block)[self.offsets.item(index) - base : self.offsets.item(index + 1) - base]

    def blocks(self) -> list[Documents]:
        return [self._block(block) for block in range(len(self._bounds) - 1)]

    def sums(self, marks: NDArray[np.uint8], bits: int) -> NDArray[np.int32]:
        """For each bit and list, how many of the list's numbers have it, given a mark for every number."""
        sums = np.empty((bits, len(self.lengths)), np.int32)
        for first, end in pairwise(self._bounds):  # all at once, NumPy would widen a copy of every mark
            block, starts = marks[self.offsets[first] : self.offsets[end]], self.offsets[first : end + 1]
            found = (block != 0).nonzero()[0]
            held = np.unpackbits(block[found][None], axis=0, count=bits, bitorder="little")
            running = np.zeros((bits, len(found) + 1), np.int32)
            held.cumsum(axis=1, dtype=np.int32, out=running[:, 1:])
            sums[:, first:end] = np.diff(running[:, found.searchsorted(starts - starts[0])])
        return sums

    def _block(self, block: int) -> Documents:
        if block not in self._blocks:
            self._blocks[block] = self._expand(block)
        return self._blocks[block]

    def _expand(self, block: int) -> Documents:
        lists = slice(*self._bounds[block : block + 2])
        lengths = self.lengths[lists]
        gaps = self._gaps(f"{self._prefix}postings/{block}", int(lengths.sum(dtype=np.int64)))
        starts = np.cumsum(lengths) - lengths
        ascending = np.count_nonzero(gaps) - np.count_nonzero(gaps[starts]) == len(gaps) - len(starts)
        lasts = np.add.reduceat(gaps, starts, dtype=np.int64)
        possible = ascending and (lasts < self._limits[lists]).all()
        self._container.require(possible, "it lists impossible documents")
        numbers = gaps.view("<i4")
        numbers[starts[1:]] -= lasts[:-1].astype(np.int32)  # so that the running sum starts again
        return np.cumsum(numbers, dtype=np.int32)

    def _gaps(self, name: str, count: int) -> NDArray[np.uint32]:
        content, problem = self._container.section(name), "its postings do not match its frequencies"
        if self._container.version == 1:
            self._container.require(len(content) == 4 * count, problem)
            return unpack_integers(content)
        short = np.frombuffer(content, np.uint8)[:count]
        long = np.flatnonzero(short == LONG_GAP)
        self._container.require(len(content) == count + 4 * len(long), problem)
        gaps = short.astype("<u4")
        gaps[long] = unpack_integers(content[count:])
        return gaps
