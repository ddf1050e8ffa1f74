"""Every figure of the report for one set."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

from sklearn.metrics import roc_auc_score

from broadly.comparison import Comparison, Settings
from broadly.evaluation.examples import LabelledComparison, LeftOut, attribute_scores, labelled
from broadly.evaluation.file_evaluation import OTHER_RUNS, other_runs
from broadly.evaluation.scoring import score
from broadly.evaluation.systems import (
    EVERY_MEASURE,
    MARGIN,
    OTHER_METHODS,
    STANDARD,
    System,
)
from broadly.evaluation.table_one import TableOne, table_one
from broadly.evaluation.tasks import TaskResult, evaluate
from broadly.files import Label, read_pairs
from broadly.language import Language, load_language
from broadly.methods.scores import METHODS, score_sentences
from broadly.validation.training import CLASSIFIERS, cross_validate, information_gain
from broadly.validation.validator import Validator
from tasks.report.sets import VALIDATION_SETS, LabelledSet
from tasks.report.word_methods import WordFigures, measure_words

# The scores that have no verdict of their own are judged by how they rank these sets' pairs.
RANKED_SETS = ("en-sick", "en-rte3")
RANKED_METHODS = ("cosine", "infosimba", "infosimba-simplified", "glickman", "bleu")
# Long pairs that would say little new about the other methods, and double the time.
LIKE_RTE3 = ("rte1", "rte2", "ave", "mnli")
VARIANT_RUNS = {
    "own-lsi": "LSI, the file's own space",
    "own-vote": "Three voters, the file's own space",
    "carried-vote": "Three voters, thresholds carried from English",
    **{name: f"{classifier.title}, cross-validated" for name, classifier in CLASSIFIERS.items()},
}


@dataclass(frozen=True)
class Validated:
    table: TableOne
    information_gain: dict[str, float]


@dataclass(frozen=True)
class Measured:
    set: LabelledSet
    pairs: int
    left_out: LeftOut
    table: str
    unknown_tokens: float
    tasks: dict[str, TaskResult]
    variants: dict[str, TaskResult]  # the further systems, on the pairs that entail
    validated: Validated | None
    auc: dict[str, float]
    words: WordFigures | None


def measure_set(labelled_set: LabelledSet) -> Measured:
    settings, left_out, name = Settings.choose(labelled_set.lang), LeftOut(), labelled_set.name
    language = settings.language
    examples = list(labelled(read_pairs(labelled_set.path), settings, left_out))
    pairs = [example.comparison for example in examples]
    entails = [example.label == Label.ENTAILMENT for example in examples]
    tokens = [word for pair in pairs for side in pair.words for word in side]
    further = _further_systems(labelled_set, language)
    return Measured(
        set=labelled_set,
        pairs=len(pairs),
        left_out=left_out,
        table=language.table.id,
        unknown_tokens=sum(word not in language.table for word in tokens) / len(tokens),
        tasks=_tasks(examples, STANDARD),
        variants=_tasks(list(compress(examples, entails)), further) if further else {},
        validated=_validated(pairs, entails, language) if name in VALIDATION_SETS else None,
        auc=_auc(pairs, entails) if name in RANKED_SETS else {},
        words=measure_words(pairs, settings) if name == "en-hyperlex" else None,
    )


def _further_systems(labelled_set: LabelledSet, language: Language) -> Sequence[System]:
    measures = EVERY_MEASURE if labelled_set.in_page else ()
    if labelled_set.lang != "en" or labelled_set.kind in LIKE_RTE3:
        return measures
    bare = Language(None)
    bare.table = language.table

    def side(pair: Comparison) -> str:
        return MARGIN.side(replace(pair, settings=replace(pair.settings, language=bare)))

    return [*measures, *OTHER_METHODS, System("counts-alone", "The residual, from counts alone", side)]


def _tasks(examples: Sequence[LabelledComparison], systems: Sequence[System]) -> dict[str, TaskResult]:
    return {task.name: task for task in evaluate((score(*each, systems) for each in examples), systems)}


def _validated(pairs: Sequence[Comparison], entails: Sequence[bool], language: Language) -> Validated:
    shipped, english = Validator.of(language), Validator.of(load_language("en"))
    assert shipped and english, "every shipped language has a space and thresholds"
    scores = attribute_scores(pairs)
    own = Validator.of_texts((pair.text for pair in pairs), language)
    carried = replace(shipped, thresholds=english.thresholds.carried_to(scores, "English"))
    classified = {name: cross_validate(each, scores, entails) for name, each in CLASSIFIERS.items()}

    def says(place: int, pair: Comparison) -> dict[str, bool]:
        sides = pair.text, pair.hypothesis
        in_own_space = own(*sides).runs
        return {
            **shipped(*sides).runs,
            **other_runs(pair),
            **{name: votes[place] for name, votes in classified.items()},
            "own-lsi": in_own_space["lsi"],
            "own-vote": in_own_space["vote"],
            "carried-vote": carried(*sides).vote,
        }

    table = table_one(entails, [says(*each) for each in enumerate(pairs)], VARIANT_RUNS | OTHER_RUNS)
    return Validated(table, {name: information_gain(values, entails) for name, values in scores.items()})


def _auc(pairs: Sequence[Comparison], entails: Sequence[bool]) -> dict[str, float]:
    scores = [score_sentences(pair, RANKED_METHODS) for pair in pairs]
    return {
        METHODS[name].title: float(roc_auc_score(entails, [each[name].t_h or 0 for each in scores]))
        for name in RANKED_METHODS
    }
