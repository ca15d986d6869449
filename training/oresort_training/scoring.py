"""What the tasks share in scoring."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from oresort_models.bundle import Manifest, Scores
from oresort_training.dataset import DataError, class_key


def class_numbers(manifest: Manifest, classes: Sequence[str]) -> list[int]:
    """Where each of the model's classes is among the data's, by name; if nowhere, past the end."""
    numbers = {class_key(name): number for number, name in enumerate(classes)}
    found = [numbers.get(class_key(name), len(classes)) for name in manifest.classes]
    if min(found) == len(classes):
        raise DataError(
            f"The model finds {', '.join(manifest.classes)} but the data labels "
            f"{', '.join(classes)}: use a model trained on these classes"
        )
    return found


def middle_of_best(
    thresholds: NDArray[np.float64], merits: NDArray[np.float64], tolerance: float
) -> float:
    """The middle of the thresholds that are about the best: the peak itself is noise."""
    good = thresholds[merits >= merits.max() - tolerance]
    return float(good[len(good) // 2])


def rounded(figures: Mapping[str, float | np.floating]) -> Scores:
    """To four digits. A figure that could not be worked out is left out."""
    return {name: float(f"{value:.4g}") for name, value in figures.items() if np.isfinite(value)}
