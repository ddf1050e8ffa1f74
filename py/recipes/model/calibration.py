"""Finds the temperature at which the model's probabilities are as often right as they say."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch

from recipes.model.batches import Batcher, grouped
from recipes.model.course import own_pairs
from recipes.model.network import Network
from recipes.model.pairs import ALLOWED, Pair
from recipes.model.training import BATCH_TOKENS, costs, log_probabilities

# The project's own pairs are easier than those that people wrote, so both have a say.
SETS = ("visitors", "sick", "mnli", "xnli", "rte3", "assin")
FROM_EACH = 150
TEMPERATURES = torch.arange(0.8, 3, 0.05)
BACKWARDS = {"entailment": "BE", "neutral": "FN", "contradiction": "C", "non-entailment": "FCN"}


def temperature(network: Network, batcher: Batcher, codes: Sequence[str], tune: Path) -> float:
    chance = random.Random(0)
    pairs = [pair for code in codes for group in own_pairs(code)[1] for pair in group.pairs]
    for path in (tune / f"{code}-{name}.tsv" for code in codes for name in SETS):
        found = _labelled(path) if path.exists() else []
        pairs += chance.sample(found, min(FROM_EACH, len(found)))
    examples = [batcher.example(pair) for pair in pairs]
    likelihood = torch.zeros(len(TEMPERATURES))
    for group in grouped(examples, BATCH_TOKENS, chance):
        batch = batcher.batch([examples[number] for number in group])
        with torch.no_grad():
            tempered = log_probabilities(costs(network, batch), batch) / TEMPERATURES[:, None, None]
        likelihood += tempered.log_softmax(2).masked_fill(~batch.allowed[:, 0], -1e4).logsumexp(2).sum(1)
    return round(float(TEMPERATURES[likelihood.argmax()]), 2)


def _labelled(path: Path) -> list[Pair]:
    pairs = []
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        _, text, hypothesis, label, reverse = line.split("\t")
        allowed = ALLOWED[label]
        both_ways = "".join(letter for letter in allowed if letter in BACKWARDS.get(reverse, allowed))
        pairs.append(Pair(path.name[:2], text, hypothesis, both_ways or allowed))
    return pairs
