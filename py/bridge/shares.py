"""AISs's shares, as the page draws them."""

from collections.abc import Sequence
from typing import TypedDict

from bridge.printing import Subtraction, subtraction
from broadly.comparison import Comparison
from broadly.methods.aiss import Aiss, AissVerdict
from broadly.methods.shares import Decisive, TermShare, decisive, difference, shares_of
from broadly.plain import Plain, plain
from broadly.sides import BySide

Off = BySide[list[str]]
"""The terms of each side that are switched off."""


class ListedTerms(TypedDict):
    terms: list[Plain[TermShare]]  # the weightiest, in the sentence's order
    known: int
    counted: int
    off: list[str]


class PrintedVerdict(AissVerdict):
    difference: float
    printed: Subtraction


class ShareFigures(TypedDict):
    t: ListedTerms
    h: ListedTerms
    shares: list[list[float | None]]  # a row for each of T's terms; None for a pair that does not count
    pairs: int  # how many the average is over
    pull: BySide[float]
    whole: PrintedVerdict
    now: PrintedVerdict | None  # without the terms that are off; None when a side has none left
    decisive: Plain[Decisive] | None
    unknown: BySide[list[str]]


def figures(comparison: Comparison, off: Off, most: int) -> ShareFigures | None:
    """At most `most` terms a side are listed, the weightiest; the totals and the verdict count them all."""
    whole = comparison.aiss
    if whole is None:
        return None
    shares = shares_of(whole, off["t"], off["h"], most)
    deciding = shares.now and decisive(shares.now)
    return {
        "t": _side(whole.t_terms, shares.t, off["t"]),
        "h": _side(whole.h_terms, shares.h, off["h"]),
        "shares": shares.grid,
        "pairs": shares.now.t_given_h.size if shares.now else 1,
        "pull": {"t": shares.pull_t, "h": shares.pull_h},
        "whole": _verdict(whole),
        "now": _verdict(shares.now) if shares.now else None,
        "decisive": plain(deciding) if deciding else None,
        "unknown": comparison.unknown,
    }


def _side(terms: Sequence[str], listed: list[TermShare], off: list[str]) -> ListedTerms:
    left_out = [term for term in terms if term in off]
    return {
        "terms": [plain(each) for each in listed],
        "known": len(terms),
        "counted": len(terms) - len(left_out),
        "off": left_out,
    }


def _verdict(aiss: Aiss) -> PrintedVerdict:
    printed = subtraction(aiss.h_t, aiss.t_h)
    return {**aiss.verdict, "difference": difference(aiss), "printed": printed}
