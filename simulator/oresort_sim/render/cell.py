"""Clips from a fixed camera over a flotation cell: steelwork above, moving froth below."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from oresort_sim.flotation import Froth
from oresort_sim.render.bubbles import Bubbles
from oresort_sim.render.noise import Field, Picture, clouds, grain, ramp

FRAMES_PER_S = 25

_STEEL_SHARE = 0.2
_GANGUE_RGB, _MINERAL_RGB = np.array([112, 120, 126]), np.array([158, 134, 70])
_STEEL_RGB, _RUST_RGB = np.array([96, 108, 118]), np.array([116, 78, 52])
_HEAVE_WIDTHS = 0.006
_HEAVE_HZ = 0.45
_BURST_SHARE_PER_S = 0.035  # of the larger bubbles
_SPARE_NOISE_PX = 32  # each frame reads the noise from a different offset
_BLACK_LEVEL = 12  # keeps the noise unsigned, which is quicker to add
_UNIT_GAIN = 160


class CellCamera:
    def __init__(self, size_px: tuple[int, int], rng: np.random.Generator) -> None:
        self._width_px, self._height_px = size_px
        self._steel = _steelwork(rng, (round(_STEEL_SHARE * self._height_px), self._width_px))

    def film(self, froth: Froth, frame_count: int, rng: np.random.Generator) -> Iterator[Picture]:
        """One clip, under a light of its own. The launder is below the picture."""
        width, height, top = self._width_px, self._height_px, len(self._steel)
        lamp = rng.normal(0, 0.12), rng.normal(-0.22, 0.08)
        gain = self._light(rng, lamp)
        shape = height + _SPARE_NOISE_PX, width + _SPARE_NOISE_PX, 3
        speckle = rng.standard_normal(shape, dtype=np.float32) * rng.uniform(1.5, 3.5)
        noise = cv2.convertScaleAbs(speckle + _BLACK_LEVEL)
        for surface in _flow(froth, (height - top, width), frame_count, lamp, rng):
            picture = cv2.multiply(cv2.vconcat([self._steel, surface]), gain, scale=1 / _UNIT_GAIN)
            y, x = rng.integers(_SPARE_NOISE_PX, size=2)
            yield cv2.add(picture, noise[y : y + height, x : x + width], dst=picture)

    def _light(self, rng: np.random.Generator, lamp: tuple[float, float]) -> Picture:
        """Exposure, white balance, the lamp's fall-off and the steelwork's shadow, as one gain."""
        y, x = np.meshgrid(np.linspace(-0.75, 0.75, 60), np.linspace(-1, 1, 32), indexing="ij")
        level = rng.lognormal(0.04, 0.09) / (1 + 0.22 * ((x - 2 * lamp[0]) ** 2 + y**2))
        edge = round(_STEEL_SHARE * len(level))
        level[edge : edge + 4] *= np.linspace(0.5, 0.9, 4)[:, None]
        balance = rng.lognormal(0, 0.012, 3)
        gain = cv2.convertScaleAbs(level[..., None] * balance, alpha=_UNIT_GAIN)
        return cv2.resize(gain, (self._width_px, self._height_px))


def _flow(
    froth: Froth,
    shape: tuple[int, int],
    frame_count: int,
    lamp: tuple[float, float],
    rng: np.random.Generator,
) -> Iterator[Picture]:
    """The froth alone: one sheet of bubbles, slid past the camera and kneaded."""
    rows, columns = shape
    step_px = froth.speed_widths_s * columns / FRAMES_PER_S
    heave_px = _HEAVE_WIDTHS * columns
    # The walls hold the froth back at the sides.
    pace = (1.04 - 0.12 * np.linspace(-1, 1, columns) ** 2).astype(np.float32)
    margin_px = math.ceil(4 * heave_px)
    run_px = math.ceil(step_px * frame_count * pace.max())
    sheet = rows + run_px + 2 * margin_px, columns + 2 * margin_px
    colour = _GANGUE_RGB + froth.brassiness * (_MINERAL_RGB - _GANGUE_RGB)
    bubbles = Bubbles(rng, sheet, froth.bubble_radius_widths * columns, colour, lamp)

    y_px, x_px = np.indices(shape, dtype=np.float32) + margin_px
    swells = _swell(rng, shape, heave_px), _swell(rng, shape, heave_px)
    bursts_per_frame = bubbles.large_count * _BURST_SHARE_PER_S / FRAMES_PER_S
    for number, burst_count in enumerate(rng.poisson(bursts_per_frame, frame_count)):
        for _ in range(burst_count):
            bubbles.burst(rng)
        phase = 2 * math.pi * _HEAVE_HZ * number / FRAMES_PER_S
        heave_x, heave_y = swells[0] * math.cos(phase) + swells[1] * math.sin(phase)
        from_y = y_px + heave_y + (run_px - number * step_px * pace)
        yield cv2.remap(
            bubbles.picture,
            x_px + heave_x,
            from_y,
            cv2.INTER_LINEAR,
            borderMode=cv2.BORDER_REPLICATE,
        )


def _swell(rng: np.random.Generator, shape: tuple[int, int], heave_px: float) -> Field:
    """Smooth shifts in x, then in y, of mean 0 so that they do not add to the froth's speed."""
    knots = rng.standard_normal((2, 4, 6), dtype=np.float32) * heave_px
    return np.stack(
        [cv2.resize(k - k.mean(), shape[::-1], interpolation=cv2.INTER_CUBIC) for k in knots]
    )


def _steelwork(rng: np.random.Generator, shape: tuple[int, int]) -> Picture:
    """A painted, rusting beam with two flanges and a row of bolts."""
    rows, columns = shape
    rust = ramp(clouds(2.1).cut(rng, shape, columns / 14), 0.5, 1.6)[..., None]
    profile = np.interp(
        np.linspace(0, 1, rows),
        [0, 0.16, 0.2, 0.4, 0.76, 0.8, 0.93, 1],
        [1.3, 1.2, 0.5, 0.9, 1, 1.4, 1.2, 0.4],
    )
    level = profile[:, None] * (1 + 0.04 * grain().cut(rng, shape, 2))
    paint = _STEEL_RGB + rust * (_RUST_RGB - _STEEL_RGB)
    picture: Picture = cv2.convertScaleAbs(paint * level[..., None])
    radius_px = max(rows // 10, 1)
    for x in np.linspace(0, columns, 17)[1::2].astype(int).tolist():
        for drop_px, grey in ((radius_px // 2 + 1, 45), (0, 140)):
            cv2.circle(picture, (x, rows // 2 + drop_px), radius_px, (grey,) * 3, -1, cv2.LINE_AA)
    return picture
