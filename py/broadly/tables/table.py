"""A table: the terms of a corpus, and the documents that each occurs in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from broadly.tables.container import QUICKLY, Container, pack, pack_lines, read_file
from broadly.tables.counts import Counts
from broadly.tables.joint import JointCounter
from broadly.tables.postings import Documents, Postings, pack_postings
from broadly.tables.recent import Rows

KIND, VERSION = "table", 2
MAX_DOCUMENTS = 50_000_000


def pack_table(
    terms: list[str], frequencies: NDArray[np.integer], documents: Documents, about: Mapping[str, Any]
) -> bytes:
    """The file for these rows, most frequent first. `about` holds at least `documents`, their number.

    It is in format 1, which is quick to write. Format 2 is smaller, and is the shipped tables'.
    """
    sections = {"terms": pack_lines(terms), **pack_postings(frequencies, documents)}
    return pack(KIND, 1, about, sections, QUICKLY)


class Table:
    """Exact document counts for words and multiword units. A unit's words are joined by spaces."""

    def __init__(self, container: Container, *, shipped: bool = False) -> None:
        self._container, self._shipped = container, shipped
        self.about = container.about
        self.size = container.size
        with container.decoding("header"):
            self.documents: int = self.about["documents"]
            self.language: str | None = self.about.get("language")
            self.clitics: frozenset[str] = frozenset(self.about.get("clitics", ()))
            countable = isinstance(self.documents, int) and 0 < self.documents <= MAX_DOCUMENTS
            container.require(countable, "its number of documents is impossible")
            container.require(re.fullmatch(r"[a-z]{2,3}", self.language or "und"), "its language is no code")
        self.terms = container.lines("terms")
        self.rows = dict(zip(self.terms, range(len(self.terms)), strict=True))
        self.postings = Postings(container, self.documents)
        matched = 0 < len(self.rows) == len(self.terms) == len(self.postings.frequencies)
        container.require(matched, "its terms do not match its frequencies")
        self.joint = JointCounter(self.postings)

    @property
    def id(self) -> str:
        """A shipped table's header is believed, which spares start-up from expanding the whole table."""
        return (
            f"{self.language or 'own'}-{self._container.stated_id if self._shipped else self._container.id}"
        )

    @classmethod
    def open(cls, path: str | Path, *, shipped: bool = False) -> Self:
        return cls(Container(read_file(path), str(path), KIND, VERSION), shipped=shipped)

    @classmethod
    def from_bytes(cls, data: bytes, name: str = "The table") -> Self:
        """`name` stands for the file in error messages."""
        return cls(Container(data, name, KIND, VERSION))

    def __contains__(self, term: str) -> bool:
        return term in self.rows

    def __repr__(self) -> str:
        return f"<Table {self.id}: {len(self.terms):,} terms, {self.documents:,} documents>"

    def frequency(self, term: str) -> int:
        """The number of documents that hold `term`; 0 if the table lacks it."""
        row = self.rows.get(term)
        return 0 if row is None else self.postings.frequencies.item(row)

    def counts(self, xs: Sequence[str], ys: Sequence[str]) -> Counts:
        """Counts for each of `xs` with each of `ys`. All must be in the table."""
        return self.counts_of_rows(self.rows_of(xs)[:, None], self.rows_of(ys)[None, :])

    def rows_of(self, terms: Sequence[str]) -> Rows:
        return np.fromiter(map(self.rows.__getitem__, terms), np.intp, len(terms))

    def counts_of_rows(self, xs: Rows, ys: Rows) -> Counts:
        """Counts for each row of `xs` with the row at the same place in `ys`. The two broadcast."""
        x, y = (self.postings.frequencies[rows].astype(np.float64) for rows in (xs, ys))
        return Counts(self.joint(xs, ys).astype(np.float64), x, y, self.documents)

    def counts_with_all(self, ys: Sequence[str]) -> Iterator[Counts]:
        """For each of `ys` in turn, its counts with every term, in the order of `terms`."""
        x = self.postings.frequencies.astype(np.float64)[:, None]
        for first in range(0, len(ys), 8):
            rows = self.rows_of(ys[first : first + 8]).tolist()
            for row, xy in zip(rows, self.postings.totals(rows), strict=True):
                yield Counts(xy.astype(np.float64)[:, None], x, x[row][None], self.documents)
