"""Blur and dirt, from a running belt's pictures about a second apart. Neither needs a reference."""

from collections import deque

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from oresort.config import Actuators
from oresort.line.masks import is_masked
from oresort.settings import Camera
from oresort_models.pictures import decode_reduced

SIDE_PX = 480  # about what the network sees: finer blur does no harm
CELL_PX = 15
BLUR_COUNT, DIRT_COUNT = 5, 20
MIN_SHARPNESS = 1.35
STRIP_COUNT = 32  # along the belt
MIN_CHANGE = 4.0  # grey levels, well above a sensor's noise
STILL_SHARE = 0.35
MIN_DIRTY_SHARE = 0.02
Grey = NDArray[np.float32]


def _edge_strength(grey: Grey, is_belt: NDArray[np.bool_]) -> float:
    squares = (np.diff(grey, axis=0)[:, 1:] ** 2 + np.diff(grey, axis=1)[1:] ** 2)[is_belt[1:, 1:]]
    rank = squares.size * 99 // 100
    return float(np.partition(squares, rank)[rank] ** 0.5)


class LensWatch:
    def __init__(self, camera: Camera, actuators: Actuators) -> None:
        assert camera.calibration
        self.camera = camera
        width, height = camera.calibration.picture_px
        columns, rows = (
            max(round(SIDE_PX / CELL_PX * side / max(width, height)), 1) for side in (width, height)
        )
        self._size_px = (columns * CELL_PX, rows * CELL_PX)
        shares = (np.dstack(np.meshgrid(range(columns), range(rows))) + 0.5) / (columns, rows)
        places_mm = camera.calibration.homography()(shares * (width, height))
        across_mm, along_mm = places_mm[..., 0], places_mm[..., 1]
        across_shares = (across_mm - actuators.left_mm) / (actuators.count * actuators.pitch_mm)
        is_open = [[not is_masked(camera.mask, x, y) for x, y in row] for row in shares.tolist()]
        self._is_belt = (across_shares > 0) & (across_shares < 1) & is_open
        strips = np.floor(across_shares * STRIP_COUNT)
        cells = [np.flatnonzero(self._is_belt & (strips == n)) for n in range(STRIP_COUNT)]
        self._strips = [each[np.argsort(along_mm.flat[each])] for each in cells]
        self._last: Grey | None = None
        self._sharpnesses: deque[float] = deque(maxlen=BLUR_COUNT)
        self._changes: deque[Grey] = deque(maxlen=DIRT_COUNT)

    def add(self, jpeg: bytes) -> None:
        if not self._is_belt.any():
            return
        pixels = decode_reduced(jpeg, SIDE_PX).pixels
        image = Image.fromarray(pixels).convert("L").resize(self._size_px, Image.Resampling.BOX)
        grey = np.asarray(image, np.float32)
        is_belt = self._is_belt.repeat(CELL_PX, 0).repeat(CELL_PX, 1)
        # Blurring takes much from sharp edges, and little from those that are blurred already.
        softer = np.asarray(image.filter(ImageFilter.GaussianBlur(2)), np.float32)
        soft_edge = max(_edge_strength(softer, is_belt), 1)
        self._sharpnesses.append(_edge_strength(grey, is_belt) / soft_edge)
        if self._last is not None:
            rows, columns = self._is_belt.shape
            cells = np.abs(grey - self._last).reshape(rows, CELL_PX, columns, CELL_PX)
            self._changes.append(cells.mean(axis=(1, 3)))
        self._last = grey

    @property
    def is_blurred(self) -> bool | None:
        """Like `is_dirty`, None until there are enough pictures."""
        values = self._sharpnesses
        return bool(np.median(values) < MIN_SHARPNESS) if len(values) == BLUR_COUNT else None

    @property
    def is_dirty(self) -> bool | None:
        """The same belt passes every cell of a strip. One that changes far less than some before
        it and some after it is covered; light and detail that only fade to an end are not."""
        if len(self._changes) < DIRT_COUNT:
            return None
        usual, most = np.quantile(self._changes, (0.5, 0.8), axis=0).reshape(2, -1)
        still_count = 0
        for strip in self._strips:
            before, after = (np.maximum.accumulate(usual[strip][::way])[::way] for way in (1, -1))
            around = np.minimum(before, after)
            is_still = (around >= MIN_CHANGE) & (most[strip] < STILL_SHARE * around)
            still_count += int(is_still.sum())
        return bool(still_count >= MIN_DIRTY_SHARE * self._is_belt.sum())
