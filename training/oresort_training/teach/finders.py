"""Tells lump from belt, pixel by pixel. Both finders are learnt on the spot, with no label.

The rough one learns which pixels occur only when the belt is loaded. The clean lumps that it finds
are then laid on the empty belt, where their outlines are known, and the fine one learns from that.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import cv2
import numpy as np

from oresort_training.teach.ground import Ground, halved, log_grey, weathered
from oresort_training.teach.passes import Grid
from oresort_training.teach.perceptron import Perceptron
from oresort_training.teach.scenes import Scene
from oresort_training.teach.sightings import Sighting, sightings_in

_ROWS_A_FRAME = 6000
_ROUGH_STEPS, _FINE_STEPS = 1500, 3000
_SHADOWS_A_FRAME = 25

View = tuple[Ground, Grid]  # a frame, after the ground of its pass
Features = Callable[[Ground, Grid], list[Grid]]


@dataclass(frozen=True)
class Finder:
    features: Features
    perceptron: Perceptron
    least_logit: float  # of a pixel
    least_certainty: float  # over a whole outline: belt that is only unfamiliar stays below it
    spill_px: int  # how far beyond a lump it still answers
    least_radius_px: float = 0.0

    def sightings(self, ground: Ground, frame: Grid) -> list[Sighting]:
        return [
            one
            for one in sightings_in(frame, self._certainty(ground, frame))
            if one.radius_px >= self.least_radius_px and one.certainty >= self.least_certainty
        ]

    def _certainty(self, ground: Ground, frame: Grid) -> Grid:
        """Above 0 on a lump, at the frame's own size."""
        planes = self.features(ground, frame)
        logits = self.perceptron.logits(_rows(planes)).reshape(planes[0].shape)
        # Bounded, so that an outline runs midway between two pixels however sure one of them is.
        certainty = cv2.resize(np.tanh((logits - self.least_logit) / 3), frame.shape[1::-1])
        return cv2.erode(certainty, np.ones((3, 3), np.uint8), iterations=self.spill_px)


def rough_finder(
    ground: Ground, empty: Sequence[Grid], loaded: Iterable[View], rng: np.random.Generator
) -> Finder:
    def sample(views: Iterable[View]) -> Grid:
        rows = (_rows(_near(*view)) for view in views)
        return np.vstack([each[rng.integers(len(each), size=_ROWS_A_FRAME)] for each in rows])

    changed = (_shadowed(weathered(frame, rng), rng) for frame in empty)
    yes, no = sample(loaded), sample((ground, frame) for frame in chain(empty[::2], changed))
    # Over four times as likely on a loaded belt. A clod has the colour of the belt's own stains,
    # so this finder is never very certain.
    return Finder(
        _near,
        Perceptron(yes, no, _ROUGH_STEPS, rng),
        least_logit=1.5,
        least_certainty=0.25,
        spill_px=2,
    )


def fine_finder(ground: Ground, scenes: Iterable[Scene], rng: np.random.Generator) -> Finder:
    yes, no = [], []
    for scene in scenes:
        rows, cover = _rows(_near_and_far(ground, scene.pixels)), halved(scene.cover)
        is_lump = cover.ravel() > 127
        # Most of the belt is plain. Its marks and the lumps' shadows are what there is to learn.
        is_close = cv2.dilate(cover, np.ones((9, 9), np.uint8)).ravel() > 0
        oddness = np.abs(rows[:, :3]).sum(axis=1)
        weights = ~is_lump * (1 + 4 * is_close + 6 * (oddness > np.quantile(oddness[::17], 0.75)))
        no.append(rows[rng.choice(len(rows), _ROWS_A_FRAME, p=weights / weights.sum())])
        if is_lump.any():
            yes.append(rows[rng.choice(np.flatnonzero(is_lump), _ROWS_A_FRAME // 2)])
    perceptron = Perceptron(np.vstack(yes), np.vstack(no), _FINE_STEPS, rng)
    return Finder(_near_and_far, perceptron, least_logit=1.0, least_certainty=0.55, spill_px=0)


def _near(ground: Ground, frame: Grid) -> list[Grid]:
    """Colour and roughness. Anything wider would learn that belt beside a lump is unusual too."""
    grey = log_grey(frame)
    roughness = halved(cv2.absdiff(grey, cv2.blur(grey, (3, 3))))
    planes = [*cv2.split(ground.contrast(frame)), np.sqrt(roughness)]
    return [*planes, *(cv2.blur(plane, (3, 3)) for plane in planes)]


def _near_and_far(ground: Ground, frame: Grid) -> list[Grid]:
    """Also the surroundings: a stain has neither a lit side nor a shadow."""
    planes = _near(ground, frame)
    smooth = planes[4:]
    planes += [cv2.Sobel(planes[0], -1, *order) for order in ((1, 0), (0, 1))]
    for width_px in (5, 11, 23):
        square = np.ones((width_px, width_px), np.uint8)
        planes += [cv2.erode(smooth[0], square), cv2.dilate(smooth[0], square)]
        smooth = [cv2.blur(plane, square.shape) for plane in smooth]
        planes += smooth
        planes += [cv2.Sobel(smooth[0], -1, *order) for order in ((1, 0), (0, 1))]
    return planes


def _rows(planes: Sequence[Grid]) -> Grid:
    return np.stack(planes).reshape(len(planes), -1).T


def _shadowed(frame: Grid, rng: np.random.Generator) -> Grid:
    """The empty belt has no shadows, so it is given some, or they would count as lump."""
    rows, columns = frame.shape[:2]
    depth: Grid = np.zeros((rows, columns), np.float32)
    for _ in range(_SHADOWS_A_FRAME):
        centre = rng.uniform(0, (columns, rows)).tolist()
        axes = (rng.uniform(0.02, 0.12, 2) * max(rows, columns)).tolist()
        cv2.ellipse(depth, (centre, axes, rng.uniform(0, 180)), rng.uniform(0.2, 0.95), -1)
    depth = cv2.GaussianBlur(depth, (0, 0), rng.uniform(1.5, 7))[..., None]
    # A shadow has a black level, a tint and the sensor's noise of its own.
    floor = (rng.uniform(0, 14) * rng.uniform(0.8, 1.2, 3)).astype(np.float32)
    noise = rng.standard_normal((rows, columns, 1), np.float32) * rng.uniform(0, 2.5)
    shaded: Grid = frame + depth * (floor + noise - frame) + 0.5
    return shaded.clip(0, 255).astype(np.uint8)
