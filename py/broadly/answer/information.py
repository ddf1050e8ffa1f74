"""What a word costs in bits, alone or given the words of another sentence. From the counts table."""

import math

import numpy as np

from broadly.answer.sentence import Word
from broadly.tables.table import Table

SMOOTHING = 2e-5  # of the table's documents: imagined ones in which the given word predicts nothing


def most_bits(table: Table) -> float:
    """The cost of a word that the table lacks: it is rarer than one document in all."""
    return math.log2(2 * table.documents)


def surprisal(word: Word, table: Table) -> float:
    term = _term(word, table)
    return math.log2(table.documents / table.frequency(term)) if term else most_bits(table)


def cheapest(words: list[Word], given: list[Word], table: Table) -> dict[Word, list[tuple[float, Word]]]:
    """For each word, its cost given each of `given` that predicts it, cheapest first."""
    words, given = ([word for word in group if _term(word, table)] for group in (words, given))
    if not words or not given:
        return {}
    f = table.counts([_term(word, table) for word in words], [_term(word, table) for word in given])
    prior = SMOOTHING * f.n
    probability = (f.xy + prior * f.x / f.n) / (f.y + prior)
    predicted = f.xy * f.n > f.x * f.y
    best = np.argsort(-probability, axis=1, kind="stable")[:, :4].tolist()
    return {
        word: [(-math.log2(probability[i, j]), given[j]) for j in best[i] if predicted[i, j]]
        for i, word in enumerate(words)
    }


def _term(word: Word, table: Table) -> str:
    """The table is not lemmatised, and its definitions mostly use a word's plain form."""
    return next((term for term in (word.key, word.term) if term in table), "")
