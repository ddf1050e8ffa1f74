"""Tunes the network so that its words' costs give each pair's relation a high probability."""

import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from broadly.answer.pairing import FIRST_SIDE
from recipes.model.batches import Batch, Batcher, grouped
from recipes.model.network import Network
from recipes.model.pairs import Pair
from recipes.model.pruning import prune

BATCH_TOKENS = 1_400
TYPICAL_BATCH = 56  # pairs: dividing by a constant gives a long pair the weight of a short one
NEW_PARTS = ("hints", "offsets", "head", "price")
NEW_PARTS_FASTER = 6
WARM_UP = 0.04
# What the loss gains from a nat of any cost, from one that a word costs both sentences, and from a total
# that lies wholly on the wrong words. The last is a share, so that it moves costs without shrinking them.
ANY_COST, TWO_ACCOUNTS, MISPLACED = 0.004, 0.05, 0.35
LOPSIDED = 0.02  # from a margin that does not reflect which side has more words of its own
LONGEST = 110  # tokens
PRUNING_SAMPLE = 100  # batches
SAVE_EVERY = 200  # steps


class Epoch(NamedTuple):
    pairs: Callable[[random.Random], Sequence[Pair]]
    rates: tuple[float, float]  # at its start and at its end
    rounding: bool = False
    pruned: float = 0  # the share of the feed-forward units removed before it


def train(network: Network, batcher: Batcher, epochs: Sequence[Epoch], checkpoint: Path) -> None:
    """Goes on from the checkpoint, if there is one."""
    parts = [
        [p for name, p in network.named_parameters() if name.startswith(NEW_PARTS) == new] for new in (0, 1)
    ]
    optimiser = torch.optim.AdamW([{"params": part} for part in parts], betas=(0.9, 0.99), fused=True)
    reached = (0, 0)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        for name, parameter in network.named_parameters():
            parameter.data = saved["network"][name]  # pruning changes its shape
        optimiser.load_state_dict(saved["optimiser"])
        reached = saved["reached"]
    for number, epoch in list(enumerate(epochs))[reached[0] :]:
        chance = random.Random(number)
        pairs = (pair.swapped() if chance.random() < 0.5 else pair for pair in epoch.pairs(chance))
        examples = [each for each in map(batcher.example, pairs) if len(each.penalties) <= LONGEST]
        groups = list(grouped(examples, BATCH_TOKENS, chance))
        chance.shuffle(groups)
        if epoch.rounding:
            network.round_from_now_on()
        first = reached[1] if number == reached[0] else 0
        if epoch.pruned and not first:
            sample = [batcher.batch([examples[each] for each in group]) for group in groups[:PRUNING_SAMPLE]]
            prune(network, epoch.pruned, partial(_probe, network, sample))
            optimiser.state.clear()
        losses, started = [], time.monotonic()
        for step in range(first, len(groups)):
            progress = (step + 1) / len(groups)
            rate = epoch.rates[0] + progress * (epoch.rates[1] - epoch.rates[0])
            rate *= min(progress / WARM_UP, 1) if number == 0 or epoch.pruned else 1
            for part, faster in zip(optimiser.param_groups, (1, NEW_PARTS_FASTER), strict=True):
                part["lr"] = rate * faster
            losses.append(_step(network, optimiser, batcher.batch([examples[each] for each in groups[step]])))
            if (step + 1) % SAVE_EVERY == 0 or progress == 1:
                state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
                state["reached"] = (number + 1, 0) if progress == 1 else (number, step + 1)
                torch.save(state, draft := checkpoint.with_suffix(".part"))
                draft.replace(checkpoint)
                minutes, loss = (time.monotonic() - started) / 60, sum(losses) / len(losses)
                print(
                    f"Epoch {number + 1}, step {step + 1}/{len(groups)}: loss {loss:.3f}, {minutes:.1f} min"
                )
                losses = []


def costs(network: Network, batch: Batch) -> Tensor:
    """[batch, n, 3]: each token's cost to its own sentence, to the other, and in conflict."""
    found: Tensor = network(batch.mixed, batch.offsets, batch.hints, batch.present)
    return found * (batch.owners >= 0)[..., None]


def totals(nats: Tensor, batch: Batch) -> Tensor:
    """[batch, 3]: T's residual, H's, and the conflict."""
    own, other, conflict = nats.unbind(-1)
    in_t = batch.hints[..., 2] == FIRST_SIDE
    return torch.stack([own.where(in_t, other), other.where(in_t, own), conflict], -1).sum(1)


def log_probabilities(nats: Tensor, batch: Batch) -> Tensor:
    """`broadly.answer.verdict.probabilities`, in logarithms and for a batch."""
    t, h, k = (totals(nats, batch) + 1e-6).unbind(-1)
    t_more, h_more, clash = ((-(-each).expm1()).log() for each in (t, h, k))
    return torch.stack([t_more - h - k, h_more - t - k, -t - h - k, clash, t_more + h_more - k], 1)


def _margin_error(nats: Tensor, batch: Batch) -> Tensor:
    """Where neither follows, a label says nothing of the margin: let it be a nat for each unshared token."""
    unshared = (batch.penalties[..., 0] == 0) & (batch.owners >= 0)
    lead = torch.where(batch.hints[..., 2] == FIRST_SIDE, 1.0, -1.0).mul(unshared).sum(1)
    t, h, _ = totals(nats, batch).unbind(-1)
    only_neither = batch.allowed[:, 0, -1] & (batch.allowed[:, 0].sum(1) == 1)
    return torch.nn.functional.smooth_l1_loss(t - h, lead, reduction="none")[only_neither].sum()


def _probe(network: Network, batches: Sequence[Batch]) -> None:
    """Gradients whose second moment is the Fisher information, whatever the labels."""
    for batch in batches:
        found = log_probabilities(costs(network, batch), batch)
        (found.detach().exp().sqrt() * torch.randn(found.shape) * found).sum().backward()


def _step(network: Network, optimiser: torch.optim.Optimizer, batch: Batch) -> float:
    nats = costs(network, batch)
    by_label = log_probabilities(nats, batch)[:, None].masked_fill(~batch.allowed, -1e4).logsumexp(2)
    surprise = -(by_label * batch.shares).sum(1)
    misplaced = totals(nats * batch.penalties, batch) / (totals(nats, batch) + 1)
    penalty = (
        ANY_COST * nats.sum() + TWO_ACCOUNTS * nats[..., :2].amin(-1).sum() + MISPLACED * misplaced.sum()
    )
    penalty = penalty + LOPSIDED * _margin_error(nats, batch)
    ((surprise.sum() + penalty) / TYPICAL_BATCH).backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
    optimiser.step()
    optimiser.zero_grad()
    return float(surprise.detach().mean())
