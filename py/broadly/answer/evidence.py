"""The working of the method, as spans of the user's own text."""

from broadly.answer.alignment import Facing
from broadly.answer.conflicts import Found
from broadly.answer.residual import owed, residual
from broadly.answer.result import Conflict, Evidence, Side, Span
from broadly.answer.sentence import Word
from broadly.answer.supply import Charges


def explain(side: Facing, charged: Charges) -> Side:
    words = [
        Evidence(
            side.text[word.start : word.end],
            word.start,
            word.end,
            charge.bits,
            charge.left_over,
            charge.reason,
            _span(side.other, charge.supplier),
            _span(side, charge.reversed_by),
            charge.counts_for,
        )
        for word in side.words
        if (charge := charged.get(word))
    ]
    return Side(residual(owed(side, charged)), words)


def locate(in_t: list[Found], in_h: list[Found], t: Facing, h: Facing) -> list[Conflict]:
    """The conflicts that either side found, each once."""
    conflicts = [Conflict(kind, _span(t, mine), _span(h, theirs)) for kind, mine, theirs, _ in in_t]
    conflicts += [Conflict(kind, _span(t, theirs), _span(h, mine)) for kind, mine, theirs, _ in in_h]
    return list(dict.fromkeys(conflicts))


def _span(side: Facing, word: Word | None) -> Span | None:
    return Span(side.text[word.start : word.end], word.start, word.end) if word else None
