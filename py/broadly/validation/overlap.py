"""The word overlap attributes (section 2.1). Each is the share of H that is found in T."""

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from broadly.language.numerals import Numerals
from broadly.text import Words

Overlap = Callable[[Words, Words], float]


@dataclass(frozen=True)
class Attribute:
    name: str
    title: str
    about: str
    score: Overlap


ATTRIBUTES: dict[str, Attribute] = {}


class Wording(NamedTuple):
    words: Words
    numbers: Words  # each in its one written form

    @classmethod
    def of(cls, text: str, words: Words, numerals: Numerals) -> "Wording":
        return cls(words, [number.written for number in numerals.in_digits(text)])


def _attribute(title: str, about: str) -> Callable[[Overlap], Overlap]:
    def register(score: Overlap) -> Overlap:
        name = score.__name__.replace("_", "-")
        ATTRIBUTES[name] = Attribute(name, title, about, score)
        return score

    return register


@_attribute("Unigrams", "The share of H’s words that are in T, in any order.")
def unigram(t: Words, h: Words) -> float:
    return (Counter(t) & Counter(h)).total() / len(h) if h else 0.0


@_attribute("LCS", "The share of H’s words that are in the longest common subsequence.")
def lcs(t: Words, h: Words) -> float:
    return _gains(t, h)[0].bit_count() / len(h) if h else 0.0


@_attribute("Skip-grams", "The share of H’s pairs of words that T has in the same order.")
def skip_gram(t: Words, h: Words) -> float:
    if len(h) < 2:  # no pair to look for
        return unigram(t, h)
    shared = {word: number for number, word in enumerate(set(t) & set(h))}
    return int(np.minimum(_pairs(t, shared), _pairs(h, shared)).sum()) / math.comb(len(h), 2)


def _pairs(words: Words, shared: Mapping[str, int]) -> NDArray[np.intp]:
    """For each two shared words, how often the first stands before the second."""
    numbered = np.array([shared[word] for word in words if word in shared], np.intp)
    places = np.arange(len(numbered))
    pairs = numbered[:, None] * len(shared) + numbered
    return np.bincount(pairs[places[:, None] < places], minlength=len(shared) ** 2)


@_attribute("Numbers", "Whether H has numbers, and T has them all.")
def numbers(t: Words, h: Words) -> float:
    # A span or a date also gives each of its parts, but not their other orders.
    parts = (part for number in t for part in re.split(r"(?<=\d)[-/:]", number))
    return float(bool(h) and set(h) <= {*t, *parts})


def overlaps(t: Wording, h: Wording) -> dict[str, float]:
    return {
        name: each.score(t.numbers, h.numbers) if each.score is numbers else each.score(t.words, h.words)
        for name, each in ATTRIBUTES.items()
    }


def common_subsequence(t: Words, h: Words) -> list[tuple[int, int]]:
    """One longest common subsequence, as each word's place in T and its place in H."""
    shared = set(t) & set(h)
    in_t, in_h = ([place for place, word in enumerate(side) if word in shared] for side in (t, h))
    t, h = [t[place] for place in in_t], [h[place] for place in in_h]
    gains = _gains(t, h)

    def longest(i: int, j: int) -> int:
        return (gains[i] & ((1 << len(h) - j) - 1)).bit_count()

    places: list[tuple[int, int]] = []
    i = j = 0
    while longest(i, j):
        if t[i] == h[j]:
            places.append((in_t[i], in_h[j]))
            i, j = i + 1, j + 1
        elif longest(i + 1, j) >= longest(i, j + 1):
            i += 1
        else:
            j += 1
    return places


def _gains(t: Words, h: Words) -> list[int]:
    """The usual table of lengths, each row as the bits of one integer, so that one sum fills it.

    Row i is for t[i:]. Its bit k is set if the length grows when H's last k words become its last k + 1.
    """
    matches: dict[str, int] = {}
    for bit, word in enumerate(reversed(h)):
        matches[word] = matches.get(word, 0) | 1 << bit
    rows = [0]
    for word in reversed(t):
        # In each run of bits up to a gain, the gain moves down to the first match.
        candidates = rows[-1] | matches.get(word, 0)
        rows.append(candidates & ~(candidates - (rows[-1] << 1 | 1)))
    return rows[::-1]
