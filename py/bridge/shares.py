"""AISs's shares, as the page draws them."""

from collections.abc import Sequence
from typing import Any, TypedDict

from bridge.printing import subtraction
from broadly.comparison import Comparison
from broadly.methods.aiss import Aiss
from broadly.methods.shares import TermShare, decisive, difference, shares_of

Json = dict[str, Any]


class Off(TypedDict):
    """The terms of each side that are switched off."""

    t: list[str]
    h: list[str]


def figures(comparison: Comparison, off: Off, most: int) -> Json | None:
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
        "pull": {"t": shares.pull_t, "h": shares.pull_h},
        "whole": _verdict(whole),
        "now": shares.now and _verdict(shares.now),
        "decisive": deciding and deciding._asdict(),
        "unknown": comparison.unknown,
    }


def _side(terms: Sequence[str], listed: list[TermShare], off: list[str]) -> Json:
    left_out = [term for term in terms if term in off]
    return {
        "terms": [each._asdict() for each in listed],
        "known": len(terms),
        "counted": len(terms) - len(left_out),
        "off": left_out,
    }


def _verdict(aiss: Aiss) -> Json:
    printed = subtraction(aiss.h_t, aiss.t_h)
    return {**aiss.to_json(pairs=False), "difference": difference(aiss), "printed": printed}
