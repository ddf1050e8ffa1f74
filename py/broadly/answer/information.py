"""What a word costs in bits, alone or given the words of another sentence. From the counts table."""

import math
from typing import NamedTuple

import numpy as np

from broadly.answer.grammar import Kind
from broadly.answer.sentence import Word
from broadly.tables.table import Table

SMOOTHING = 2e-5  # of the table's documents: imagined ones in which the given word predicts nothing
PREDICTORS_KEPT = 4


class Prediction(NamedTuple):
    bits: float
    given: Word


def most_bits(table: Table) -> float:
    """The cost of a word that the table lacks: it is rarer than one document in all."""
    return math.log2(2 * table.documents)


def surprisal(word: Word, table: Table) -> float:
    term = _term(word, table)
    if word.kind not in (
        Kind.CONTENT,
        Kind.NUMBER,
    ):  # a phrase such as "far from" is as rare as its rarest word
        term = min(filter(table.frequency, word.term.split()), key=table.frequency, default=term)
    return math.log2((table.documents + 1) / table.frequency(term)) if term else most_bits(table)


def predictions(words: list[Word], given: list[Word], table: Table) -> dict[Word, list[Prediction]]:
    """For each word, the few of `given` that make it likelier than it is alone, best first."""
    words, given = ([word for word in group if _term(word, table)] for group in (words, given))
    if not words or not given:
        return {}
    f = table.counts([_term(word, table) for word in words], [_term(word, table) for word in given])
    prior = SMOOTHING * f.n
    probability = (f.xy + prior * f.x / f.n) / (f.y + prior)
    likelier = f.xy * f.n > f.x * f.y
    best = np.argsort(-probability, axis=1, kind="stable")[:, :PREDICTORS_KEPT].tolist()
    return {
        word: [Prediction(-math.log2(probability[i, j]), given[j]) for j in best[i] if likelier[i, j]]
        for i, word in enumerate(words)
    }


def _term(word: Word, table: Table) -> str:
    """The table is not lemmatised, and its definitions mostly use a word's plain form."""
    return next((term for term in (word.key, word.term) if term in table), "")
