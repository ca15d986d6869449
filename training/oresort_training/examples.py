"""Samples as the network sees them: decoded and fitted exactly as in serving."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from oresort_models.boxes import Floats
from oresort_models.bundle import Preprocessing
from oresort_models.fitting import fit
from oresort_models.pictures import Pixels, decode
from oresort_training.dataset import Sample, picture_bytes

_INPUT_PIXELS = 480 * 270  # a quarter-scale 1920x1080 frame, where a 30 mm clod spans 14 pixels
_MOST_CACHED_BYTES = 3 * 2**30


@dataclass(frozen=True)
class Example:
    pixels: Pixels
    boxes: Floats  # n x 4, in these pixels
    classes: NDArray[np.int64]  # n


def choose_input(samples: Sequence[Sample], multiple_px: int) -> Preprocessing:
    """An input with the pictures' usual shape, and no larger than they are."""
    sizes = []
    for sample in samples[:: max(1, len(samples) // 25)]:
        with picture_bytes(sample) as data:
            picture = decode(data, lambda size: (1, 1))
        sizes.append((picture.width, picture.height))
    aspect = statistics.median(max(size) / min(size) for size in sizes)
    longest = min(math.sqrt(_INPUT_PIXELS * aspect), statistics.median(map(max, sizes)))
    long = max(2, round(longest / multiple_px)) * multiple_px
    short = max(2, math.ceil(round(long / aspect) / multiple_px)) * multiple_px
    if 2 * sum(height > width for width, height in sizes) > len(sizes):
        return Preprocessing(width=short, height=long)
    return Preprocessing(width=long, height=short)


def load_example(sample: Sample, to: Preprocessing) -> Example:
    with picture_bytes(sample) as data:
        fitted = fit(data, to)
    shares = np.array([label.box for label in sample.labels], np.float32).reshape(-1, 4)
    size = np.array([fitted.picture.width, fitted.picture.height] * 2, np.float32)
    classes = np.array([label.class_index for label in sample.labels], np.int64)
    return Example(np.ascontiguousarray(fitted.pixels), fitted.to_input(shares * size), classes)


class Examples:
    """Decodes every picture at once, so that a bad one is found before training starts.

    Pictures beyond the memory limit are decoded again each time they are used.
    """

    def __init__(self, samples: Sequence[Sample], to: Preprocessing) -> None:
        self.input = to
        self._samples = samples
        self._cached: list[Example] = []
        boxes = []
        for sample in samples:
            example = load_example(sample, to)
            boxes.append(example.boxes)
            if len(self._cached) * to.width * to.height * 3 < _MOST_CACHED_BYTES:
                self._cached.append(example)
        self.boxes: Floats = np.concatenate(boxes)

    def __len__(self) -> int:
        return len(self._samples)

    def __getitem__(self, index: int) -> Example:
        if index < len(self._cached):
            return self._cached[index]
        return load_example(self._samples[index], self.input)
