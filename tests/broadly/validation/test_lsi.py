import math

import numpy as np
import pytest

from broadly.text import words
from broadly.validation.lsi import Space
from broadly.validation.svd import SparseMatrix, truncated_svd


def test_the_truncated_svd_agrees_with_the_full_one():
    random = np.random.default_rng(1)
    dense = random.random((60, 80)) * (random.random((60, 80)) < 0.2) * 0.8 ** np.arange(80)
    rows, columns = dense.nonzero()
    vectors, values = truncated_svd(SparseMatrix(rows, columns, dense[rows, columns], 60), rank=4)
    full = np.linalg.svd(dense)
    assert values == pytest.approx(full.S[:4])
    assert abs(vectors.T @ full.U[:, :4]) == pytest.approx(np.eye(4), abs=1e-6)


def test_lsi_joins_words_that_keep_the_same_company_but_never_meet():
    space = Space.of_sentences(map(words, ["car engine", "vehicle engine", "apple pie"]), rank=2)
    assert space.cosine(["car"], ["vehicle"]) == pytest.approx(1)
    assert space.cosine(["car"], ["apple"]) == pytest.approx(0, abs=1e-9)
    assert space.cosine(["car"], ["vehicle", "apple"]) == pytest.approx(math.sqrt(1 / 2), abs=1e-3)


def test_words_outside_the_space_match_only_themselves():
    space = Space.of_sentences([["car", "engine"]])
    assert (space.cosine(["ann"], ["ann"]), space.cosine(["ann"], ["bob"]), space.cosine([], ["car"])) == (
        1,
        0,
        0,
    )
