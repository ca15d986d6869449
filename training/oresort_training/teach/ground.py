"""The bare belt as the camera sees it on average: its light, and whatever stands still."""

from collections.abc import Sequence

import cv2
import numpy as np

from oresort_training.teach.passes import Grid

_DARK = 8.0  # added before a logarithm, so that noise in the dark does not look like detail
_LOGS = np.log(np.arange(256, dtype=np.float32) + _DARK)
_TO_OPPONENTS = np.array([[1 / 3, 1 / 3, 1 / 3], [1, 0, -1], [-0.5, 1, -0.5]], np.float32)
_SPARSE = np.s_[4::8, 4::8]


class Ground:
    def __init__(self, frames: Sequence[Grid]) -> None:
        small = np.median([halved(frame) for frame in frames], axis=0).astype(np.uint8)
        self._pixels = cv2.GaussianBlur(small, (0, 0), 2)
        self._logs = cv2.LUT(self._pixels, _LOGS)

    def levelled(self, frame: Grid) -> Grid:
        """With the belt as bright as usual, lest an exposure that follows the load be learnt."""
        seen = halved(frame)[_SPARSE] + 0.5
        gains = np.median((self._pixels[_SPARSE] + 0.5) / seen, axis=(0, 1))
        return cv2.transform(frame, np.diag(gains))

    def contrast(self, frame: Grid) -> Grid:
        """Brightness and two colour differences against the ground, as logarithms at half size."""
        return cv2.transform(cv2.LUT(halved(frame), _LOGS) - self._logs, _TO_OPPONENTS)


def weathered(belt: Grid, rng: np.random.Generator) -> Grid:
    """The empty belt as it might be in another pass: wetter here, and dustier there."""
    cells = (*rng.integers(3, 30, 2), 1)
    logs = rng.normal(0, 0.14, cells) + rng.normal(0, 0.02, (*cells[:2], 3))
    gains = cv2.resize(np.exp(logs).astype(np.float32), belt.shape[1::-1])
    return cv2.multiply(belt, gains, dtype=cv2.CV_8U)


def halved(picture: Grid) -> Grid:
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def log_grey(frame: Grid) -> Grid:
    return cv2.LUT(cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY), _LOGS)
