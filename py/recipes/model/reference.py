"""What the original libraries compute from the shipped weights, recorded for the tests of our own code."""

from typing import Any

import numpy as np
import torch
from tokenizers.models import Unigram
from torch.nn import functional
from transformers import DebertaV2Config, DebertaV2Model

from broadly.answer.model import Model
from broadly.answer.vocabulary import UNKNOWN, WORD_START
from recipes.model import base
from recipes.model.network import accounts

WORDS = "tulips antidisestablishmentarianism blicket beregovoy schadenfreude x86 1234567 unputdownable zzzq"
LENGTHS = (3, 24, 120)


def reference(model: Model) -> dict[str, Any]:
    pieces = list(zip(model.vocabulary.numbers, model.vocabulary.scores, strict=True))
    unigram = Unigram(pieces, UNKNOWN, byte_fallback=False)
    cuts = {word: [token.id for token in unigram.tokenize(WORD_START + word)] for word in WORDS.split()}
    original, runs = _original(model), []
    head, price = (
        [torch.from_numpy(part) for part in each] for each in (model.encoder.head, model.encoder.price)
    )
    for length in LENGTHS:
        tokens = np.random.default_rng(length).integers(3000, size=length)
        with torch.no_grad():
            hidden = original(inputs_embeds=torch.from_numpy(model.mean + model.embeddings[tokens])[None])[0][
                0
            ]
            before = functional.linear(
                functional.gelu(functional.linear(hidden, *head), approximate="tanh"), *price
            )
        costs = [[float(f"{cost:.4g}") for cost in row] for row in accounts(before).tolist()]
        runs.append({"pieces": tokens.tolist(), "costs": costs})
    return {"model": model.id, "cuts": cuts, "runs": runs}


def _original(model: Model) -> Any:
    config = DebertaV2Config.from_json_file(base.file("config.json"))
    config.hidden_act = "gelu_pytorch_tanh"
    weights = base.weights()
    for ours, theirs in base.names().items():
        *path, end = ours.split(".")
        part = (
            getattr(model.encoder.layers[int(path[1])], path[2])
            if path[0] == "layers"
            else model.encoder.norm
        )
        kept = torch.from_numpy(part[end == "bias"])
        weights[theirs] = torch.zeros_like(weights[theirs])  # where units were pruned
        weights[theirs][tuple(map(slice, kept.shape))] = kept
    original = DebertaV2Model(config).eval()
    original.load_state_dict(weights, strict=False)
    return original
