"""A file's rows as comparisons, and an account of the rows that are left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from broadly.comparison import Comparison, Settings, in_blocks
from broadly.errors import InputError
from broadly.files import Label, Pair, PairFile
from broadly.files.results import Result, results_of
from broadly.validation.overlap import Wording, overlaps

ERRORS_KEPT = 5


class LabelledComparison(NamedTuple):
    comparison: Comparison
    label: Label
    reverse: Label | None


@dataclass
class LeftOut:
    unlabelled: int = 0
    failed: int = 0
    first_errors: list[str] = field(default_factory=list)


def comparisons(file: PairFile, settings: Settings) -> Iterator[Comparison]:
    """Every row that can be scored, with a label or without."""
    return filter(None, (result.comparison for result in results_of(file, settings)))


def labelled(file: PairFile, settings: Settings, left_out: LeftOut) -> Iterator[LabelledComparison]:
    return (example for _, example in labelled_rows(file, settings, left_out))


def labelled_rows(
    file: PairFile, settings: Settings, left_out: LeftOut
) -> Iterator[tuple[Pair, LabelledComparison]]:
    """Every row that has a label and can be scored. The rest are counted in `left_out`."""
    file.require_labels()

    def examples() -> Iterator[tuple[Pair, LabelledComparison]]:
        for pair in file:
            result = Result.of(pair, settings)
            if result.comparison is None:
                left_out.failed += 1
                if left_out.failed <= ERRORS_KEPT:
                    left_out.first_errors.append(f"Line {pair.line}: {result.error}")
            elif pair.label is None:
                left_out.unlabelled += 1
            else:
                yield pair, LabelledComparison(result.comparison, pair.label, pair.reverse)

    for block in in_blocks(examples(), lambda row: row[1].comparison):
        yield from block
    if left_out.failed + left_out.unlabelled == len(file):
        raise InputError(
            f"No labelled row of {file.name} can be scored. {' '.join(left_out.first_errors[:1])}"
        )


def attribute_scores(pairs: Sequence[Comparison]) -> dict[str, list[float]]:
    """Each overlap attribute's score on every pair, and LSI's if the pairs have a space."""
    rows = [pair.validation.scores if pair.validation else _overlaps(pair) for pair in pairs]
    return {name: [row[name] for row in rows] for name in rows[0]}


def _overlaps(pair: Comparison) -> dict[str, float]:
    (t, h), numerals = pair.words, pair.settings.language.grammar.numerals
    return overlaps(Wording.of(pair.text, t, numerals), Wording.of(pair.hypothesis, h, numerals))
