"""Random views of an example, each costing one warp and one table look-up."""

from collections.abc import Callable

import cv2
import numpy as np

from oresort_models.boxes import Floats, areas, clip, transpose
from oresort_models.pictures import Size
from oresort_training.detect.examples import Example
from oresort_training.views import relight

IGNORED = -1  # the class of a sliver left by a crop: neither object nor belt
_LEAST_VISIBLE_SHARE = 0.3
_ON_OBJECT_CHANCE = 0.6
_MOST_DEGREES = 30


def random_view(
    example: Example,
    size: Size,
    *,
    strength: float,
    turned: bool,
    pad_value: int,
    rng: np.random.Generator,
) -> Example:
    """A window of `size` on the example, mirrored, zoomed and relit. `strength` is 0 to 1.

    A `turned` view may have any of its sides at the top, and be rotated.
    """
    if turned and rng.random() < 0.5:
        pixels = np.asarray(cv2.transpose(example.pixels), np.uint8)
        example = Example(pixels, transpose(example.boxes), example.classes)
    if turned and rng.random() < 0.5:
        example = _rotated(example, rng.uniform(-_MOST_DEGREES, _MOST_DEGREES), pad_value)
    zoom = np.ones(2)
    # Resampling blurs fine texture, which served frames keep, so some views are not zoomed.
    if rng.random() < 0.25 + 0.5 * strength:
        zoom = np.exp(strength * (rng.uniform(-0.35, 0.35) + rng.uniform(-0.12, 0.12, 2)))
    corner = _window_corner(example, zoom, size, rng)
    mirrored = rng.random(2) < (0.5, 0.5 * turned)
    view = warp(
        example,
        scale=np.where(mirrored, -zoom, zoom).astype(np.float32),
        shift=np.where(mirrored, corner + size, -corner).astype(np.float32),
        size=size,
        pad_value=pad_value,
    )
    return Example(relight(view.pixels, strength, rng), view.boxes, view.classes)


def spliced(view: Callable[[Size], Example], size: Size, rng: np.random.Generator) -> Example:
    """Two views that fill `size`, side by side or one above the other."""
    axis = int(rng.integers(2))
    seam = np.zeros(2, int)
    seam[axis] = size[axis] * rng.uniform(0.35, 0.65)
    first = view((seam[0] or size[0], seam[1] or size[1]))
    second = view((size[0] - seam[0], size[1] - seam[1]))
    return Example(
        np.concatenate([first.pixels, second.pixels], axis=1 - axis),
        np.concatenate([first.boxes, second.boxes + np.tile(seam, 2)], dtype=np.float32),
        np.concatenate([first.classes, second.classes]),
    )


def blended(first: Example, second: Example) -> Example:
    """A double exposure, in which the objects of both count."""
    return Example(
        np.asarray(cv2.addWeighted(first.pixels, 0.5, second.pixels, 0.5, 0), np.uint8),
        np.concatenate([first.boxes, second.boxes]),
        np.concatenate([first.classes, second.classes]),
    )


def warp(example: Example, *, scale: Floats, shift: Floats, size: Size, pad_value: int) -> Example:
    """Move each point (x, y) to (x, y) * scale + shift, and keep what lands within `size`."""
    # Box edges lie between pixels, and OpenCV's coordinates on their centres.
    matrix = np.column_stack([np.diag(scale), shift + (scale - 1) / 2])
    pixels = cv2.warpAffine(example.pixels, matrix, size, borderValue=(pad_value,) * 3)
    whole = np.sort(example.boxes.reshape(-1, 2, 2) * scale + shift, axis=1).reshape(-1, 4)
    boxes = clip(whole, *size)
    classes = np.where(areas(boxes) < _LEAST_VISIBLE_SHARE * areas(whole), IGNORED, example.classes)
    visible = areas(boxes) > 0
    return Example(np.asarray(pixels, np.uint8), boxes[visible], classes[visible])


def _rotated(example: Example, degrees: float, pad_value: int) -> Example:
    """Lumps are rounder than their boxes, so each box is that of the ellipse within it."""
    height, width = example.pixels.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    pixels = cv2.warpAffine(example.pixels, matrix, (width, height), borderValue=(pad_value,) * 3)
    low, high = example.boxes[:, :2], example.boxes[:, 2:]
    centres = (low + high) / 2 @ matrix[:, :2].T + matrix[:, 2]
    radii = np.sqrt(((high - low) / 2) ** 2 @ (matrix[:, :2] ** 2).T)
    boxes = clip(np.hstack([centres - radii, centres + radii], dtype=np.float32), width, height)
    return Example(np.asarray(pixels, np.uint8), boxes, example.classes)


def _window_corner(
    example: Example, zoom: np.ndarray, size: Size, rng: np.random.Generator
) -> np.ndarray:
    """In whole pixels of the zoomed picture. Most of a belt is bare, so objects are favoured."""
    spare = zoom * example.pixels.shape[1::-1] - size
    # A little overhang teaches the picture's edge, and shifts a picture that fills the window.
    low, high = np.minimum(spare, 0) - 12, np.maximum(spare, 0) + 12
    corner = rng.uniform(low, high)
    if len(example.boxes) and rng.random() < _ON_OBJECT_CHANCE:
        centre = rng.choice(example.boxes).reshape(2, 2).mean(axis=0) * zoom
        on_object = centre - rng.uniform(0.1, 0.9, 2) * size
        corner = np.where((low <= on_object) & (on_object <= high), on_object, corner)
        corner = np.clip(corner, centre - size, centre)
    return np.asarray(corner).round()
