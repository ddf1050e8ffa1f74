"""Which of two sentences is the more general, and why.

>>> import broadly
>>> result = broadly.compare("She bought tulips.", "She bought flowers.", lang="en")
"""

from broadly.comparison import Comparison, compare
from broadly.errors import BroadlyError
from broadly.methods.measures import MEASURES
from broadly.tables.table import Table
from broadly.version import __version__

__all__ = ["MEASURES", "BroadlyError", "Comparison", "Table", "__version__", "compare"]
