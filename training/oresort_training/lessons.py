"""Joins a network to its batches and its losses, whatever its task."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from oresort_models.nets.devices import has_bfloat16
from oresort_training.features import CachedViews
from oresort_training.ranks import Ranks
from oresort_training.recipe import Recipe

_BATCHES_AHEAD = 4

# Each is given the step and the progress, from 0 to 1.
Draw = Callable[[int, float], Sequence[Tensor]]  # a batch
NextLosses = Callable[[int, float], tuple[Tensor, float]]  # on a batch, and its share of an epoch


@dataclass(frozen=True, kw_only=True)
class Setting:
    recipe: Recipe
    ranks: Ranks
    seed: int
    scratch: Path

    @property
    def count(self) -> int:
        """This rank's share of a batch, or 0 if the recipe leaves that to the task."""
        return math.ceil((self.recipe.batch_size or 0) / self.ranks.count)

    def rng(self, step: int) -> np.random.Generator:
        """A batch depends on the seed and the step alone, so a resumed run needs no more."""
        return np.random.default_rng([self.seed, self.ranks.index, step])

    def in_16_bits(self) -> torch.autocast:
        """Where the hardware has them. They double the speed of full filters and of attention."""
        device = self.ranks.device
        return torch.autocast(device.type, torch.bfloat16, has_bfloat16(device))

    def cached(self, view: Callable[[int], Sequence[Tensor]]) -> Draw:
        """For views that hold a frozen trunk's maps, and so are dear to make."""
        folder = self.scratch / f"features-{self.ranks.index}"
        views = CachedViews(view, folder, uses_per_view=self.recipe.uses_per_view)
        return lambda step, progress: views.draw(step, self.count)

    def ahead(self, draw: Draw) -> Draw:
        """On a GPU, draws the next batches while it works on this one."""
        if self.ranks.device.type != "cuda":
            return draw
        pool = ThreadPoolExecutor(_BATCHES_AHEAD)
        coming: dict[int, Future[Sequence[Tensor]]] = {}

        def take(step: int, progress: float) -> Sequence[Tensor]:
            for later in range(step, step + _BATCHES_AHEAD + 1):
                if later not in coming:
                    coming[later] = pool.submit(draw, later, progress)
            return coming.pop(step).result()

        return take

    def lesson(
        self, net: nn.Module, draw: Draw, losses: Callable[..., Tensor], example_count: int
    ) -> NextLosses:
        """`losses` is given the tensors of a batch, on the device."""
        joined = self.ranks.joined(_Losses(net, losses))

        def next_losses(step: int, progress: float) -> tuple[Tensor, float]:
            batch = [values.to(self.ranks.device) for values in draw(step, progress)]
            return joined(*batch), len(batch[0]) / example_count

        return next_losses


def stacked(rows: Sequence[Sequence[NDArray[Any]]]) -> list[Tensor]:
    """A batch, from the arrays of each of its members."""
    return [torch.from_numpy(np.stack(column)) for column in zip(*rows, strict=True)]


class _Losses(nn.Module):
    """A module, so that DDP can wrap it."""

    def __init__(self, net: nn.Module, losses: Callable[..., Tensor]) -> None:
        super().__init__()
        self.net, self._losses = net, losses

    def forward(self, *batch: Tensor) -> Tensor:
        return self._losses(*batch)
