"""The word overlap attributes (section 2.1). Each is the share of H that is found in T."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from broadly.language.numerals import Numerals

Words = Sequence[str]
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
    return len(common_subsequence(t, h)) / len(h) if h else 0.0


@_attribute("Skip-grams", "The share of H’s pairs of words that T has in the same order.")
def skip_gram(t: Words, h: Words) -> float:
    if len(h) < 2:  # no pair to look for
        return unigram(t, h)
    shared = set(t) & set(h)
    t_pairs, h_pairs = (Counter(combinations(filter(shared.__contains__, side), 2)) for side in (t, h))
    return (t_pairs & h_pairs).total() / math.comb(len(h), 2)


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
    # longest[i][j] is the length for what is left from in_t[i] and in_h[j] on.
    longest = [[0] * (len(in_h) + 1) for _ in range(len(in_t) + 1)]
    for i in reversed(range(len(in_t))):
        word, row, below = t[in_t[i]], longest[i], longest[i + 1]
        for j in reversed(range(len(in_h))):
            row[j] = below[j + 1] + 1 if word == h[in_h[j]] else max(below[j], row[j + 1])
    places: list[tuple[int, int]] = []
    i = j = 0
    while longest[i][j]:
        if t[in_t[i]] == h[in_h[j]]:
            places.append((in_t[i], in_h[j]))
            i, j = i + 1, j + 1
        elif longest[i + 1][j] >= longest[i][j + 1]:
            i += 1
        else:
            j += 1
    return places
