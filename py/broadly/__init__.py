"""Which of two sentences is the more general, and why.

>>> import broadly
>>> result = broadly.compare("She bought tulips.", "She bought flowers.", lang="en")
"""

from importlib import import_module
from typing import TYPE_CHECKING

from broadly.errors import BroadlyError
from broadly.version import __version__

if TYPE_CHECKING:
    from broadly.comparison import Comparison, compare, compare_all
    from broadly.methods.measures import MEASURES
    from broadly.methods.scores import score_sentences, score_words
    from broadly.methods.word_order import order_words
    from broadly.tables.table import Table

__all__ = [
    "MEASURES",
    "BroadlyError",
    "Comparison",
    "Table",
    "__version__",
    "compare",
    "compare_all",
    "order_words",
    "score_sentences",
    "score_words",
]

# Imported on first use: the page's first answer needs only some, and the command must start before NumPy.
_MODULES = {
    "MEASURES": "methods.measures",
    "Comparison": "comparison",
    "Table": "tables.table",
    "compare": "comparison",
    "compare_all": "comparison",
    "order_words": "methods.word_order",
    "score_sentences": "methods.scores",
    "score_words": "methods.scores",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'broadly' has no attribute {name!r}")
    return getattr(import_module(f"broadly.{_MODULES[name]}"), name)
