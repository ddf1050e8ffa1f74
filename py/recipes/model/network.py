"""The model in PyTorch, for training on batches. `broadly.answer.encoder` is the same in NumPy."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from broadly.answer.encoder import FARTHEST, HEAD_WIDTH
from broadly.answer.pairing import HINTS
from recipes.model import base

WIDTH, WIDE, PRICING_WIDTH = 384, 1536, 128
COARSENESS = 0.32  # of the layers' rounding
NEARLY_FREE = -4.0  # the bias that each cost starts from


class Dense(nn.Linear):
    rounding = False

    def rounded(self) -> Tensor:
        """The weights as they will ship, with gradients passed straight through the rounding."""
        if not self.rounding:
            return self.weight.bfloat16()
        with torch.no_grad():
            steps = (
                (COARSENESS * self.weight.norm(dim=1, keepdim=True) / self.weight.shape[1] ** 0.5)
                .half()
                .float()
            )
            error = (self.weight / steps).round_().mul_(steps).sub_(self.weight)
        return (self.weight + error).bfloat16()

    def forward(self, input: Tensor) -> Tensor:
        return functional.linear(input, self.rounded(), self.bias.bfloat16())


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.merge = (Dense(WIDTH, WIDTH) for _ in range(4))
        self.widen, self.narrow = Dense(WIDTH, WIDE), Dense(WIDE, WIDTH)
        self.merge_norm, self.narrow_norm = nn.LayerNorm(WIDTH, 1e-7), nn.LayerNorm(WIDTH, 1e-7)

    def forward(self, x: Tensor, distances: Tensor, apart: Tensor, padding: Tensor) -> Tensor:
        (batch, n, _), heads = x.shape, len(self.query.weight) // HEAD_WIDTH
        both = torch.cat([x.flatten(0, 1), distances])
        queries, keys = (
            each(both).view(len(both), heads, -1).transpose(0, 1) for each in (self.query, self.key)
        )
        (q, distance_q), (k, distance_k) = (
            each.split([batch * n, len(distances)], 1) for each in (queries, keys)
        )
        q = q * (3 * HEAD_WIDTH) ** -0.5
        distance_q = distance_q * (3 * HEAD_WIDTH) ** -0.5
        v = self.value(x).view(batch, n, heads, -1).permute(2, 0, 1, 3)
        by_query = (q @ distance_k.mT).view(heads, batch, n, -1).gather(3, apart.expand(heads, batch, n, n))
        by_key = (k @ distance_q.mT).view(heads, batch, n, -1).gather(3, apart.T.expand(heads, batch, n, n))
        scores = q.reshape(v.shape) @ k.reshape(v.shape).mT + by_query + by_key.mT + padding
        heeded = (scores.softmax(-1) @ v).permute(1, 2, 0, 3).flatten(2)
        x = self.merge_norm(x + self.merge(heeded))
        widened: Tensor = self.narrow_norm(x + self.narrow(functional.gelu(self.widen(x))))
        return widened


class Network(nn.Module):
    distances: Tensor

    def __init__(self, offsets: int) -> None:
        super().__init__()
        self.hints = nn.Embedding.from_pretrained(torch.zeros(HINTS, WIDTH), freeze=False, padding_idx=0)
        self.offsets = nn.Embedding.from_pretrained(torch.zeros(offsets, WIDTH), freeze=False, padding_idx=0)
        self.norm = nn.LayerNorm(WIDTH, 1e-7)
        self.layers = nn.ModuleList(Layer() for _ in range(base.LAYERS))
        self.head, self.price = Dense(WIDTH, PRICING_WIDTH), nn.Linear(PRICING_WIDTH, 3)
        self.price.bias.data = torch.tensor([NEARLY_FREE, 0, NEARLY_FREE])
        weights = base.weights()
        self.load_state_dict({ours: weights[theirs] for ours, theirs in base.names().items()}, strict=False)
        rows = weights["encoder.rel_embeddings.weight"][base.NO_DISTANCE - FARTHEST :][: 2 * FARTHEST + 1]
        gain, bias = weights["encoder.LayerNorm.weight"], weights["encoder.LayerNorm.bias"]
        self.register_buffer("distances", functional.layer_norm(rows, [WIDTH], gain, bias, 1e-7))

    def round_from_now_on(self) -> None:
        for module in self.modules():
            if isinstance(module, Dense):
                module.rounding = True

    def forward(self, mixed: Tensor, offsets: Tensor, hints: Tensor, present: Tensor) -> Tensor:
        """[batch, n, 3] costs in nats."""
        n = mixed.shape[1]
        reach = min(n - 1, FARTHEST)
        apart = (torch.arange(n)[:, None] - torch.arange(n)).clamp(-reach, reach) + reach
        distances = self.distances[FARTHEST - reach : FARTHEST + reach + 1].bfloat16()
        padding = torch.where(present, 0, -1e4).bfloat16()[:, None]
        x = self.norm(mixed + self.offsets(offsets).sum(2) + self.hints(hints).sum(2)).bfloat16()
        for layer in self.layers:
            x = layer(x, distances, apart, padding)
        return accounts(self.price(functional.gelu(self.head(x)).float()))


def accounts(prices: Tensor) -> Tensor:
    """`broadly.answer.encoder.accounts`"""
    size, polarity, conflict = prices.unbind(-1)
    size, conflict = functional.softplus(size), functional.softplus(conflict)
    return torch.stack([size * polarity.sigmoid(), size * (-polarity).sigmoid(), conflict], -1)
