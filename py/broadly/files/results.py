"""A file's pairs with their results: one for each row, whether or not it could be scored."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from broadly.comparison import Comparison, Settings
from broadly.errors import InputError
from broadly.files.labels import allows
from broadly.files.reader import Pair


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

    @property
    def agrees_with_label(self) -> bool | None:
        """Whether the answer is one that the labels allow. None without a label or an answer."""
        if not self.comparison or not self.pair.label:
            return None
        return allows(self.pair.label, self.pair.reverse, self.comparison.answer.relation)

    def to_json(self) -> dict[str, Any]:
        pair = self.pair
        row = {"id": pair.id, "line": pair.line, "text": pair.text, "hypothesis": pair.hypothesis}
        labels = {"label": pair.label, "reverse": pair.reverse} if pair.label else {}
        outcome = self.comparison.to_json(pairs=False) if self.comparison else {"error": self.error}
        return row | labels | outcome

    def summary(self) -> Summary:
        pair = self.pair
        row = Summary(pair.id, pair.line, pair.text, pair.hypothesis, pair.label, pair.reverse, self.error)
        if self.comparison is None:
            return row
        answer, aiss = self.comparison.answer, self.comparison.aiss
        return row._replace(
            answer=answer.relation,
            certainty=answer.certainty,
            margin=answer.margin,
            aiss_more_general=aiss.more_general if aiss else None,
            aiss_t_h=aiss.t_h if aiss else None,
            aiss_h_t=aiss.h_t if aiss else None,
            signature=self.comparison.signature,
        )
