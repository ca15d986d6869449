"""Seamless noise tiles, made once and then cut up at random for every texture."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# OpenCV's annotations do not carry a dtype through its functions, so these only name it.
Field = NDArray[Any]  # float32, rows x columns, with channels last if it has any
Picture = NDArray[Any]  # uint8, rows x columns x RGB

_TILE_PX = 512
_CELL_PX = 32


@dataclass(frozen=True)
class Tile:
    """A texture that wraps round, whose features are about `feature_px` across."""

    values: Field
    feature_px: float

    def cut(self, rng: np.random.Generator, shape: tuple[int, ...], feature_px: float) -> Field:
        """A piece from a random place, at a random angle, magnified to this feature size."""
        turn = rng.uniform(0, 2 * np.pi)
        cos, sin = np.array([np.cos(turn), np.sin(turn)]) * self.feature_px / feature_px
        x, y = rng.uniform(0, _TILE_PX, 2)
        return self._sample(np.array([[cos, -sin, x], [sin, cos, y]]), shape)

    def band(
        self,
        shape: tuple[int, ...],
        corner_px: tuple[float, float],
        feature_px: tuple[float, float],
    ) -> Field:
        """An upright piece of the endless plane; neighbouring pieces join up. Pairs are x, y."""
        step = self.feature_px / np.array(feature_px)
        return self._sample(np.column_stack([np.diag(step), step * corner_px % _TILE_PX]), shape)

    def _sample(self, to_tile: NDArray[np.float64], shape: tuple[int, ...]) -> Field:
        # OpenCV's own wrapping border is several times slower than reading inside a picture.
        rows, columns = shape[:2]
        corners = to_tile @ [[0, columns, 0, columns], [0, 0, rows, rows], [1, 1, 1, 1]]
        low = np.floor(corners.min(axis=1)).astype(int) - 1
        high = np.ceil(corners.max(axis=1)).astype(int) + 2
        piece = self.values.take(np.arange(low[1], high[1]), axis=0, mode="wrap")
        piece = piece.take(np.arange(low[0], high[0]) % _TILE_PX, axis=1)
        to_tile[:, 2] -= low
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(piece, to_tile, (columns, rows), flags=flags)


@cache
def clouds(falloff: float, feature_px: float = 48.0) -> Tile:
    """Fractal noise of mean 0 and deviation 1. The higher the falloff, the smoother."""
    white = np.random.default_rng(round(100 * falloff)).standard_normal((_TILE_PX, _TILE_PX))
    per_px = np.hypot(np.fft.fftfreq(_TILE_PX)[:, None], np.fft.rfftfreq(_TILE_PX))
    gain = (1 + (per_px * 2 * feature_px) ** 2) ** (-falloff / 2)
    values = np.fft.irfft2(np.fft.rfft2(white) * gain)
    return Tile(((values - values.mean()) / values.std()).astype(np.float32), feature_px)


def grain() -> Tile:
    """Specks of mean 0 and deviation 1."""
    return clouds(2.5, 1.5)


@cache
def cells() -> Tile:
    """Ragged Voronoi cells. Channels: distance to the cell's centre and to its wall, both in
    cells, then two numbers in -1..1 that are constant within a cell."""
    rng = np.random.default_rng(0)
    count = _TILE_PX // _CELL_PX
    centres = rng.random((2, count, count), dtype=np.float32)
    marks = rng.uniform(-1, 1, (count, count, 2)).astype(np.float32)
    ragged = clouds(2.0, 20.0).values
    y, x = np.indices(ragged.shape, dtype=np.float32) / _CELL_PX
    x, y = x + 0.09 * ragged, y + 0.09 * ragged.T
    home_row, home_column = np.floor(y).astype(np.int16), np.floor(x).astype(np.int16)
    nearest, second = np.full((2, *x.shape), 9.0, np.float32)
    owner = np.zeros(x.shape, np.int16)
    for down, right in np.ndindex(3, 3):
        row, column = home_row + (down - 1), home_column + (right - 1)
        cell = row % count * count + column % count
        distance = cv2.magnitude(
            column + centres[0].take(cell) - x, row + centres[1].take(cell) - y
        )
        second = np.minimum(second, np.maximum(nearest, distance))
        owner = np.where(distance < nearest, cell, owner)
        nearest = np.minimum(nearest, distance)
    return Tile(np.dstack([nearest, second - nearest, marks.reshape(-1, 2)[owner]]), _CELL_PX)


def ramp(values: Field, low: float, high: float) -> Field:
    """0 at `low`, 1 at `high`, and flat beyond them."""
    return np.clip((values - float(low)) * float(1 / (high - low)), 0, 1)
