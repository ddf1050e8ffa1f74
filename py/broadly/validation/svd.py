"""Truncated SVD of a sparse matrix in NumPy alone, by subspace iteration from a seeded start."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from broadly.tables.counts import Floats

_SEED, _ITERATIONS, _SPARE_DIMENSIONS = 0, 6, 16
_NEGLIGIBLE = 1e-10  # of the largest eigenvalue: what rounding leaves of a zero


class SparseMatrix(NamedTuple):
    """The cells that are not zero."""

    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    values: Floats
    height: int

    def gram_times(self, basis: Floats) -> Floats:
        """A Aᵀ basis, a column at a time, so that nothing as wide as A is ever held."""
        product = np.empty_like(basis)
        for place, vector in enumerate(basis.T):
            across = np.bincount(self.columns, self.values * vector.take(self.rows))
            product[:, place] = np.bincount(self.rows, self.values * across.take(self.columns), self.height)
        return product


def truncated_svd(matrix: SparseMatrix, rank: int) -> tuple[Floats, Floats]:
    """The leading left singular vectors, as columns, and their values. Fewer if the matrix has fewer."""
    width = min(rank + _SPARE_DIMENSIONS, matrix.height)
    basis: Floats = np.random.default_rng(_SEED).standard_normal((matrix.height, width))
    for _ in range(_ITERATIONS):
        basis = np.asarray(np.linalg.qr(matrix.gram_times(basis)).Q, np.float64)
    squares, rotation = np.linalg.eigh(basis.T @ matrix.gram_times(basis))
    kept = np.flatnonzero(squares > _NEGLIGIBLE * squares[-1])[::-1][:rank]
    vectors = basis @ rotation[:, kept]
    # A singular vector's sign is arbitrary; fix it, so that every machine writes the same file.
    signs = np.sign(vectors[np.abs(vectors).argmax(axis=0), np.arange(len(kept))])
    return vectors * signs, np.sqrt(squares[kept])
