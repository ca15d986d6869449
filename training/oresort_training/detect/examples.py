"""Samples as the network sees them: decoded and fitted exactly as in serving."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from oresort_models.boxes import Floats
from oresort_models.bundle import Preprocessing
from oresort_models.fitting import fit
from oresort_models.pictures import Pixels
from oresort_training.dataset import Sample, picture_bytes
from oresort_training.views import Loaded


@dataclass(frozen=True)
class Example:
    pixels: Pixels
    boxes: Floats  # n x 4, in these pixels
    classes: NDArray[np.int64]  # n


def load_example(sample: Sample, to: Preprocessing) -> Example:
    with picture_bytes(sample) as data:
        fitted = fit(data, to)
    shares = np.array([label.box for label in sample.labels], np.float32).reshape(-1, 4)
    size = np.array([fitted.picture.width, fitted.picture.height] * 2, np.float32)
    classes = np.array([label.class_index for label in sample.labels], np.int64)
    return Example(np.ascontiguousarray(fitted.pixels), fitted.to_input(shares * size), classes)


class Examples(Loaded[Sample, Example]):
    def __init__(self, samples: Sequence[Sample], to: Preprocessing) -> None:
        boxes: list[Floats] = []

        def load(sample: Sample) -> Example:
            example = load_example(sample, to)
            if len(boxes) < len(samples):
                boxes.append(example.boxes)
            return example

        super().__init__(samples, load, to.width * to.height * 3)
        self.input = to
        self.boxes: Floats = np.concatenate(boxes)
