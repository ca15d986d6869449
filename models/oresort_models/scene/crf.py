"""Kraehenbuehl and Koltun's fully connected CRF, which pulls class boundaries to colour edges."""

import cv2
import numpy as np
from numpy.typing import NDArray

from oresort_models.boxes import Floats
from oresort_models.pictures import Pixels

_Integers = NDArray[np.int64]

_SMOOTHNESS_SIGMA_PX = 1.0
# Pixels this close, in standard deviations of the kernel, enter the lattice as one point.
_CELL_ACROSS = 0.25
_CELL_IN_COLOUR = 0.5
_LEAST_LOGIT = -40  # keeps probabilities clear of denormal floats, which are very slow
# Whole coordinates times these, summed with wrap-around, make one 64-bit key at any range. The
# key is linear, so a step to a neighbour adds a constant.
_KEY_FACTORS = np.random.default_rng(0).integers(2**62, size=6) * 2 + 1


def refine(
    logits: Floats,
    pixels: Pixels,
    *,
    appearance_weight: float = 4.0,
    reach_px: float = 32.0,
    colour_levels: float = 10.0,
    smoothness_weight: float = 2.0,
    steps: int = 5,
) -> Floats:
    """Class probabilities after `steps` of mean field, height x width x classes like `logits`.

    `reach_px` and `colour_levels` are the appearance kernel's standard deviations in position and
    in RGB; the defaults suit a picture 256 pixels wide. Each kernel sums to 1 around a pixel, so
    its weight is the most that it can add to a logit.
    """
    if logits.ndim != 3 or pixels.shape != (*logits.shape[:2], 3):
        raise ValueError(
            f"The logits are {logits.shape} and the pixels {pixels.shape}: "
            "give height x width x classes and the same height x width x RGB"
        )
    if not (reach_px > 0 and colour_levels > 0):
        raise ValueError(f"reach_px is {reach_px}, colour_levels {colour_levels}: use more than 0")
    unary = np.ascontiguousarray(logits.transpose(2, 0, 1), np.float32)
    beliefs = _softmax(unary.copy())
    if steps > 0 and len(unary) > 1:
        appearance = _Appearance(pixels, reach_px, colour_levels, appearance_weight)
        smoothness = smoothness_weight / _blurred(np.ones_like(unary[0]))
        for _ in range(steps):
            # Under the Potts model, a penalty on all other classes is a reward for this one.
            rewards = appearance.rewards(beliefs)
            for plane, own, reward in zip(beliefs, unary, rewards, strict=True):
                np.multiply(_blurred(plane), smoothness, out=plane)
                plane += own
                plane += reward.take(appearance.cell_of_pixel)
            beliefs = _softmax(beliefs)
    return np.ascontiguousarray(beliefs.transpose(1, 2, 0))


def _softmax(planes: Floats) -> Floats:
    """Over the first axis, in place."""
    planes -= planes.max(0)
    np.exp(np.maximum(planes, _LEAST_LOGIT, out=planes), out=planes)
    planes /= planes.sum(0)
    return planes


def _blurred(plane: Floats) -> Floats:
    blurred = cv2.GaussianBlur(plane, (7, 7), _SMOOTHNESS_SIGMA_PX, borderType=cv2.BORDER_CONSTANT)
    return np.asarray(blurred, np.float32)


class _Appearance:
    """The bilateral kernel, between cells of pixels that are alike in position and colour."""

    def __init__(self, pixels: Pixels, reach_px: float, colour_levels: float, weight: float):
        colours = pixels.transpose(2, 0, 1).astype(np.float32, order="C")
        if (colours[1:] == colours[0]).all():  # the same distances, in two dimensions fewer
            colours = colours[:1] * 3**0.5
        positions = np.indices(pixels.shape[:2], np.float32)
        features = [*(positions / reach_px), *(colours / colour_levels)]
        sides = [_CELL_ACROSS] * 2 + [_CELL_IN_COLOUR] * len(colours)
        keys = np.zeros(pixels.shape[:2], np.int64)
        for feature, side, factor in zip(features, sides, _KEY_FACTORS, strict=False):
            keys += (feature / side).astype(np.int64) * factor
        self.cell_of_pixel = np.unique(keys, return_inverse=True)[1].reshape(keys.shape)
        counts = np.bincount(self.cell_of_pixel.ravel())[None].astype(np.float32)
        self._lattice = _Lattice(self._cell_sums(np.stack(features)) / counts)
        self._scale = weight / self._lattice.blur(counts)

    def rewards(self, beliefs: Floats) -> Floats:
        """Classes x cells: the weight times the mean belief that each cell sees around it."""
        return np.ascontiguousarray(self._lattice.blur(self._cell_sums(beliefs)) * self._scale)

    def _cell_sums(self, planes: Floats) -> Floats:
        cells = self.cell_of_pixel.ravel()
        return np.array([np.bincount(cells, plane.ravel()) for plane in planes], np.float32)


class _Lattice:
    """Adams, Baek and Davis's permutohedral lattice: a unit Gaussian between all pairs of points.

    Only the vertices around the points are kept, so the cost is linear in their number.
    """

    def __init__(self, points: Floats):
        """`points` are dimensions x count."""
        corner_keys, self._shares = _enclosing_simplices(points)
        keys, corners = np.unique(corner_keys, return_inverse=True)
        self._corners = corners.reshape(corner_keys.shape)
        self._size = len(keys) + 1  # a last vertex stays zero, and stands for every absent one
        factors = _KEY_FACTORS[: len(corner_keys)]
        self._neighbours = []
        for step in factors.sum() - len(factors) * factors:
            found = np.searchsorted(keys, keys + step) % len(keys)
            linked = np.flatnonzero(keys[found] == keys + step)
            ahead, behind = np.full((2, self._size), len(keys))
            ahead[linked], behind[found[linked]] = found[linked], linked
            self._neighbours.append((ahead, behind))

    def blur(self, values: Floats) -> Floats:
        """Channels x points, in and out, up to a constant factor."""
        corners = self._corners.ravel()
        vertices = np.empty((self._size, len(values)), np.float32)
        for channel, row in enumerate(values):
            vertices[:, channel] = np.bincount(corners, (self._shares * row).ravel(), self._size)
        for ahead, behind in self._neighbours:
            around = vertices.take(ahead, 0)
            around += vertices.take(behind, 0)
            around *= 0.5
            vertices += around
        blurred: Floats = self._shares.T[:, None] @ vertices.take(self._corners.T, 0)
        return blurred[:, 0].T


def _enclosing_simplices(points: Floats) -> tuple[_Integers, Floats]:
    """The keys of the corners around each point, and its barycentric shares: corners x points."""
    corners = len(points) + 1
    # An orthonormal basis of the plane where coordinates sum to zero. At this scale, spreading,
    # blurring and reading back together have a variance of 1.
    basis = np.linalg.qr(np.eye(corners)[:, :-1] - 1 / corners)[0] * (2 / 3) ** 0.5
    lifted = np.einsum("cd,dp->cp", basis.astype(np.float32), points)
    origin = np.rint(lifted).astype(np.int64)
    residue = lifted - origin
    rank = origin.sum(0) + np.zeros_like(origin)
    for axis in range(1, corners):
        larger = residue[axis] > residue[:axis]
        rank[:axis] += larger
        rank[axis] += axis - larger.sum(0)
    # Rounding may have left the plane: the coordinates that were rounded furthest go back by one.
    carry, rank = np.divmod(rank, corners)
    origin -= carry
    residue += carry

    # From each corner to the next, all coordinates rise by 1 and the least unused falls a period.
    factors = _KEY_FACTORS[:corners, None]
    rising, steps = np.empty(rank.shape, np.float32), np.empty_like(rank)
    np.put_along_axis(rising, corners - 1 - rank, residue, 0)
    np.put_along_axis(steps, corners - 1 - rank, factors.sum() - corners * factors, 0)
    keys = corners * (origin * factors).sum(0) + steps.cumsum(0) - steps
    return keys, np.diff(rising, axis=0, prepend=rising[-1:] - 1)
