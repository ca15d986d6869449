"""The places where a trunk may be narrower than it was designed, as pruning leaves it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from torch import nn


class Chain(NamedTuple):
    """`makers` give some channels, and treat each apart from the rest, for `reader` alone."""

    makers: Sequence[nn.Conv2d | nn.BatchNorm2d]
    reader: nn.Conv2d
    readers_norm: nn.BatchNorm2d

    def narrow(self, kept: list[int]) -> None:
        """Leave only these channels."""
        self.reader.weight.data = self.reader.weight[:, kept].detach()
        for layer in self.makers:
            for values in (*layer.parameters(), *layer.buffers()):
                if values.ndim:
                    values.data = values[kept].detach()
            if isinstance(layer, nn.Conv2d) and layer.groups > 1:
                layer.groups = len(kept)


def chains_in(runs: Iterable[Sequence[nn.Module]]) -> Iterator[Chain]:
    """From each full convolution to the next. Nothing outside a run may read its inner maps."""
    for run in runs:
        members = (layer for part in run for layer in part.modules())
        layers = [layer for layer in members if isinstance(layer, nn.Conv2d | nn.BatchNorm2d)]
        full = [n for n, layer in enumerate(layers) if getattr(layer, "groups", 0) == 1]
        for first, last in pairwise(full):
            reader, norm = layers[last : last + 2]
            assert isinstance(reader, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d)
            yield Chain(layers[first:last], reader, norm)
