"""What the similarity measures compare: a sentence's terms, or a word's contexts, with weights."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from itertools import islice
from typing import NamedTuple

import numpy as np

from broadly.errors import InputError
from broadly.language import Language
from broadly.methods.terms import Terms
from broadly.tables.counts import Counts, Floats
from broadly.tables.table import Table
from broadly.text import words

Vector = dict[str, float]
CONTEXTS = 50


class Weighting(NamedTuple):
    title: str
    weight: Callable[[int, float], float]  # from a term's uses in the sentence, and P(term)


WEIGHTINGS = {
    "one": Weighting("1 for each term", lambda uses, probability: 1),
    "count": Weighting("Uses in the sentence", lambda uses, probability: uses),
    "tf-idf": Weighting("tf-idf", lambda uses, probability: uses * -math.log(probability)),
}
DEFAULT_WEIGHTING = "one"


class Vectors(NamedTuple):
    """Two vectors over the terms of both, with the counts of every pair of those terms."""

    x: Floats
    y: Floats
    counts: Counts

    @classmethod
    def of(cls, x: Mapping[str, float], y: Mapping[str, float], table: Table) -> "Vectors | None":
        """None if either has no term with any weight."""
        if not any(x.values()) or not any(y.values()):
            return None
        terms = sorted({term for side in (x, y) for term, weight in side.items() if weight})
        dense_x, dense_y = (np.array([side.get(term, 0) for term in terms], np.float64) for side in (x, y))
        return cls(dense_x, dense_y, table.counts(terms, terms))

    def swapped(self) -> "Vectors":
        return Vectors(self.y, self.x, self.counts)


def sentence_vector(terms: Terms, table: Table, weighting: str = DEFAULT_WEIGHTING) -> Vector:
    """The terms that the table knows."""
    if weighting not in WEIGHTINGS:
        raise InputError(f"There is no weighting {weighting!r}. Choose from: {', '.join(WEIGHTINGS)}.")
    uses = Counter(filter(table.rows.__contains__, terms.every))
    weight = WEIGHTINGS[weighting].weight
    return {term: abs(weight(count, table.frequency(term) / table.documents)) for term, count in uses.items()}


def context_vector(word: str, language: Language) -> Vector:
    """The content words most often found with `word`, each weighted by P(context | word)."""
    table = language.table
    joint = next(table.counts_with_all([word])).xy.ravel()
    together = np.flatnonzero(joint)
    strongest = ((table.terms[row], row) for row in together[np.argsort(-joint[together], kind="stable")])
    contexts = (
        (term, joint.item(row) / table.frequency(word))
        for term, row in strongest
        if " " not in term and term not in word.split() and not language.is_function_word(term)
    )
    return dict(islice(contexts, CONTEXTS))


def as_term(typed: str, table: Table) -> str:
    """A word or unit as the table would spell it."""
    return " ".join(words(typed, table.clitics))
