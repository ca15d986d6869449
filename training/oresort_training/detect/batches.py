"""Draws training batches: cheap crops for most of a run, whole frames at its end."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from oresort_models.nets.dsc_ssd import SIZE_MULTIPLE_PX
from oresort_models.pictures import Size
from oresort_training.detect.augment import blended, random_view, spliced
from oresort_training.detect.examples import Example, Examples

_BATCH_PIXELS = 16 * 192 * 192
_BATCH_PICTURES = range(6, 17)
_LEAST_CROP_PX = 224
# Turned views multiply a small data set. Later ones are upright, as a tilted camera sees them.
_UPRIGHT_FROM = 0.5
_SPLICED_CHANCE = 0.5
_BLENDED_CHANCE = 0.25
# Whole, mildly varied frames let the weights and the batch norms settle on what is served.
_WHOLE_FRAMES_FROM = 0.85
_FINAL_STRENGTH = 0.4


class Batch(NamedTuple):
    # The pixels (batch x height x width x RGB, uint8), or the maps that a trunk made of them.
    inputs: tuple[Tensor, ...]
    boxes: Tensor  # batch x most boxes x 4; unused rows are zero
    classes: Tensor  # batch x most boxes


def collate(views: list[Example]) -> Batch:
    most = max(1, *(len(view.boxes) for view in views))
    boxes = torch.zeros(len(views), most, 4)
    classes = torch.zeros(len(views), most, dtype=torch.int64)
    for row, view in enumerate(views):
        boxes[row, : len(view.boxes)] = torch.from_numpy(view.boxes)
        classes[row, : len(view.boxes)] = torch.from_numpy(view.classes)
    return Batch((torch.from_numpy(np.stack([view.pixels for view in views])),), boxes, classes)


def crop_side_px(examples: Examples, least_px: int = _LEAST_CROP_PX) -> int:
    """Room for a large object and a little around it."""
    large_px = np.percentile((examples.boxes[:, 2:] - examples.boxes[:, :2]).max(axis=1), 90)
    return max(least_px, math.ceil(1.25 * large_px / SIZE_MULTIPLE_PX) * SIZE_MULTIPLE_PX)


class Batches:
    def __init__(
        self, examples: Examples, rng: Callable[[int], np.random.Generator], *, plain: bool
    ) -> None:
        """`plain` views are whole and upright throughout, as SSD512's are."""
        self._examples = examples
        self._rng = rng
        self._plain = plain
        to = examples.input
        self._crop_px = max(to.width, to.height) if plain else crop_side_px(examples)

    def draw(self, step: int, progress: float, count: int = 0) -> Batch:
        """A batch for this point of the run, 0 to 1."""
        examples, to = self._examples, self._examples.input
        rng = self._rng(step)
        size, strength = (to.width, to.height), _FINAL_STRENGTH
        if progress < _WHOLE_FRAMES_FROM:
            size, strength = (min(to.width, self._crop_px), min(to.height, self._crop_px)), 1.0
        count = count or min(
            _BATCH_PICTURES, key=lambda n: abs(n * math.prod(size) - _BATCH_PIXELS)
        )
        turned = not self._plain and progress < _UPRIGHT_FROM
        mixed = not self._plain and progress < _WHOLE_FRAMES_FROM

        def view(size: Size) -> Example:
            example = examples[int(rng.integers(len(examples)))]
            return random_view(
                example, size, strength=strength, turned=turned, pad_value=to.pad_value, rng=rng
            )

        def member(chance: float) -> Example:
            if mixed and chance < _SPLICED_CHANCE:
                return spliced(view, size, rng)
            if mixed and chance < _SPLICED_CHANCE + _BLENDED_CHANCE:
                return blended(view(size), view(size))
            return view(size)

        return collate([member(chance) for chance in rng.random(count)])
