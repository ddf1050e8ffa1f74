"""AISs's verdict taken apart: each pair's share of it, each term's, and the term that decides it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from broadly.methods.aiss import Aiss, more_general
from broadly.sides import Side
from broadly.tables.counts import Floats


class TermShare(NamedTuple):
    term: str
    on: bool
    total: float


class Decisive(NamedTuple):
    side: Side
    term: str


class Shares(NamedTuple):
    """Only the weightiest terms of each side are listed; the totals and the pulls count them all."""

    now: Aiss | None  # the verdict of the terms that are on
    t: list[TermShare]
    h: list[TermShare]
    grid: list[list[float | None]]  # of the listed terms; None for a pair that does not count
    pull_t: float  # all the shares that speak for T, which are negative
    pull_h: float


def shares_of(whole: Aiss, off_t: Collection[str], off_h: Collection[str], most: int) -> Shares:
    """The shares with some terms switched off, listing at most `most` terms a side."""
    now = whole.without(off_t, off_h)
    on_t, on_h = _on(whole.t_terms, off_t), _on(whole.h_terms, off_h)
    shares = np.zeros(whole.shares.shape)
    if now:
        shares[np.ix_(on_t, on_h)] = now.shares
    # Weighed with every term on, so that the list stays still while terms are switched.
    weights = np.abs(whole.shares)
    rows, columns = _weightiest(weights.sum(axis=1), most), _weightiest(weights.sum(axis=0), most)
    totals_t, totals_h = shares.sum(axis=1), shares.sum(axis=0)
    t = [TermShare(whole.t_terms[i], on_t[i], totals_t.item(i)) for i in rows]
    h = [TermShare(whole.h_terms[j], on_h[j], totals_h.item(j)) for j in columns]
    grid = [
        [share if x.on and y.on and x.term != y.term else None for y, share in zip(h, line, strict=True)]
        for x, line in zip(t, shares[np.ix_(rows, columns)].tolist(), strict=True)
    ]
    return Shares(now, t, h, grid, float(shares[shares < 0].sum()), float(shares[shares > 0].sum()))


def difference(aiss: Aiss) -> float:
    """What the shares add up to; 0 for a tie, where only rounding is left."""
    return 0 if aiss.more_general == "tie" else aiss.h_t - aiss.t_h


def decisive(aiss: Aiss) -> Decisive | None:
    """The term that does most for the verdict, if the other side would win without it."""
    towards = {"h": 1, "t": -1, "tie": 0}[aiss.more_general]
    terms = [*(Decisive("t", term) for term in aiss.t_terms), *(Decisive("h", term) for term in aiss.h_terms)]
    totals = towards * np.concatenate([aiss.shares.sum(axis=1), aiss.shares.sum(axis=0)])
    support, term = max(zip(totals.tolist(), terms, strict=True))
    verdict_without = more_general(aiss.t_h, aiss.h_t - towards * support)
    return None if verdict_without in ("tie", aiss.more_general) else term


def _on(terms: Sequence[str], off: Collection[str]) -> list[bool]:
    return [term not in off for term in terms]


def _weightiest(weights: Floats, most: int) -> list[int]:
    return sorted(np.argsort(-weights, kind="stable")[:most].tolist())
