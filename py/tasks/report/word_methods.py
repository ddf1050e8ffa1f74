"""The methods for single words, on pairs of a specific word and a more general one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sklearn.metrics import roc_auc_score

from broadly.comparison import Comparison, Settings
from broadly.methods.aiss import more_general
from broadly.methods.generality import ORDERINGS, TermList
from broadly.methods.scores import score_vectors
from broadly.methods.similarity import SIMILARITIES
from broadly.methods.vectors import as_term, context_vector


class Direction(NamedTuple):
    right: float
    undecided: float


@dataclass(frozen=True)
class WordFigures:
    pairs: int  # those whose two words the table knows
    words: int
    directions: dict[str, Direction]  # by the method's title
    auc: dict[str, float]


def measure_words(comparisons: Sequence[Comparison], settings: Settings) -> WordFigures:
    table = settings.language.table
    terms = ((as_term(pair.text, table), as_term(pair.hypothesis, table)) for pair in comparisons)
    pairs = [(t, h) for t, h in terms if t in table and h in table]
    words = sorted({word for pair in pairs for word in pair})
    directions = {}
    for ordering in ORDERINGS.values():
        graph = ordering.draw(TermList(words, table, settings.measure, ordering.threshold or 0))
        generality = dict(zip(words, graph.generality.tolist(), strict=True))
        directions[ordering.title] = _direction(more_general(generality[t], generality[h]) for t, h in pairs)

    contexts = {word: context_vector(word, settings.language) for word in words}
    true = [
        score_vectors(contexts[t], contexts[h], settings.language.table, settings.measure) for t, h in pairs
    ]
    symmetric = [name for name, similarity in SIMILARITIES.items() if similarity.kind == "symmetric"]
    # Half the list away, since neighbouring rows often share their general word.
    strangers = pairs[len(pairs) // 2 :] + pairs[: len(pairs) // 2]
    false = [
        score_vectors(contexts[t], contexts[h], settings.language.table, settings.measure, symmetric)
        for (t, _), (_, h) in zip(pairs, strangers, strict=True)
    ]
    auc = {}
    for name, similarity in SIMILARITIES.items():
        if name in symmetric:
            ranked = [scores[name].t_h or 0 for scores in true + false]
            auc[similarity.title] = float(roc_auc_score([1] * len(true) + [0] * len(false), ranked))
        else:
            directions[f"{similarity.title}, on contexts"] = _direction(
                each[name].more_general for each in true
            )
    frequencies = (more_general(table.frequency(t), table.frequency(h)) for t, h in pairs)
    directions["Baseline: the more frequent word"] = _direction(frequencies)
    return WordFigures(len(pairs), len(words), directions, auc)


def _direction(verdicts: Iterable[str | None]) -> Direction:
    sides = list(verdicts)
    return Direction(sides.count("h") / len(sides), (sides.count("tie") + sides.count(None)) / len(sides))
