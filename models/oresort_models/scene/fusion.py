"""Joins the class map, the boxes and the depth into objects.

The map says where things are and what they are made of, the boxes part things that touch, and the
depth puts them in order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import cv2
import numpy as np
from numpy.typing import NDArray

from oresort_models.boxes import Floats, areas
from oresort_models.pictures import Size
from oresort_models.results import Outline, Patch, SceneObject, SceneResult

LEAST_AREA_SHARE = 0.0005  # of the picture
_MOST_SHARED = 0.3  # of the smaller of two boxes, if they are to be two things
_LEAST_FILLED = 0.4  # of a box, by the region that it is to part
_LEAST_COVERED = 0.8  # of a region, by the boxes that part it

Labels = NDArray[np.uint8]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Boxes:
    LEAST_SCORE: ClassVar[float] = 0.4

    corners: Floats  # best first
    classes: NDArray[np.intp]


@dataclass(frozen=True)
class Thing:
    """Some pixels, within their own box."""

    left: int
    top: int
    inside: Flags

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.left + self.inside.shape[1], self.top + len(self.inside)

    def window(self, maps: NDArray[Any]) -> NDArray[Any]:
        left, top, right, bottom = self.box
        return maps[top:bottom, left:right]

    def values(self, maps: NDArray[Any]) -> NDArray[Any]:
        values: NDArray[Any] = self.window(maps)[self.inside]
        return values

    def pieces(self, least_count: float) -> Iterator["Thing"]:
        _, numbers, stats, _ = cv2.connectedComponentsWithStats(self.inside.astype(np.uint8))
        for number, (x, y, width, height, count) in enumerate(stats.tolist()):
            if number and count >= least_count:
                inside = numbers[y : y + height, x : x + width] == number
                yield Thing(self.left + x, self.top + y, inside)


def regions(labels: Labels, class_count: int, *, has_background: bool) -> Iterator[Thing]:
    """On a background, a lump of any classes is one region. Without, each is of one class."""
    if has_background:
        kinds = [(labels > 0) & (labels < class_count)]
    else:
        kinds = [labels == index for index in np.unique(labels) if index < class_count]
    for kind in kinds:
        yield from Thing(0, 0, kind).pieces(LEAST_AREA_SHARE * labels.size)


def fuse(
    probabilities: Floats,
    boxes: Boxes,
    depth: Floats | None,
    *,
    size: Size,
    classes: Sequence[str],
    has_background: bool,
    min_score: float,
) -> SceneResult:
    """`size` is the picture's. With no `depth`, the lower in the picture counts as the nearer."""
    labels = probabilities.argmax(axis=-1).astype(np.uint8)
    # On a background the score says that a lump is there, whatever it is made of.
    certainty = 1 - probabilities[..., 0] if has_background else probabilities.max(axis=-1)
    scale = np.divide(size, labels.shape[::-1])
    least_count = LEAST_AREA_SHARE * labels.size
    if depth is not None:
        depth = (depth - depth.min()) / max(np.ptp(depth), np.float32(1e-9))

    def shares(counts: NDArray[Any]) -> dict[str, float]:
        present = (index for index in np.argsort(-counts, kind="stable") if counts[index])
        return {classes[index]: round(float(counts[index] / counts.sum()), 4) for index in present}

    objects, all_counts = [], np.zeros(len(classes), int)
    for region in regions(labels, len(classes), has_background=has_background):
        is_own = has_background | (boxes.classes == region.values(labels)[0])
        for thing in _parted(region, boxes.corners[is_own], least_count):
            if (score := float(thing.values(certainty).mean())) < min_score:
                continue
            counts = np.bincount(thing.values(labels), minlength=len(classes))
            all_counts += counts
            main = int(counts.argmax())
            others = (
                (index, replace(thing, inside=thing.inside & (thing.window(labels) == index)))
                for index in np.flatnonzero(counts).tolist()
                if index != main
            )
            x0, y0, x1, y1 = np.multiply(thing.box, np.tile(scale, 2)).round(1).tolist()
            far = None if depth is None else round(float(np.median(thing.values(depth))), 3)
            objects.append(
                SceneObject(
                    label=classes[main],
                    score=round(score, 4),
                    box=(x0, y0, x1, y1),
                    outline=_outline(thing, scale),
                    area_px=round(counts.sum() * scale.prod()),
                    shares=shares(counts),
                    patches=tuple(
                        Patch(label=classes[index], outline=_outline(piece, scale))
                        for index, other in others
                        for piece in other.pieces(least_count / 4)
                    ),
                    order=0,
                    depth=far,
                )
            )
    objects.sort(key=lambda each: (each.depth or 0, -each.box[3]))
    return SceneResult(
        width=size[0],
        height=size[1],
        objects=tuple(replace(each, order=order) for order, each in enumerate(objects, start=1)),
        shares=dict.fromkeys(classes[has_background:], 0.0) | shares(all_counts),
    )


def _parted(region: Thing, corners: Floats, least_count: float) -> Iterator[Thing]:
    """Where separate boxes cover a region between them, each pixel goes to the nearest."""
    places = np.argwhere(region.inside)[:, ::-1] + (region.left + 0.5, region.top + 0.5)
    kept: list[Floats] = []
    reaches = []  # from a box's middle: 1 is its edge
    for box in corners:
        offsets = (2 * places - box[:2] - box[2:]) / (box[2:] - box[:2])
        is_filled = (np.abs(offsets).max(axis=1) <= 1).sum() >= _LEAST_FILLED * areas(box)
        if is_filled and all(_shared(box, other) <= _MOST_SHARED for other in kept):
            kept.append(box)
            reaches.append(offsets)
    if len(kept) < 2 or (np.abs(reaches).max(axis=2).min(axis=0) <= 1).mean() < _LEAST_COVERED:
        yield region
        return
    owners = np.full(region.inside.shape, -1)
    owners[region.inside] = np.linalg.norm(reaches, axis=2).argmin(axis=0)
    for number in range(len(kept)):
        yield from replace(region, inside=owners == number).pieces(least_count)


def _shared(box: Floats, other: Floats) -> float:
    sides = np.minimum(box[2:], other[2:]) - np.maximum(box[:2], other[:2])
    return float(sides.clip(0).prod() / min(areas(box), areas(other)))


def _outline(thing: Thing, scale: NDArray[np.float64]) -> Outline:
    # OpenCV follows the middles of the outer pixels, so they are halved to come near their edges.
    doubled = thing.inside.repeat(2, axis=0).repeat(2, axis=1).astype(np.uint8)
    (contour,), _ = cv2.findContours(doubled, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    simpler = cv2.approxPolyDP(contour, 1.5, True)
    corners = (simpler if len(simpler) > 2 else contour).reshape(-1, 2)
    points = ((corners + 0.5) / 2 + (thing.left, thing.top)) * scale
    return tuple((x, y) for x, y in points.round().astype(int).tolist())
