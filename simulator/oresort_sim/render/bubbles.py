"""A sheet of packed bubbles, lit once, whose larger bubbles can burst."""

import math

import cv2
import numpy as np

from oresort_sim.render.noise import Field, Picture, cells, clouds, grain, ramp

_SIZE_SPREAD = 0.42  # of the logarithm of the radius
_TRIED_COVER = 1.5  # the area of all bubbles, placed or not, over the sheet's
_TRIES = 10
_CORE = 0.62  # of its radius: the part of a bubble that no later one's core may enter
_FINE_SIZE = 0.6  # the width of the fine bubbles in the gaps, in typical radii

_Window = tuple[slice, slice]


class Bubbles:
    """`lamp` is the slope, in x and y, at which a bubble mirrors the lamp into the camera."""

    def __init__(
        self,
        rng: np.random.Generator,
        shape: tuple[int, int],
        radius_px: float,
        colour: Field,
        lamp: tuple[float, float],
    ) -> None:
        self._shape = shape
        self._circles = _pack(rng, shape, radius_px)
        self.large_count = len(self._circles) // 3 + 1
        self._owner, reach_x, reach_y = self._inflate()
        loading = 1 + 0.05 * clouds(2.5).cut(rng, shape, 3 * radius_px)
        loading += 0.025 * grain().cut(rng, shape, 1.5)

        fine = cells().cut(rng, shape, _FINE_SIZE * radius_px)
        fine_level = (0.42 + 0.36 * ramp(fine[..., 1], 0, 0.6)) * loading
        fine_glint = ramp(fine[..., 0], 0.24, 0.05) * ramp(fine[..., 2], -0.8, 1)
        self._fine = _paint(fine_level, 0.7 * fine_glint, colour)

        slope_x, slope_y = reach_x - float(lamp[0]), reach_y - float(lamp[1])
        off_lamp = slope_x * slope_x + slope_y * slope_y
        tint = rng.normal(1, 0.05, len(self._circles) + 1).astype(np.float32)[self._owner]
        level = (1.05 - 0.3 * off_lamp) * tint * loading * self._seams(radius_px)
        glint = 0.9 * np.exp(-60 * off_lamp) + 0.14 * np.exp(-7 * off_lamp)
        self.picture = _paint(level, glint, colour)
        np.copyto(self.picture, self._fine, where=(self._owner < 0)[..., None])

    def burst(self, rng: np.random.Generator) -> None:
        """One of the larger bubbles gives way to the fine froth under it."""
        number = int(rng.integers(self.large_count))
        window = self._window(*self._circles[number])
        gone = self._owner[window] == number
        self.picture[window][gone] = self._fine[window][gone]

    def _window(self, x: float, y: float, radius_px: float) -> _Window:
        return _span(y, radius_px, self._shape[0]), _span(x, radius_px, self._shape[1])

    def _inflate(self) -> tuple[Field, Field, Field]:
        """Each pixel's bubble (-1 for none), and its offset from that one's centre, in radii."""
        y_px, x_px = np.indices(self._shape, dtype=np.float32)
        owner = np.full(self._shape, -1, np.int32)
        height = np.zeros(self._shape, np.float32)
        for number, (x, y, radius_px) in enumerate(self._circles):
            window = rows, columns = self._window(x, y, radius_px)
            # Dividing by the radius bows a shared wall into the larger bubble, as pressure does.
            dome = (
                radius_px - ((x_px[:1, columns] - x) ** 2 + (y_px[rows, :1] - y) ** 2) / radius_px
            )
            owner[window][dome > height[window]] = number
            np.maximum(height[window], dome, out=height[window])
        centre_x, centre_y, radii_px = np.array(self._circles, np.float32).T[:, owner]
        return owner, (x_px - centre_x) / radii_px, (y_px - centre_y) / radii_px

    def _seams(self, radius_px: float) -> Field:
        """1 on a bubble's crown, and darker towards its walls."""
        inside = np.ones(self._shape, np.uint8)
        inside[1:] &= self._owner[1:] == self._owner[:-1]
        inside[:, 1:] &= self._owner[:, 1:] == self._owner[:, :-1]
        to_wall_px = cv2.distanceTransform(inside, cv2.DIST_L2, 3)
        seams: Field = 1 - 0.5 * np.exp(to_wall_px * (-6 / radius_px))
        return seams


def _pack(
    rng: np.random.Generator, shape: tuple[int, int], radius_px: float
) -> list[tuple[float, float, float]]:
    """Each bubble's x, y and radius. The largest go in first, so the small fill the gaps."""
    mean_area_px = math.pi * radius_px**2 * math.exp(2 * _SIZE_SPREAD**2)
    count = math.ceil(_TRIED_COVER * shape[0] * shape[1] / mean_area_px)
    radii_px = radius_px * np.exp(_SIZE_SPREAD * np.sort(rng.normal(size=count).clip(-2.5, 2.2)))
    places = rng.integers(0, shape, (count, _TRIES, 2))
    ys, xs = np.indices(shape, dtype=np.float32)
    room_px = np.full(shape, np.inf, np.float32)  # to the nearest core
    circles = []
    for size_px, tries in zip(radii_px[::-1].tolist(), places, strict=True):
        rooms_px = room_px[tries[:, 0], tries[:, 1]]
        fits = np.flatnonzero(rooms_px >= _CORE * size_px)
        if fits.size:
            y, x = tries[fits[rooms_px[fits].argmin()]].tolist()
            # No later bubble is larger, so none can be stopped from further off than this.
            reach_px = 2 * _CORE * size_px
            window = _span(y, reach_px, shape[0]), _span(x, reach_px, shape[1])
            to_core_px = cv2.magnitude(xs[window] - x, ys[window] - y) - _CORE * size_px
            np.minimum(room_px[window], to_core_px, out=room_px[window])
            circles.append((x, y, size_px))
    return circles


def _span(centre_px: float, reach_px: float, size_px: int) -> slice:
    return slice(max(int(centre_px - reach_px), 0), min(int(centre_px + reach_px) + 2, size_px))


def _paint(level: Field, glint: Field, colour: Field) -> Picture:
    """Glints are the lamp's white, whatever the mineral's colour."""
    white = 200 * glint
    return np.dstack([cv2.convertScaleAbs(level * float(part) + white) for part in colour])
