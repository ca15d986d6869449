"""What the tasks share in turning pictures into things to learn from."""

import math
import statistics
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import cv2
import numpy as np

from oresort_models.bundle import Preprocessing
from oresort_models.parallel import in_parallel
from oresort_models.pictures import Pixels, decode
from oresort_training.dataset import Labelled, SampleT, picture_bytes

_MOST_CACHED_BYTES = 3 * 2**30

ExampleT = TypeVar("ExampleT")


class Loaded(Generic[SampleT, ExampleT]):
    """Loads every sample at once, so that a bad one is found before training starts.

    Those beyond the memory limit are loaded again each time they are used.
    """

    def __init__(
        self, samples: Sequence[SampleT], load: Callable[[SampleT], ExampleT], each_bytes: int
    ) -> None:
        self._samples, self._load = samples, load
        kept_count = _MOST_CACHED_BYTES // each_bytes
        self._cached = list(in_parallel(load, samples[:kept_count]))
        list(in_parallel(lambda sample: load(sample) is None, samples[kept_count:]))

    def __len__(self) -> int:
        return len(self._samples)

    def __getitem__(self, index: int) -> ExampleT:
        if index < len(self._cached):
            return self._cached[index]
        return self._load(self._samples[index])


def choose_input(samples: Sequence[Labelled], multiple_px: int, pixel_count: int) -> Preprocessing:
    """An input of about that many pixels, with the pictures' usual shape, and no larger."""
    sizes = []
    for sample in samples[:: max(1, len(samples) // 25)]:
        with picture_bytes(sample) as data:
            picture = decode(data, lambda size: (1, 1))
        sizes.append((picture.width, picture.height))
    aspect = statistics.median(max(size) / min(size) for size in sizes)
    longest = min(math.sqrt(pixel_count * aspect), statistics.median(map(max, sizes)))
    long = max(2, round(longest / multiple_px)) * multiple_px
    short = max(2, math.ceil(round(long / aspect) / multiple_px)) * multiple_px
    if 2 * sum(height > width for width, height in sizes) > len(sizes):
        return Preprocessing(width=short, height=long)
    return Preprocessing(width=long, height=short)


def relight(pixels: Pixels, strength: float, rng: np.random.Generator) -> Pixels:
    """Exposure and contrast vary freely; white balance only a little, as colour is evidence."""
    gain = np.exp(strength * (rng.uniform(-0.4, 0.35) + rng.uniform(-0.05, 0.05, 3)))
    gamma = np.exp(strength * rng.uniform(-0.25, 0.25))
    levels = 255 * np.linspace(0, 1, 256)[:, None, None] ** gamma * gain
    return np.asarray(cv2.LUT(pixels, levels.round().clip(0, 255).astype(np.uint8)), np.uint8)
