"""Joins each network to its batches and its loss."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn

from oresort_models.nets.base import DetectNet
from oresort_models.nets.ssd512 import Ssd512
from oresort_training.batches import Batch, Batches
from oresort_training.examples import Examples
from oresort_training.features import CachedFeatures
from oresort_training.losses.multibox import multibox_loss
from oresort_training.losses.task_aligned import task_aligned_loss
from oresort_training.ranks import Ranks
from oresort_training.recipe import Recipe

_BATCHES_AHEAD = 4

Draw = Callable[[int, float], Batch]  # given the step and the progress


class _Losses(nn.Module):
    """A module, so that DDP can wrap it."""

    def __init__(self, net: DetectNet) -> None:
        super().__init__()
        self.net = net

    def forward(self, batch: Batch) -> Tensor:
        net, inputs = self.net, batch.inputs
        if not isinstance(net, Ssd512):
            return task_aligned_loss(net(*inputs), batch)
        with _in_16_bits(inputs[0].device):
            guesses = net(*(net.trunk(*inputs) if len(inputs) == 1 else inputs))
        return multibox_loss(guesses, net.priors, batch)


def lesson(
    net: DetectNet, examples: Examples, recipe: Recipe, ranks: Ranks, *, seed: int, scratch: Path
) -> Callable[[int, float], tuple[Tensor, float]]:
    """What the loop calls for each step's losses."""
    batches = Batches(examples, seed=(seed, ranks.index), plain=isinstance(net, Ssd512))
    count = math.ceil(recipe.batch_size / ranks.count) if recipe.batch_size else None
    draw: Draw = partial(batches.draw, count=count)
    if isinstance(net, Ssd512) and count and recipe.frozen_trunk and recipe.uses_per_view > 1:
        cache = CachedFeatures(
            _in_16_bits(ranks.device)(lambda pixels: net.trunk(pixels.to(ranks.device))),
            batches,
            scratch / f"features-{ranks.index}",
            uses_per_view=recipe.uses_per_view,
        )
        draw = partial(cache.draw, count=count)
    elif ranks.device.type == "cuda":
        draw = _ahead(draw)
    losses = ranks.joined(_Losses(net))

    def next_losses(step: int, progress: float) -> tuple[Tensor, float]:
        batch = draw(step, progress).to(ranks.device)
        return losses(batch), len(batch.boxes) / len(examples)

    return next_losses


def _in_16_bits(device: torch.device) -> torch.autocast:
    """Where the hardware has them. They double VGG's speed, but slow depthwise filters down."""
    if device.type == "cuda":
        is_native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_native = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(device.type, torch.bfloat16, is_native)


def _ahead(draw: Draw) -> Draw:
    """Draws the next batches while the GPU works on this one."""
    pool = ThreadPoolExecutor(_BATCHES_AHEAD)
    coming: dict[int, Future[Batch]] = {}

    def take(step: int, progress: float) -> Batch:
        for later in range(step, step + _BATCHES_AHEAD + 1):
            if later not in coming:
                coming[later] = pool.submit(draw, later, progress)
        return coming.pop(step).result()

    return take
