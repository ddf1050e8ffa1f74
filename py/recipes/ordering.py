"""An order of documents that puts similar ones together, so that the gaps in postings are small.

It is recursive graph bisection (Dhulipala et al. 2016), with all the parts of one depth split at once;
then each part is turned to face the neighbour that it shares more with. A gap costs its logarithm.
Costs are whole numbers, so that every machine finds the same order.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from broadly.tables.postings import Documents

Integers = NDArray[np.int64]
BIT = 256  # in the unit of costs
ROUNDS = 60
COOLING = BIT // 8  # each round holds a document this much more firmly in its half, or pairs swap for ever


def new_numbers(rows: list[Documents], count: int) -> Integers:
    """A new number for each of `count` documents, given those that hold each term."""
    terms = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    documents = np.concatenate(rows)
    numbers = _bisected(terms, documents, count)
    for depth in [*range(1, count.bit_length() - 1)] * 2:
        for parity in (0, 1):  # a part turns only while its neighbours keep still
            numbers = _turned(terms, numbers[documents], _parts(count, depth), parity)[numbers]
    return numbers


def _parts(count: int, depth: int) -> Integers:
    """For each number, which of the 2 ** depth equal parts it is in."""
    return (np.arange(count) << depth) // count


def _bisected(terms: Integers, documents: Documents, count: int) -> Integers:
    numbers = np.arange(count)
    for depth in range(count.bit_length() - 1):
        # A term counts as a different one in each part, and pulls nothing where it occurs once.
        halves = _parts(count, depth)[numbers[documents]] & 1
        _, terms, sizes = np.unique(terms << 1 | halves, return_inverse=True, return_counts=True)
        shared = (sizes > 1)[terms]
        terms, documents = (np.cumsum(sizes > 1) - 1)[terms[shared]], documents[shared]
        cells = np.ones(len(terms), np.int32), (documents, terms.astype(np.int32))
        numbers = _halved(csr_array(cells, (count, len(sizes[sizes > 1]))), numbers, depth)
    return numbers


def _halved(holds: csr_array, numbers: Integers, depth: int) -> Integers:
    """Sort each part's documents by how much cheaper they are in its right half, again and again."""
    count = len(numbers)
    part, sides = _parts(count, depth)[numbers], (_parts(count, depth + 1) & 1).astype(np.int32)
    totals = holds.T @ np.ones(count, np.int32)
    # f documents of n cost f log(n / (f + 1)), so this is what the fth of them saves.
    f = np.arange(totals.max(initial=0) + 2)
    saving = np.rint(BIT * np.diff(f * np.log2(f + 1), prepend=0)).astype(np.int32)
    for firmness in range(0, ROUNDS * COOLING, COOLING):
        is_right = sides[numbers]
        right = holds.T @ is_right
        left = totals - right
        pull = np.where(
            is_right,
            holds @ (saving[right] - saving[left + 1]) + firmness,
            holds @ (saving[right + 1] - saving[left]) - firmness,
        )
        pull = (pull - pull.min()).astype(np.int64)
        order = np.argsort((part * (pull.max() + 1) + pull) * count + numbers)
        numbers = np.empty_like(numbers)
        numbers[order] = np.arange(count)
    return numbers


def _turned(terms: Integers, numbers: Integers, part: Integers, parity: int) -> Integers:
    """Where each number goes when every second part is reversed if that shortens the gaps across its ends."""
    unmoved = np.arange(len(part))
    mirrored = np.searchsorted(part, part) + np.searchsorted(part, part, "right") - 1 - unmoved
    cost = np.rint(BIT * np.log2(np.maximum(unmoved, 1)))
    numbers = np.sort(terms << 32 | numbers).astype(np.int32)
    # A run is the postings of one term in one part.
    same_term = np.diff(terms, append=-1) == 0
    ends = np.flatnonzero(~same_term | (np.diff(part[numbers], append=-1) != 0))
    first, last = numbers[np.append(0, ends[:-1] + 1)], numbers[ends]
    runs = np.flatnonzero(same_term[ends])
    before, after = last[runs], first[runs + 1]
    now = cost[after - before]
    gain = np.bincount(part[before], now - cost[after - mirrored[first[runs]]], len(part))
    gain += np.bincount(part[after], now - cost[mirrored[last[runs + 1]] - before], len(part))
    return np.where((gain[part] > 0) & (part % 2 == parity), mirrored, unmoved)
