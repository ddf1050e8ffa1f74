"""Runs the encoder on many pairs: those of one length together, and a group on each core."""

import sys
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

import numpy as np

from broadly.answer.encoder import encode
from broadly.answer.pairing import Input
from broadly.answer.shipped import shipped_model
from broadly.language.dictionary import Dictionary
from broadly.tables.weights import Singles

GROUP_TOKENS = 512  # enough to pay for fetching the weights, and few enough to stay in the cache

Item = TypeVar("Item")


def costs_of_alike(inputs: Sequence[Input], dictionary: Dictionary) -> Generator[None, None, Singles]:
    """For inputs of one length."""
    model = shipped_model()
    return encode(np.stack([model.embed(each, dictionary) for each in inputs]), model.encoder)


def costs_of_all(inputs: Sequence[Input], dictionary: Dictionary) -> list[Singles]:
    by_length = defaultdict[int, list[int]](list)
    for number, each in enumerate(inputs):
        by_length[len(each.owners)].append(number)
    groups = [
        group
        for length, numbers in sorted(by_length.items(), reverse=True)
        for group in np.array_split(numbers, -(-length * len(numbers) // GROUP_TOKENS))
    ]
    results = _on_all_cores(
        lambda group: finished(costs_of_alike([inputs[n] for n in group], dictionary)), groups
    )
    found = {n: nats for each in zip(groups, results, strict=True) for n, nats in zip(*each, strict=True)}
    return [found[number] for number in range(len(inputs))]


def finished(steps: Generator[None, None, Item]) -> Item:
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: Item = done.value
            return result


def _on_all_cores(work: Callable[[np.ndarray], Singles], groups: Sequence[np.ndarray]) -> list[Singles]:
    """With the threads that BLAS was given, which it would use for the products alone."""
    if len(groups) < 2 or sys.platform == "emscripten":
        return list(map(work, groups))
    from concurrent.futures import ThreadPoolExecutor

    from threadpoolctl import threadpool_limits

    with (
        threadpool_limits(1, "blas") as limits,
        ThreadPoolExecutor(limits.get_original_num_threads()["blas"]) as pool,
    ):
        return list(pool.map(work, groups))
