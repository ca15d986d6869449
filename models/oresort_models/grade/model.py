"""A clip of froth and two grades in, the concentrate's grade and its interval out."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oresort_models.backends import Runner
from oresort_models.bundle import Manifest
from oresort_models.errors import InputError
from oresort_models.grade.clips import MOST_FRAMES, pack, read_clip
from oresort_models.grade.cues import cues_of
from oresort_models.model import Model
from oresort_models.pictures import Pixels
from oresort_models.results import GradeResult, Grades

STACKED_FRAMES = 25
CUES_ARCH = "froth-cues"
MOST_DEVIATIONS = 8.0  # from the mean of what was learnt


def network_input(
    frames: Pixels, manifest: Manifest, rng: np.random.Generator | None = None
) -> NDArray[Any]:
    """The clip's cues, or 25 of its frames: random ones for training, and else evenly spaced."""
    masked_rows = round(manifest.input.masked_top_share * frames.shape[1])
    if manifest.arch == CUES_ARCH:
        return cues_of(frames[:, masked_rows:])
    chosen = np.linspace(0, len(frames) - 1, STACKED_FRAMES).round().astype(int)
    if rng and len(frames) > STACKED_FRAMES:
        chosen = np.sort(rng.choice(len(frames), STACKED_FRAMES, replace=False))
    stack: Pixels = frames[chosen]
    stack[:, :masked_rows] = stack[:, ::4, ::4].mean(axis=(1, 2), keepdims=True).round()
    return stack


class Grader(Model[Runner]):
    def inspect(
        self, data: bytes, min_score: float | None = None, grades: Grades | None = None
    ) -> GradeResult:
        manifest = self.manifest
        assert manifest.grade
        if not grades:
            raise InputError("A clip of froth needs its feed and tailings grades: give both")
        clip = read_clip(data, (manifest.input.width, manifest.input.height))
        inputs = network_input(clip.frames, manifest)[None], np.array([grades], np.float32)
        grade, deviations = (float(values[0]) for values in self.backend.run(*inputs))
        margin = manifest.grade.margin
        # Digits down to a hundredth of the grade's own spread.
        digits = max(0, 2 - math.floor(math.log10(manifest.grade.spread)))
        low, grade, high = (round(max(grade + off, 0.0), digits) for off in (-margin, 0, margin))
        return GradeResult(
            width=clip.width,
            height=clip.height,
            grade=grade,
            interval=(low, high),
            familiar=deviations < MOST_DEVIATIONS,
            feed=grades.feed,
            tailings=grades.tailings,
            frames=len(clip.frames),
        )

    def _made_of(self, jpeg: bytes) -> bytes:
        return pack([jpeg] * MOST_FRAMES)
