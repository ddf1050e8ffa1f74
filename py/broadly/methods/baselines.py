"""The two unsupervised entailment tests that Pais & Dias 2020 compare themselves with (section 2.2)."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from broadly.language import Language
from broadly.text import Words

WordScorer = Callable[[Words, Words, Language], float | None]
LONGEST_NGRAM = 4


@dataclass(frozen=True)
class Baseline:
    name: str
    title: str
    formula: str
    citation: str
    threshold: float  # a score above it says that T entails H
    score: WordScorer


BASELINES: dict[str, Baseline] = {}


def _baseline(title: str, formula: str, place: str, threshold: float) -> Callable[[WordScorer], WordScorer]:
    def register(score: WordScorer) -> WordScorer:
        name = score.__name__
        BASELINES[name] = Baseline(name, title, formula, f"Pais & Dias 2020, {place}", threshold, score)
        return score

    return register


@_baseline("Glickman", "P(H|T) = Π over u in H of the max over v in T of f(u,v) / f(v)", "equation 1", 0.005)
def glickman(t: Words, h: Words, language: Language) -> float | None:
    """Over content words; undefined if H has none. A word that the table lacks must itself be in T."""
    table = language.table
    given, claimed = ({word for word in side if not language.is_function_word(word)} for side in (t, h))
    if not claimed:
        return None
    new, known = sorted(claimed - given), sorted(word for word in given if word in table)
    if not new:
        return 1.0
    if not known or not all(word in table for word in new):
        return 0.0
    f = table.counts(new, known)
    return float((f.xy / f.y).max(axis=1).prod())


@_baseline("BLEU", "brevity × the mean share of T’s 1- to 4-grams that are in H", "section 2.2", 0.157)
def bleu(t: Words, h: Words, language: Language) -> float | None:
    """T is the candidate and H the reference. A T of under four words uses the n-grams that it has."""
    if not t:
        return None
    lengths = range(1, min(LONGEST_NGRAM, len(t)) + 1)
    precisions = [(_ngrams(t, n) & _ngrams(h, n)).total() / (len(t) - n + 1) for n in lengths]
    return math.exp(min(0, 1 - len(h) / len(t))) * fmean(precisions)


def _ngrams(words: Words, n: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[start : start + n]) for start in range(len(words) - n + 1))
