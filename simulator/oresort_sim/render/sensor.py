"""What the lamps, the lens and the sensor do to a picture."""

import math

import cv2
import numpy as np

from oresort_sim.optics import Optics
from oresort_sim.render.noise import Picture, clouds
from oresort_sim.render.scene import Scene

_SPARE_NOISE_PX = 64  # each frame reads the noise from a different offset
_NOISE_STEP = 1237  # odd, so that every offset comes up before any repeats
_BLACK_LEVEL = 8  # keeps the noise unsigned, which is quicker to add
_UNIT_GAIN = 160


class Sensor:
    def __init__(self, optics: Optics, scene: Scene, rng: np.random.Generator) -> None:
        self._offset = 0
        self._gain = _uneven_light(optics, scene, rng)
        shape = (optics.height_px + _SPARE_NOISE_PX, optics.width_px + _SPARE_NOISE_PX)
        noise = rng.standard_normal(shape, dtype=np.float32) * scene.sensor_noise
        self._noise = cv2.cvtColor(cv2.convertScaleAbs(noise + _BLACK_LEVEL), cv2.COLOR_GRAY2RGB)

    def record(self, picture: Picture, blur_px: float) -> Picture:
        """The picture as recorded, smeared along the belt by `blur_px`. Spoils its input."""
        if blur_px > 1:
            reach = math.ceil((blur_px - 1) / 2)
            weights = np.clip(blur_px / 2 + 0.5 - np.abs(np.arange(-reach, reach + 1)), 0, 1)
            picture = cv2.filter2D(picture, -1, (weights / weights.sum())[:, None])
        cv2.multiply(picture, self._gain, dst=picture, scale=1 / _UNIT_GAIN)
        self._offset = (self._offset + _NOISE_STEP) % _SPARE_NOISE_PX**2
        y, x = divmod(self._offset, _SPARE_NOISE_PX)
        noise = self._noise[y : y + picture.shape[0], x : x + picture.shape[1]]
        return cv2.add(picture, noise, dst=picture)


def _uneven_light(optics: Optics, scene: Scene, rng: np.random.Generator) -> Picture:
    """Brightest towards the lamp, patchy, and falling off into the lens's corners."""
    y, x = np.meshgrid(np.linspace(-0.6, 0.6, 36), np.linspace(-1, 1, 64), indexing="ij")
    from_lamp = (x - 0.5 * scene.lamp[0]) ** 2 + (y - 0.5 * scene.lamp[1]) ** 2
    level = 1.08 / (1 + rng.uniform(0.12, 0.35) * from_lamp)
    level *= 1 + 0.04 * cv2.GaussianBlur(clouds(2.1).cut(rng, x.shape, 30), (0, 0), 3)
    gain = cv2.convertScaleAbs(level[..., None] * scene.light_colour, alpha=_UNIT_GAIN)
    return cv2.resize(gain, (optics.width_px, optics.height_px))
