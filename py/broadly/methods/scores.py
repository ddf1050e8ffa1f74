"""The paper's other methods on two sentences, or on the context vectors of two words."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from broadly.errors import InputError
from broadly.language import choose_language
from broadly.limits import check_sentence
from broadly.methods.aiss import MoreGeneral, more_general
from broadly.methods.baselines import BASELINES, Baseline
from broadly.methods.measures import DEFAULT_MEASURE, Measure, measure_named
from broadly.methods.similarity import SIMILARITIES, Similarity
from broadly.methods.vectors import (
    DEFAULT_WEIGHTING,
    Vector,
    Vectors,
    as_term,
    context_vector,
    sentence_vector,
)
from broadly.tables.table import Table

if TYPE_CHECKING:
    from broadly.comparison import Comparison

METHODS: dict[str, Similarity | Baseline] = {**SIMILARITIES, **BASELINES}
LIGHTEST, HEAVIEST = 1e-6, 1e6
WEIGHTS = f"0, or from {LIGHTEST:f} to {HEAVIEST:,.0f}"


@dataclass(frozen=True)
class Score:
    """A method's score for (T, H) and for (H, T), and its verdict. None is undefined, or not its business."""

    t_h: float | None
    h_t: float | None
    more_general: MoreGeneral | None = None
    entails: bool | None = None


@dataclass(frozen=True)
class Scores:
    t_vector: Vector
    h_vector: Vector
    methods: dict[str, Score]

    def __getitem__(self, method: str) -> Score:
        return self.methods[method]

    def to_json(self) -> dict[str, Any]:
        methods = {name: asdict(score) for name, score in self.methods.items()}
        return {"methods": methods, "vectors": {"t": self.t_vector, "h": self.h_vector}}


def score_sentences(
    comparison: "Comparison",
    methods: Collection[str] = METHODS,
    *,
    weighting: str = DEFAULT_WEIGHTING,
    weights: Mapping[str, float] | None = None,
) -> Scores:
    """`weighting` gives every term a weight, and `weights` then sets those of single terms."""
    _check_methods(methods, METHODS, "sentences")
    settings, table = comparison.settings, comparison.settings.language.table
    t, h = (sentence_vector(terms, table, weighting) for terms in comparison.terms())
    for typed, weight in (weights or {}).items():
        _set_weight(as_term(typed, table), weight, t, h)
    scores = score_vectors(t, h, table, settings.measure, methods).methods
    t_words, h_words = comparison.words
    for name, baseline in BASELINES.items():
        if name in methods:
            t_h = baseline.score(t_words, h_words, settings.language)
            h_t = baseline.score(h_words, t_words, settings.language)
            scores[name] = Score(t_h, h_t, entails=None if t_h is None else t_h > baseline.threshold)
    return Scores(t, h, scores)


def score_words(
    first: str,
    second: str,
    methods: Collection[str] = SIMILARITIES,
    *,
    lang: str = "en",
    table: Table | str | Path | None = None,
    measure: str | Measure = DEFAULT_MEASURE,
) -> Scores:
    """The first word's context vector stands for T, and the second's for H."""
    _check_methods(methods, SIMILARITIES, "words")
    language = choose_language(lang, table)
    t, h = (
        context_vector(_known_term(word, role, language.table), language)
        for word, role in ((first, "first word"), (second, "second word"))
    )
    return score_vectors(t, h, language.table, measure_named(measure), methods)


def score_vectors(
    t: Vector, h: Vector, table: Table, measure: Measure, methods: Collection[str] = SIMILARITIES
) -> Scores:
    chosen = [similarity for name, similarity in SIMILARITIES.items() if name in methods]
    vectors = Vectors.of(t, h, table) if chosen else None

    def score(similarity: Similarity) -> Score:
        if vectors is None:
            return Score(None, None)
        t_h = similarity.score(vectors, measure)
        if similarity.kind == "symmetric":
            return Score(t_h, t_h)
        h_t = similarity.score(vectors.swapped(), measure)
        if t_h is None or h_t is None:
            return Score(t_h, h_t)
        turned = similarity.kind == "divergence"
        return Score(t_h, h_t, more_general(h_t, t_h) if turned else more_general(t_h, h_t))

    return Scores(t, h, {similarity.name: score(similarity) for similarity in chosen})


def is_weight(weight: float) -> bool:
    return weight == 0 or LIGHTEST <= weight <= HEAVIEST


def _check_methods(methods: Collection[str], offered: Collection[str], subject: str) -> None:
    if isinstance(methods, str):
        raise InputError(f"Give the methods as a list, such as [{methods!r}].")
    for name in methods:
        if name not in offered:
            raise InputError(f"There is no method {name!r} for {subject}. Choose from: {', '.join(offered)}.")


def _set_weight(term: str, weight: float, t: Vector, h: Vector) -> None:
    if term not in t and term not in h:
        raise InputError(f"There is no term {term!r} to weigh. The known terms are: {', '.join(t | h)}.")
    if not is_weight(weight):
        raise InputError(f"The weight of {term!r} must be {WEIGHTS}.")
    for vector in (t, h):
        if term in vector:
            vector[term] = weight


def _known_term(typed: str, role: str, table: Table) -> str:
    check_sentence(typed, role)
    if (term := as_term(typed, table)) not in table:
        raise InputError(f"The table does not know {typed.strip()[:60]!r} as a word or a unit.")
    return term
