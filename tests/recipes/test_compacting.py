import random

import numpy as np
import pytest

from broadly import Table
from broadly.corpus.indexing import build_table
from broadly.tables import postings
from recipes.compacting import compact
from recipes.ordering import new_numbers


@pytest.mark.parametrize("joint", [" ", ", "], ids=["with units", "without"])
def test_a_compact_table_has_the_same_counts(monkeypatch, joint):
    monkeypatch.setattr(postings, "BLOCK_POSTINGS", 50)
    chance, phrases = random.Random(1), [f"w{n}{joint}w{n // 2}" for n in range(60)]
    documents = (chance.choices(phrases, [1 / n**2 for n in range(1, 61)], k=3) for _ in range(1500))
    table = Table.from_bytes(build_table(map(", ".join, documents)))
    small = Table.from_bytes(compact(table))
    assert bool(table.about["units"]) == (joint == " ")
    assert (small.terms, small.about) == (table.terms, table.about)
    expected = table.counts(table.terms, table.terms).xy
    assert np.array_equal(small.counts(table.terms, table.terms).xy, expected)
    assert np.array_equal(np.hstack([each.xy for each in small.counts_with_all(table.terms)]), expected)


def test_documents_on_one_topic_come_together():
    chance = np.random.default_rng(0)
    topic = chance.permutation(512) % 4
    rows = [np.flatnonzero((topic == term % 4) & (chance.random(512) < 0.5)) for term in range(80)]
    numbers = new_numbers([row.astype(np.int32) for row in rows], 512)
    assert sorted(numbers) == list(range(512))
    assert np.count_nonzero(np.diff(topic[np.argsort(numbers)])) < 12  # shuffled, it changes 384 times
