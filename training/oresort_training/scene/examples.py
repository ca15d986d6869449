"""Pictures with their masks and depth, as the network sees them."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from oresort_models.boxes import Floats
from oresort_models.bundle import Preprocessing, Scenery
from oresort_models.fitting import fit
from oresort_models.pictures import Pixels, Size
from oresort_models.scene.fusion import Labels, regions
from oresort_training.dataset import DataError, picture_bytes
from oresort_training.formats.problems import Problems
from oresort_training.scene.layout import Masked
from oresort_training.scene.masks import VOID, read_depth, read_mask
from oresort_training.views import relight

TARGET_STRIDE_PX = 4


class Example(NamedTuple):
    pixels: Pixels
    labels: Labels  # a class's index, or VOID
    depth: Floats  # 0 where there is none


def truth_of(sample: Masked, scenery: Scenery, size: Size) -> tuple[Labels, Floats]:
    """The labels and the depth, each at its own size, checked against the picture's `size`."""
    problems, indices = Problems(), np.full(256, VOID, np.uint8)
    indices[list(scenery.mask_values)] = range(len(scenery.mask_values))
    depth = np.zeros((1, 1), np.float32)
    with problems.at(sample.mask):
        labels = indices[_shaped(read_mask(sample.mask, sample.palette), size)]
    if sample.depth:
        with problems.at(sample.depth):
            depth = _shaped(read_depth(sample.depth), size)
    problems.raise_any()
    return labels, depth


def _shaped(values: NDArray[Any], size: Size) -> NDArray[Any]:
    height, width = values.shape
    if abs(width / height * size[1] / size[0] - 1) > 0.02:
        raise DataError(
            f"it is {width}x{height} and its upright picture {size[0]}x{size[1]}: make them alike"
        )
    return values


def sampled(values: NDArray[Any], size: Size) -> NDArray[Any]:
    return cv2.resize(values, size, interpolation=cv2.INTER_NEAREST_EXACT)


def load_example(sample: Masked, scenery: Scenery, to: Preprocessing) -> Example:
    with picture_bytes(sample) as data:
        fitted = fit(data, to)
    labels, depth = truth_of(sample, scenery, (fitted.picture.width, fitted.picture.height))
    size = fitted.pixels.shape[1], fitted.pixels.shape[0]
    return Example(fitted.pixels, sampled(labels, size), sampled(depth, size))


def random_view(example: Example, to: Preprocessing, rng: np.random.Generator) -> Example:
    """Mirrored, zoomed and relit, with the labels and the depth at a quarter of the size."""
    size = np.array([to.width, to.height])
    zoom = np.exp(rng.uniform(-0.15, 0.3) + rng.uniform(-0.08, 0.08, 2))
    spare = size - zoom * example.pixels.shape[1::-1]
    shift = rng.uniform(np.minimum(spare, 0) - 8, np.maximum(spare, 0) + 8)
    if rng.random() < 0.5:
        zoom[0], shift[0] = -zoom[0], size[0] - shift[0]

    def warped(values: NDArray[Any], stride_px: int, method: int, outside: int) -> NDArray[Any]:
        # Edges lie between pixels, and OpenCV's coordinates on their centres.
        scale = zoom / stride_px
        matrix = np.column_stack([np.diag(scale), shift / stride_px + (scale - 1) / 2])
        shape = (size // stride_px).tolist()
        return cv2.warpAffine(values, matrix, shape, flags=method, borderValue=(outside,) * 3)

    return Example(
        warped(relight(example.pixels, 0.7, rng), 1, cv2.INTER_LINEAR, to.pad_value),
        warped(example.labels, TARGET_STRIDE_PX, cv2.INTER_NEAREST, VOID),
        warped(example.depth, TARGET_STRIDE_PX, cv2.INTER_NEAREST, 0),
    )


def boxes_of(labels: Labels, scenery: Scenery) -> tuple[Floats, NDArray[np.int64]]:
    """Each region's box in input pixels and its main class, after one unused row of zeros."""
    things = list(regions(labels, len(scenery.mask_values), has_background=scenery.has_background))
    boxes = np.array([(0, 0, 0, 0), *(thing.box for thing in things)], np.float32)
    classes = [0, *(np.bincount(thing.values(labels)).argmax() for thing in things)]
    return boxes * TARGET_STRIDE_PX, np.array(classes, np.int64)
