"""The base's own opinion of public pairs. Learning it again keeps tuning from wearing it away."""

from collections.abc import Sequence

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from recipes.model.base import NAME, REVISION
from recipes.model.pairs import ALLOWED, Pair

BATCH = 48
SOFTNESS = 1.5  # the base is surer than it is right
SAY = 0.8  # the base's share of a label, against that of the people who gave it


def with_doubts(pairs: Sequence[Pair]) -> list[Pair]:
    tokenizer = AutoTokenizer.from_pretrained(NAME, revision=REVISION)
    model = AutoModelForSequenceClassification.from_pretrained(NAME, revision=REVISION).eval().bfloat16()
    labels = [ALLOWED[label] for label in model.config.id2label.values()]
    pairs, found = sorted(pairs, key=lambda pair: len(pair.text + pair.hypothesis)), []
    for first in range(0, len(pairs), BATCH):
        batch = pairs[first : first + BATCH]
        with torch.inference_mode():
            logits = model(
                **tokenizer([pair[1:3] for pair in batch], padding=True, return_tensors="pt")
            ).logits
        for pair, shares in zip(batch, (SAY * (logits.float() / SOFTNESS).softmax(1)).tolist(), strict=True):
            doubts = (each for each in zip(labels, shares, strict=True) if pair.allowed not in each[0])
            found.append(pair._replace(doubts=tuple(doubts)))
    return found
