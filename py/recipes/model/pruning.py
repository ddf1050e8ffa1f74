"""Removes the feed-forward units that the loss misses least, from whichever layers hold them.

It is the Optimal Brain Surgeon (Hassibi & Stork 1993) on whole columns, with the loss's curvature taken as
the product of a layer's input moments and the moments of its output's gradient.
"""

from collections.abc import Callable

import torch
from torch import Tensor

from recipes.model.network import Dense, Layer, Network

ROUNDS = 20  # what one round removes makes its twins dearer in the next
DAMPING = 1e-3


class Units:
    """One layer's. The bias counts as a last unit, which is always 1."""

    def __init__(self, layer: Layer) -> None:
        self._widen, self._narrow = layer.widen, layer.narrow
        width, units = layer.narrow.weight.shape
        self._moments, self._curvature = torch.zeros(units + 1, units + 1), torch.zeros(width, width)
        self.hook = layer.narrow.register_forward_hook(self._watch)

    def _watch(self, _: Dense, given: tuple[Tensor], output: Tensor) -> None:
        rows = torch.nn.functional.pad(given[0].detach().flatten(0, -2).float(), (0, 1), value=1)
        self._moments += rows.T @ rows
        output.register_hook(self._watch_gradient)

    def _watch_gradient(self, gradient: Tensor) -> None:
        rows = gradient.flatten(0, -2).float()
        self._curvature += rows.T @ rows

    def harms(self) -> Tensor:
        """What the loss would gain without each."""
        weight = self._narrow.weight.detach()
        inverse = torch.cholesky_inverse(torch.linalg.cholesky(self._damped()))
        return (weight * (self._curvature @ weight)).sum(0) / inverse.diag()[:-1]

    def keep(self, units: Tensor) -> None:
        """They stand in for the others, as well as least squares can make them."""
        kept, moments = torch.cat([units, torch.tensor([True])]), self._damped().double()
        whole = torch.cat([self._narrow.weight, self._narrow.bias[:, None]], 1).detach().double()
        fitted = torch.linalg.solve(moments[kept][:, kept], moments[kept] @ whole.T).T.float()
        self._narrow.weight.data, self._narrow.bias.data = (
            fitted[:, :-1].contiguous(),
            fitted[:, -1].contiguous(),
        )
        for parameter in self._widen.parameters():
            parameter.data = parameter.data[units]
        self._moments = self._moments[kept][:, kept]

    def _damped(self) -> Tensor:
        return self._moments + DAMPING * self._moments.diag().mean() * torch.eye(len(self._moments))


def prune(network: Network, share: float, run_backwards: Callable[[], None]) -> None:
    """Removes this share of the units. `run_backwards` sends a sample of pairs through the network."""
    layers = [Units(layer) for layer in network.layers]
    run_backwards()
    network.zero_grad()
    for each in layers:
        each.hook.remove()
    in_a_round = round(share * sum(len(layer.widen.weight) for layer in network.layers) / ROUNDS)
    for _ in range(ROUNDS):
        harms = [each.harms() for each in layers]
        worst_removed = torch.cat(harms).kthvalue(in_a_round).values
        for each, harm in zip(layers, harms, strict=True):
            each.keep(harm > worst_removed)
