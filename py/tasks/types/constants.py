"""The package's limits, defaults and names that the page needs without a call, by their names there."""

from bridge import corpus, file, file_metrics, pair_files, settings
from broadly import sides
from broadly.answer import reasons, result
from broadly.exercises import hand_ins, merging, publishing, sets
from broadly.files import labels
from broadly.methods import generality, scores, terms, vectors

CONSTANTS = {
    "SIDES": sides.SIDES,
    "OTHER": sides.OTHER,
    "RELATIONS": result.RELATIONS,
    "ONE_WAY": result.ONE_WAY,
    "WORDS_NAMED": reasons.WORDS_NAMED,
    "TERM_KINDS": terms.TERM_KINDS,
    "OWN_LANGUAGE": settings.OWN_LANGUAGE,
    "DEFAULT_ORDERING": generality.DEFAULT_ORDERING,
    "DEFAULT_WEIGHTING": vectors.DEFAULT_WEIGHTING,
    "WEIGHTS": scores.WEIGHTS,
    "MAX_CORPUS_BYTES": corpus.MAX_BYTES,
    "MAX_FILE_BYTES": pair_files.MAX_BYTES,
    "NOTES_ON_LABELS": pair_files.NOTES_ON_LABELS,
    "LABEL_MEANINGS": tuple(labels.MEANINGS),
    "VARIANTS": file.VARIANTS,
    "FIRST_CODE": file_metrics.FIRST_CODE,
    "CHOICES": sets.CHOICES,
    "GOALS": sets.GOALS,
    "SET_FORMAT": {"format": sets.FORMAT, "version": sets.VERSION},
    "MAX_QUESTIONS": sets.MAX_QUESTIONS,
    "LONGEST_TITLE": publishing.LONGEST_TITLE,
    "LONGEST_SENTENCE": publishing.LONGEST_SENTENCE,
    "HAND_IN_FORMAT": {"format": hand_ins.FORMAT, "version": hand_ins.VERSION},
    "MAX_HAND_IN_BYTES": hand_ins.MAX_BYTES,
    "MERGE_RULES": {"min_gold_accuracy": merging.MIN_GOLD_ACCURACY, "min_votes": merging.MIN_VOTES},
}
