"""Learning from labelled pairs (section 2.1). Needs scikit-learn, which the page never loads."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from broadly.errors import InputError
from broadly.tables.counts import Floats
from broadly.validation.overlap import ATTRIBUTES
from broadly.validation.thresholds import LEARNED, Cut, Thresholds

AttributeScores = Mapping[str, Sequence[float]]  # for each attribute, its score on every pair
FOLDS, NEIGHBOURS, SEED = 10, 5, 0
FEWEST_OF_A_CLASS = 2


@dataclass(frozen=True)
class Classifier:
    title: str
    make: Callable[[int], Any]  # from the number of pairs that it will be fitted to


def _svm(pairs: int) -> Any:
    # Balanced, or else a file with one YES in eight would teach it always to say no.
    return make_pipeline(StandardScaler(), LinearSVC(class_weight="balanced", dual=False))


def _knn(pairs: int) -> Any:
    return make_pipeline(StandardScaler(), KNeighborsClassifier(min(NEIGHBOURS, pairs)))


CLASSIFIERS = {"svm": Classifier("SVM", _svm), "knn": Classifier("kNN", _knn)}


def learn_thresholds(scores: AttributeScores, entails: Sequence[bool], source: str) -> Thresholds:
    """Each threshold is the boundary of a linear SVM that sees that attribute alone."""
    _smaller_class(entails)
    return Thresholds({name: _cut(name, scores[name], entails) for name in LEARNED if name in scores}, source)


def cross_validate(classifier: Classifier, scores: AttributeScores, entails: Sequence[bool]) -> list[bool]:
    """For each pair, the say of a classifier on all four overlaps that was fitted without it."""
    folds = StratifiedKFold(min(FOLDS, _smaller_class(entails)), shuffle=True, random_state=SEED)
    features = np.column_stack([scores[name] for name in ATTRIBUTES])
    says = cross_val_predict(classifier.make(len(entails) // 2), features, np.array(entails), cv=folds)
    return [bool(say) for say in says]


def information_gain(scores: Sequence[float], entails: Sequence[bool]) -> float:
    """The bits of the label that the best single cut of an attribute tells."""
    order = np.argsort(scores)
    pairs, yes = len(order), sum(entails)
    below = np.flatnonzero(np.diff(np.take(scores, order))) + 1
    yes_below = np.cumsum(np.take(entails, order))[below - 1]
    left = _bits(yes_below, below) + _bits(yes - yes_below, pairs - below)
    whole = _bits(np.array([yes]), np.array([pairs]))
    return float((whole - left).max(initial=0) / pairs)


def _bits(yes: NDArray[np.int64], pairs: NDArray[np.int64]) -> Floats:
    """What the labels of that many pairs hold together: their number times their entropy."""
    counts = np.array([yes, pairs - yes])
    bits: Floats = (counts * np.log2(pairs / np.maximum(counts, 1))).sum(axis=0)
    return bits


def _cut(name: str, scores: Sequence[float], entails: Sequence[bool]) -> Cut:
    # Skip-grams count pairs of words, so their share grows as the square of the others'.
    power = 2 if name == "skip-gram" else 1
    scaler, svm = _svm(len(scores)).fit(np.array(scores)[:, None] ** (1 / power), np.array(entails))
    if np.ptp(scores) == 0 or svm.coef_.item() <= 0:
        raise InputError(
            f"No threshold can be learned: “{name}” is no higher for pairs that entail than for the rest."
        )
    boundary = scaler.inverse_transform([[-svm.intercept_.item() / svm.coef_.item()]])
    return Cut.among(scores, boundary.item() ** power)


def _smaller_class(entails: Sequence[bool]) -> int:
    yes, no = sum(entails), len(entails) - sum(entails)
    if min(yes, no) < FEWEST_OF_A_CLASS:
        raise InputError(
            f"Training needs at least {FEWEST_OF_A_CLASS} pairs that entail and {FEWEST_OF_A_CLASS} that do "
            f"not; there are {yes:,} and {no:,}."
        )
    return min(yes, no)
