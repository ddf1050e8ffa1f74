"""Prints the seconds that the base model takes in PyTorch, over both directions of its input's pairs."""

import json
import sys
import time

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from recipes.model.base import NAME, REVISION

BATCH = 32

if __name__ == "__main__":
    tokenizer = AutoTokenizer.from_pretrained(NAME, revision=REVISION)
    model = AutoModelForSequenceClassification.from_pretrained(NAME, revision=REVISION).eval()
    both_ways = [way for t, h in json.load(sys.stdin) for way in ((t, h), (h, t))]
    with torch.inference_mode():
        model(**tokenizer(both_ways[:BATCH], padding=True, return_tensors="pt"))  # to warm up
        start = time.perf_counter()
        both_ways.sort(key=lambda pair: len("".join(pair)))
        for first in range(0, len(both_ways), BATCH):
            model(**tokenizer(both_ways[first : first + BATCH], padding=True, return_tensors="pt"))
    print(time.perf_counter() - start)
