"""What a flotation operator looks at, as numbers: the froth's colour, bubbles and movement."""

import cv2
import numpy as np

from oresort_models.boxes import Floats
from oresort_models.pictures import Pixels

CUE_COUNT = 24
_LOOKS = 6  # moments of a clip
_OCTAVES = 5
_SPOT_SIGMAS_PX = (1, 2, 4)
_TINY = 1e-3


def cues_of(frames: Pixels) -> Floats:
    """Each is the mean over a few moments, and is blind to exposure as far as it can be."""
    starts = np.unique(np.linspace(0, len(frames) - 2, _LOOKS).round().astype(int))
    flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST)
    rows = []
    for start in starts:
        now, then = (cv2.cvtColor(frames[start + n], cv2.COLOR_RGB2GRAY) for n in (0, 1))
        moves_px = flow.calc(now, then, None)  # type: ignore[call-overload]
        light = now.astype(np.float32) / (now.mean() + 1)
        rows.append([*_colour(frames[start]), *_bubbles(light), *_movement(moves_px, now, then)])
    cues: Floats = np.mean(rows, axis=0, dtype=np.float32)
    return cues


def _colour(frame: Pixels) -> list[float]:
    rgb = np.log(frame[::3, ::3].reshape(-1, 3).astype(np.float32) + 4)
    level = rgb.mean(axis=1)
    hues = rgb[:, ::2] - rgb[:, 1:2]  # red and blue against green
    dark, middle, bright, glint = np.percentile(level, (10, 50, 80, 98))
    # Highlights show the lamp, and the bubbles' skin between them and the seams shows the mineral.
    skin, glints = hues[(level >= dark) & (level <= bright)], hues[level >= glint]
    return [
        *skin.mean(axis=0),
        *glints.mean(axis=0),
        *skin.std(axis=0),
        middle,
        middle - dark,
        glint - middle,
    ]


def _bubbles(light: Floats) -> list[float]:
    """How the contrast is shared among sizes, and how densely the bubbles' tops lie."""
    energies, level = [], light
    for _ in range(_OCTAVES):
        coarser = np.asarray(cv2.pyrDown(level), np.float32)
        energies.append(np.std(level - cv2.pyrUp(coarser, dstsize=level.shape[::-1])) + _TINY)
        level = coarser
    densities = []
    for sigma_px in _SPOT_SIGMAS_PX:
        smooth = cv2.GaussianBlur(light, (0, 0), sigma_px)
        around = cv2.dilate(smooth, np.ones((2 * sigma_px + 3,) * 2, np.uint8))
        densities.append(np.mean((smooth == around) & (smooth > 1)) + _TINY / 10)
    total = sum(energies)
    return np.log([total, *np.divide(energies, total), *densities]).tolist()  # type: ignore[no-any-return]


def _movement(moves_px: Floats, now: cv2.typing.MatLike, then: cv2.typing.MatLike) -> list[float]:
    """The drift in pixels a frame, its unevenness, and what it leaves unexplained: bursts."""
    some_px = moves_px[::4, ::4].reshape(-1, 2)
    drift_px = np.median(some_px, axis=0)
    speed_px = float(np.hypot(*some_px.T).mean())
    places = np.indices(now.shape, np.float32)[::-1].transpose(1, 2, 0) + moves_px
    followed = cv2.remap(then, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    change = cv2.absdiff(now, followed).mean() / (now.std() + 1)
    uneven_px = np.abs(some_px - drift_px).mean()
    return [*drift_px, speed_px, *np.log(np.add([speed_px, uneven_px, change], 10 * _TINY))]
