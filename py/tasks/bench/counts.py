"""Every word of T with every word of H: the mean over 300 pairs, on a warm table. The baseline multiplies the
same rows of a ready SciPy CSR matrix, as HULTIG/pyteg does, and must give the same counts.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from broadly.language import load_language
from broadly.tables.table import Table
from broadly.text import words
from tasks.bench.pairs import SETS, pairs_of
from tasks.bench.row import Row

PAIRS = 300
RowsOfPair = tuple[list[int], list[int]]


def measure() -> list[Row]:
    table = load_language("en").table
    matrix = _sparse(table)
    rows = []
    for name in SETS:
        pairs = [(_rows(table, t), _rows(table, h)) for t, h in pairs_of(name)]
        timed, others = pairs[:PAIRS], pairs[PAIRS:]
        _timed(partial(_joint, table), others)
        ours, counts = _timed(partial(_joint, table), timed)
        scipy, expected = _timed(lambda xs, ys: (matrix[xs] @ matrix[ys].T).toarray(), timed)
        if not all(map(np.array_equal, counts, expected)):
            raise AssertionError("the joint counts differ from SciPy's")
        measured = f"{ours * 1e3:.2f} ms, {scipy / ours:.0f}× faster"
        rows.append(Row(f"Joint counts, {name}", measured, f"{scipy * 1e3:.2f} ms"))
    return rows


def _joint(table: Table, xs: list[int], ys: list[int]) -> Any:
    return table.joint(np.array(xs, np.intp)[:, None], np.array(ys, np.intp))


def _sparse(table: Table) -> Any:
    documents = np.concatenate([table.postings[row] for row in range(len(table.terms))])
    offsets = np.concatenate([[0], np.cumsum(table.postings.frequencies)]).astype(np.int32)
    return csr_array(
        (np.ones(len(documents), np.int32), documents, offsets), (len(table.terms), table.documents)
    )


def _rows(table: Table, text: str) -> list[int]:
    return [table.rows[word] for word in dict.fromkeys(words(text, table.clitics)) if word in table]


def _timed(count: Callable[[list[int], list[int]], Any], pairs: list[RowsOfPair]) -> tuple[float, list[Any]]:
    start = time.perf_counter()
    counts = [count(xs, ys) for xs, ys in pairs]
    return (time.perf_counter() - start) / len(pairs), counts
