"""Draws training batches: cheap crops for most of a run, whole frames at its end."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from oresort_training.augment import random_view
from oresort_training.examples import Example, Examples

_BATCH_PIXELS = 16 * 192 * 192
_BATCH_PICTURES = range(6, 17)
_LEAST_CROP_PX = 192
# Whole, mildly varied frames let the weights and the batch norms settle on what is served.
_WHOLE_FRAMES_FROM = 0.85
_FINAL_STRENGTH = 0.4


class Batch(NamedTuple):
    pixels: Tensor  # batch x height x width x RGB, uint8
    boxes: Tensor  # batch x most boxes x 4; unused rows are zero
    classes: Tensor  # batch x most boxes


def collate(views: list[Example]) -> Batch:
    most = max(1, *(len(view.boxes) for view in views))
    boxes = torch.zeros(len(views), most, 4)
    classes = torch.zeros(len(views), most, dtype=torch.int64)
    for row, view in enumerate(views):
        boxes[row, : len(view.boxes)] = torch.from_numpy(view.boxes)
        classes[row, : len(view.boxes)] = torch.from_numpy(view.classes)
    return Batch(torch.from_numpy(np.stack([view.pixels for view in views])), boxes, classes)


class Batches:
    def __init__(self, examples: Examples, *, multiple_px: int, seed: int) -> None:
        self._examples = examples
        self._rng = np.random.default_rng(seed)
        self._order = self._shuffled_forever()
        # Room for a large object and as much again around it.
        large_px = np.percentile((examples.boxes[:, 2:] - examples.boxes[:, :2]).max(axis=1), 90)
        self._crop_px = max(_LEAST_CROP_PX, math.ceil(2 * large_px / multiple_px) * multiple_px)

    def draw(self, progress: float) -> Batch:
        """A batch for this point of the run, 0 to 1."""
        to = self._examples.input
        size, strength = (to.width, to.height), _FINAL_STRENGTH
        if progress < _WHOLE_FRAMES_FROM:
            size, strength = (min(to.width, self._crop_px), min(to.height, self._crop_px)), 1.0
        count = min(_BATCH_PICTURES, key=lambda n: abs(n * math.prod(size) - _BATCH_PIXELS))
        examples = [self._examples[next(self._order)] for _ in range(count)]
        return collate(
            [
                random_view(one, size, strength=strength, pad_value=to.pad_value, rng=self._rng)
                for one in examples
            ]
        )

    def _shuffled_forever(self) -> Iterator[int]:
        while True:
            yield from self._rng.permutation(len(self._examples)).tolist()
