"""From a box in a picture to a patch of belt.

A spot on the belt is named by the encoder position at which it reaches the valves. That name
does not change as the belt moves, and is the same for every camera of a line.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oresort.line.homography import Floats
from oresort.settings import Calibration

EDGE_SHARE = 0.006  # a box this near the picture's edge may be cut by it
# Points on the ellipse inside a box: a lump's outline, however the camera is turned.
_ANGLES = np.linspace(0, 2 * np.pi, 16, endpoint=False)
_RIM = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=-1)


class Patch(NamedTuple):
    """A rectangle of belt. The lead arrives first, so it is the smaller."""

    lead_mm: float
    left_mm: float
    tail_mm: float
    right_mm: float

    def spans(self, other: "Patch") -> bool:
        """Whether all of the other's length, and the middle of its width, lie in this one."""
        middle_mm = (other.left_mm + other.right_mm) / 2
        return (
            self.lead_mm <= other.lead_mm
            and other.tail_mm <= self.tail_mm
            and self.left_mm <= middle_mm <= self.right_mm
        )


class CameraGeometry:
    """`belt_mm` arguments are the encoder's positions at the first, middle and last row."""

    def __init__(self, calibration: Calibration, readout_from: str) -> None:
        self._calibration = calibration
        self._homography = calibration.homography()
        self._size_px = np.array(calibration.picture_px, dtype=np.float64)
        self._corners_px = self._size_px * [(0, 0), (1, 0), (0, 1), (1, 1)]
        self._corners_mm = self._homography(self._corners_px)
        self._foot_mm = np.array(calibration.foot_mm or self._homography(self._size_px / 2))
        self._readout_axis = 0 if readout_from in ("left", "right") else 1
        self._readout_reversed = readout_from in ("bottom", "right")
        # Which edge of a patch each edge of the picture (x0, y0, x1, y1) would cut.
        sides_px = self._size_px * [(0, 0.5), (0.5, 0), (1, 0.5), (0.5, 1)]
        outwards_mm = self._homography(sides_px) - self._homography(self._size_px / 2)
        across_mm, downstream_mm = outwards_mm.T
        self._cuts = np.stack([downstream_mm, -across_mm, -downstream_mm, across_mm], axis=-1) > (
            0.5 * np.linalg.norm(outwards_mm, axis=1, keepdims=True)
        )

    def view(self, belt_mm: ArrayLike) -> Patch:
        """The rectangle of belt that the picture shows whole."""
        arrivals_mm = self._arrival_mm(self._corners_px, self._corners_mm, belt_mm)
        _, lead_mm, tail_mm, _ = sorted(arrivals_mm.tolist())
        _, left_mm, right_mm, _ = sorted(self._corners_mm[:, 0].tolist())
        return Patch(lead_mm, left_mm, tail_mm, right_mm)

    def patches(self, boxes_px: Floats, belt_mm: ArrayLike, height_ratio: float) -> Floats:
        """(N, 4) boxes to (N, 4) patches. A lump is taken as `height_ratio` times its size high."""
        low_px, high_px = boxes_px[:, None, :2], boxes_px[:, None, 2:]
        rim_px = (low_px + high_px) / 2 + _RIM * (high_px - low_px) / 2  # (N, 16, 2)
        surface_mm = self._homography(rim_px)
        flat = self._bounds(rim_px, surface_mm, belt_mm)
        size_mm = (flat[:, 2:] - flat[:, :2]).max(axis=1)
        # The outline stands at half the lump's height, so it seems further from the lens's foot.
        raised_share = np.minimum(size_mm * height_ratio / 2 / self._calibration.height_mm, 0.5)
        true_mm = surface_mm - (surface_mm - self._foot_mm) * raised_share[:, None, None]
        return self._bounds(rim_px, true_mm, belt_mm)

    def cut_edges(self, boxes_px: Floats) -> NDArray[np.bool_]:
        """(N, 4): which edges of each patch may be the picture's and not the lump's."""
        shares = boxes_px / np.tile(self._size_px, 2)
        touches = np.hstack([shares[:, :2] < EDGE_SHARE, shares[:, 2:] > 1 - EDGE_SHARE])
        return np.asarray(touches @ self._cuts)

    def _bounds(self, rim_px: Floats, rim_mm: Floats, belt_mm: ArrayLike) -> Floats:
        points_mm = np.stack([self._arrival_mm(rim_px, rim_mm, belt_mm), rim_mm[..., 0]], axis=-1)
        return np.hstack([points_mm.min(axis=1), points_mm.max(axis=1)])

    def _arrival_mm(self, points_px: Floats, points_mm: Floats, belt_mm: ArrayLike) -> Floats:
        share = points_px[..., self._readout_axis] / self._size_px[self._readout_axis]
        if self._readout_reversed:
            share = 1 - share
        at_row_mm = np.interp(share, (0, 0.5, 1), np.asarray(belt_mm, dtype=np.float64))
        return np.asarray(at_row_mm + self._calibration.to_valves_mm - points_mm[..., 1])
