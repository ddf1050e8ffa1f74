"""A file's own columns in an evaluation: predictions as a system, and categories as slices."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from broadly.errors import InputError
from broadly.evaluation.systems import BUILT_IN_NAMES, RELATION_OF_SIDE
from broadly.files import Pair, PairFile
from broadly.files.labels import MEANINGS
from broadly.files.notes import quoted
from broadly.files.reader import MAX_SPELLINGS

MISSING = "missing"  # the verdict of an empty cell, which is wrong in every task
MAX_SLICES = 1_000
EMPTY_SLICE = "(empty)"


@dataclass(frozen=True)
class Predictions:
    """A column of another system's verdicts, spelled as labels are, or as the sides h, t and tie."""

    title: str
    meanings: Mapping[str, str | None]  # by spelling; None where the user must say
    baseline: bool = False

    @classmethod
    def of(cls, file: PairFile, column: str, chosen: Mapping[str, str] | None = None) -> Self:
        title = file.other_column(column)
        spellings = _values((pair for pair in file if not pair.error), title, MAX_SPELLINGS)
        if spellings is None:
            raise InputError(
                f"The column {quoted(title)} has over {MAX_SPELLINGS} different values, so it holds no "
                "predictions. Turn scores into labels first."
            )
        meanings = file.interpret(spellings - {""}, title, chosen or {})
        if not meanings:
            raise InputError(f"The column {quoted(title)} is empty.")
        return cls(title, {each: meanings[each] or RELATION_OF_SIDE.get(each.lower()) for each in meanings})

    @property
    def name(self) -> str:
        taken = self.title.casefold().partition(":")[0] in {*BUILT_IN_NAMES, "column"}
        return f"column:{self.title}" if taken else self.title

    @property
    def unknown(self) -> list[str]:
        return [spelling for spelling, meaning in self.meanings.items() if meaning is None]

    def require_meanings(self) -> Self:
        if unknown := self.unknown:
            raise InputError(
                f"The column {quoted(self.title)} has predictions that are not understood: "
                f"{', '.join(map(quoted, unknown[:5]))}. Say what each means, as in "
                f"--label {unknown[0][:40] + '=entailment'!r}. The meanings are: {', '.join(MEANINGS)}."
            )
        return self

    def verdict(self, pair: Pair) -> str:
        meaning = self.meanings.get(pair.other(self.title))
        return MISSING if meaning is None or meaning == "unlabelled" else meaning


def slicing_column(file: PairFile, column: str) -> str:
    title = file.other_column(column)
    if not has_few_values(file, title, MAX_SLICES):
        raise InputError(f"The column {quoted(title)} has over {MAX_SLICES:,} values: too many to slice by.")
    return title


def has_few_values(pairs: Iterable[Pair], title: str, limit: int) -> bool:
    return _values(pairs, title, limit) is not None


def slices_of(values: Sequence[str]) -> dict[str, list[int]]:
    """The places of each value, with the commonest value first."""
    places: dict[str, list[int]] = {}
    for place, value in enumerate(values):
        places.setdefault(value or EMPTY_SLICE, []).append(place)
    return dict(sorted(places.items(), key=lambda each: -len(each[1])))


def _values(pairs: Iterable[Pair], title: str, limit: int) -> set[str] | None:
    values = set()
    for pair in pairs:
        values.add(pair.other(title))
        if len(values) > limit:
            return None
    return values
