"""A file's pairs with their results: one for each row, whether or not it could be scored."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple, Self

from broadly.comparison import Comparison, Settings, in_blocks
from broadly.errors import InputError
from broadly.files.grid import fold
from broadly.files.names import FOLDED_NAMES
from broadly.files.others import renamed
from broadly.files.reader import Pair
from broadly.files.spreadsheet import csv_header, csv_line
from broadly.methods.aiss import more_general


class Summary(NamedTuple):
    """A result as one row of a table. The names are the header of the CSV, which reads back as pairs."""

    id: str
    line: int
    text: str
    hypothesis: str
    label: str | None
    reverse: str | None
    error: str | None
    answer: str | None = None
    certainty: str | None = None
    margin: float | None = None
    aiss_more_general: str | None = None
    aiss_t_h: float | None = None
    aiss_h_t: float | None = None
    signature: str | None = None

    @classmethod
    def of(cls, pair: Pair, error: str | None) -> Self:
        return cls(pair.id, pair.line, pair.text, pair.hypothesis, pair.label, pair.reverse, error)

    def with_aiss(self, scores: Sequence[float] | None, signature: str) -> Self:
        if scores is None:
            return self._replace(signature=signature)
        t_h, h_t = scores
        return self._replace(
            aiss_more_general=more_general(t_h, h_t), aiss_t_h=t_h, aiss_h_t=h_t, signature=signature
        )


@dataclass(frozen=True)
class Result:
    pair: Pair
    comparison: Comparison | None
    error: str | None

    @classmethod
    def of(cls, pair: Pair, settings: Settings) -> Self:
        if pair.error:
            return cls(pair, None, pair.error)
        try:
            return cls(pair, Comparison(pair.text, pair.hypothesis, settings), None)
        except InputError as error:
            return cls(pair, None, str(error))

    def to_json(self, *, only_aiss: bool = False) -> dict[str, Any]:
        pair, comparison = self.pair, self.comparison
        row = {"id": pair.id, "line": pair.line, "text": pair.text, "hypothesis": pair.hypothesis}
        labels = {"label": pair.label, "reverse": pair.reverse} if pair.label else {}
        others = {"columns": pair.others} if pair.others else {}
        outcome = (
            comparison.to_json(pairs=False, only_aiss=only_aiss) if comparison else {"error": self.error}
        )
        return row | labels | others | outcome

    def summary(self, *, only_aiss: bool = False) -> Summary:
        row = Summary.of(self.pair, self.error)
        if self.comparison is None:
            return row
        if not only_aiss:
            answer = self.comparison.answer
            row = row._replace(answer=answer.relation, certainty=answer.certainty, margin=answer.margin)
        aiss = self.comparison.aiss
        return row.with_aiss((aiss.t_h, aiss.h_t) if aiss else None, self.comparison.signature)


def results_of(pairs: Iterable[Pair], settings: Settings) -> Iterator[Result]:
    """In order, and scored a block at a time."""
    return chain.from_iterable(result_blocks(pairs, settings))


def result_blocks(
    pairs: Iterable[Pair], settings: Settings, work: int | None = None
) -> Iterator[list[Result]]:
    return in_blocks((Result.of(pair, settings) for pair in pairs), lambda result: result.comparison, work)


def results_header(others: Sequence[str]) -> str:
    """The file's other columns come last, under names that are not taken for ours when it is read back."""
    labels = FOLDED_NAMES["label"]
    reserved = {*map(fold, Summary._fields), *labels[: labels.index("label")]}
    return csv_header([*Summary._fields, *renamed(others, reserved)])


def results_line(summary: Summary, pair: Pair, others: Sequence[str]) -> str:
    return csv_line([*summary, *map(pair.others.get, others)])
