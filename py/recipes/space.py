"""A language's LSI space, from the documents of its table."""

from itertools import islice

from broadly.tables.table import Table
from broadly.validation.lsi import build_space

WORDS = 21_000  # at one byte a dimension, as many as fit in 1.5 MB


def build(table: Table) -> bytes:
    commonest = islice((term for term in table.terms if " " not in term), WORDS)
    return build_space({word: table.postings[table.rows[word]] for word in commonest}, table.documents)
