"""Users' files of sentence pairs: one reader for the page, `batch` and `evaluate`."""

from broadly.files.columns import Choices, ColumnsNeeded
from broadly.files.labels import Label
from broadly.files.reader import Pair, PairFile, read_pairs

__all__ = ["Choices", "ColumnsNeeded", "Label", "Pair", "PairFile", "read_pairs"]
