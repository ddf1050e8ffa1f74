"""The 2×2 table of document counts that every association measure is computed from.

      y        ¬y
x     xy       x − xy            x
¬x    y − xy   n − x − y + xy    n − x
      y        n − y             n
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


class Counts(NamedTuple):
    """Counts for pairs of terms. In a grid `x` is a column and `y` a row, so formulas broadcast."""

    xy: Floats
    x: Floats
    y: Floats
    n: int

    def swapped(self) -> "Counts":
        """The same pairs, with the parts of x and y exchanged in each."""
        return Counts(self.xy, self.y, self.x, self.n)
