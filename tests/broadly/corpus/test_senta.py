from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from broadly.corpus.numbering import number_words
from broadly.corpus.senta import find_units


def brute_force_units(phrases, min_frequency):
    """SENTA straight from its definition, in exact fractions."""

    def from_zero(gram):
        return tuple((offset - gram[0][0], word) for offset, word in gram)

    def parts(gram):
        return [from_zero(gram[:i] + gram[i + 1 :]) for i in range(len(gram))]

    frequency = Counter()
    for phrase in phrases:
        for start in range(len(phrase)):
            first, *rest = enumerate(phrase[start : start + 7])
            frequency.update((first, *others) for n in range(7) for others in combinations(rest, n))
    size = sum(map(len, phrases))
    glue = {
        gram: Fraction(count, size)
        * count
        / Fraction(sum(frequency[part] for part in parts(gram)), len(gram))
        for gram, count in frequency.items()
        if len(gram) > 1
    }
    beaten = {part for gram in glue if len(gram) > 2 for part in parts(gram) if glue[gram] >= glue[part]}
    beaten |= {
        gram for gram in glue if len(gram) > 2 and any(glue[part] > glue[gram] for part in parts(gram))
    }
    return {
        " ".join(dict(gram).get(i, "_") for i in range(gram[-1][0] + 1)): float(glue[gram])
        for gram in glue.keys() - beaten
        if frequency[gram] >= min_frequency
    }


phrases = st.lists(st.lists(st.sampled_from("abcde"), min_size=1, max_size=10), min_size=1, max_size=8)


@given(phrases, st.integers(1, 3))
@example([list("abcabcabcabc"), list("abd"), list("aec")], 2)
def test_units_match_brute_force(phrases, min_frequency):
    corpus = number_words([", ".join(" ".join(phrase) for phrase in phrases)])
    found = {unit.text: unit.mutual_expectation for unit in find_units(corpus, min_frequency, gapped=True)}
    assert found == pytest.approx(brute_force_units(phrases, min_frequency))
    assert {unit.text for unit in find_units(corpus, min_frequency)} == {
        unit for unit in found if "_" not in unit
    }


def test_words_are_told_apart_in_a_vocabulary_of_over_16_bits():
    first = ", ".join(map(str, range(1 << 16)))  # "x" then has the low bits of "0"
    corpus = number_words([first, first, *["x y", "0 y"] * 3])
    assert {(unit.text, unit.frequency) for unit in find_units(corpus, 2)} == {("x y", 3), ("0 y", 3)}


def test_a_unit_counted_by_hand():
    corpus = number_words(["in new york", "new york sleeps", "new york wakes", "new shoes"])
    (unit,) = find_units(corpus, 2)
    # 11 tokens; f(new york) = 3, f(new) = 4, f(york) = 3.
    assert (unit.text, unit.frequency) == ("new york", 3)
    assert unit.mutual_expectation == pytest.approx(3 / 11 * 3 / 3.5)
