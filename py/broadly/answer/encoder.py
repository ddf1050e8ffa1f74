"""The forward pass: DeBERTa (He et al. 2021), then a small head that gives each token three costs.

In the shapes, b counts pairs, n tokens and h attention heads; d is the width, and e that of a head.
"""

import sys
from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from broadly.tables.weights import Singles

HEAD_WIDTH = 64
FARTHEST = 127  # tokens further apart than this count as this far


class Linear(NamedTuple):
    weight: Singles  # [out, in]
    bias: Singles


class Norm(NamedTuple):
    gain: Singles
    bias: Singles


class Layer(NamedTuple):
    query: Linear
    key: Linear
    value: Linear
    merge: Linear
    merge_norm: Norm
    widen: Linear
    narrow: Linear
    narrow_norm: Norm
    # reach -> [h, 2 × reach + 1, e]: each distance that far either way, as this layer's query and as its key
    distance_queries: Callable[[int], Singles]
    distance_keys: Callable[[int], Singles]


class Encoder(NamedTuple):
    norm: Norm
    layers: Sequence[Layer]
    head: Linear
    price: Linear


def encode(embedded: Singles, encoder: Encoder) -> Generator[None, None, Singles]:
    """[b, n, d] -> [b, n, 3] costs in nats. It pauses after each layer, so that a page can drop it."""
    x = normalised(embedded, encoder.norm)
    for layer in encoder.layers:
        x = normalised(x + linear(attend(x, layer), layer.merge), layer.merge_norm)
        x = normalised(x + linear(gelu(linear(x, layer.widen)), layer.narrow), layer.narrow_norm)
        yield
    return accounts(linear(gelu(linear(x, encoder.head)), encoder.price))


def accounts(prices: Singles) -> Singles:
    """A token's cost to its own sentence, to the other, and in conflict. Its polarity shares out the two."""
    size, polarity, conflict = np.moveaxis(prices, -1, 0)
    own, other = np.exp(-softplus(-polarity)), np.exp(-softplus(polarity))
    return np.stack([softplus(size) * own, softplus(size) * other, softplus(conflict)], -1)


def attend(x: Singles, layer: Layer) -> Singles:
    """[b, n, d] -> [b, n, h × e]. Token i heeds token j by what each is, and by how far apart they stand."""
    b, n, _ = x.shape
    q, k, v = (by_head(linear(x, each)) for each in (layer.query, layer.key, layer.value))  # [b, h, n, e]
    reach = min(n - 1, FARTHEST)
    i, j = np.arange(n)[:, None], np.arange(n)[None, :]
    distance = np.clip(i - j, -reach, reach) + reach  # [n, n]
    scores = dot(q, k)  # [b, h, n, n]
    scores += pick(dot(q, layer.distance_keys(reach)), i, distance)
    scores += pick(dot(k, layer.distance_queries(reach)), j, distance)
    heeded = dot(softmax(scores / (3 * HEAD_WIDTH) ** 0.5), v.mT.copy())  # [b, h, n, e]
    return heeded.swapaxes(1, 2).reshape(b, n, -1)


def by_head(x: Singles) -> Singles:
    """[…, n, h × e] -> […, h, n, e]"""
    return x.reshape(*x.shape[:-1], -1, HEAD_WIDTH).swapaxes(-2, -3)


def pick(x: Singles, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> Singles:
    """x[..., rows, columns], at a fraction of its cost."""
    picked: Singles = x.reshape(*x.shape[:-2], -1).take(rows * x.shape[-1] + columns, -1)
    return picked


def linear(x: Singles, layer: Linear) -> Singles:
    y = dot(x.reshape(-1, x.shape[-1]), layer.weight)
    y += layer.bias
    return y.reshape(*x.shape[:-1], -1)


def dot(a: Singles, b: Singles) -> Singles:
    """Each row of `a` with each row of `b`."""
    # The page's NumPy has no BLAS, and there einsum is the faster by four. BLAS likes the weights first.
    return np.einsum("...ik,...jk->...ij", a, b) if sys.platform == "emscripten" else (b @ a.mT).mT


def normalised(x: Singles, norm: Norm) -> Singles:
    y: Singles = x - x.mean(-1, keepdims=True)
    y /= np.sqrt(np.vecdot(y, y)[..., None] / y.shape[-1] + 1e-7)
    y *= norm.gain
    y += norm.bias
    return y


def softmax(x: Singles) -> Singles:
    weights: Singles = np.exp(x - x.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    return weights


def gelu(x: Singles) -> Singles:
    gate: Singles = np.tanh(x * (0.7978846 + 0.0356774 * x * x))
    return (gate + 1) * x * np.float32(0.5)


def softplus(x: Singles) -> Singles:
    return np.logaddexp(x, np.float32(0))
