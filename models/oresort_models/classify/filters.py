"""Filters that clean up a dim, noisy picture for a classifier. Training and serving share them."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from cv2.typing import MatLike

from oresort_models.classify.wavelets import denoise
from oresort_models.pictures import Pixels

_SMOOTH_SIGMA_PX = 0.8
_SHARPEN_SIGMA_PX = 1.0
_SHARPEN_AMOUNT = 1.0


def _smooth(pixels: Pixels) -> MatLike:
    return cv2.GaussianBlur(pixels, (3, 3), _SMOOTH_SIGMA_PX)


def _grey(pixels: Pixels) -> MatLike:
    return cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)


def _median(pixels: Pixels) -> MatLike:
    return cv2.medianBlur(pixels, 3)


def _sharpen(pixels: Pixels) -> MatLike:
    blurred = cv2.GaussianBlur(pixels, (5, 5), _SHARPEN_SIGMA_PX)
    return cv2.addWeighted(pixels, 1 + _SHARPEN_AMOUNT, blurred, -_SHARPEN_AMOUNT, 0)


_FILTERS: dict[str, Callable[[Pixels], MatLike]] = {
    "denoise": denoise,
    "smooth": _smooth,
    "grey": _grey,
    "median": _median,
    "sharpen": _sharpen,
}
FILTER_NAMES = tuple(_FILTERS)  # in the order of the whole chain


def apply_filters(pixels: Pixels, names: Sequence[str]) -> Pixels:
    """Apply the named filters in turn. `pixels` is never changed, and with no names is returned."""
    for name in names:
        if name not in _FILTERS:
            raise ValueError(f"There is no filter {name!r}: use any of {', '.join(FILTER_NAMES)}")
        pixels = np.asarray(_FILTERS[name](np.ascontiguousarray(pixels)), np.uint8)
    return pixels
