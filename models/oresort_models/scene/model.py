"""Picture bytes in, objects out: the network's boxes, class map and depth, fused."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from oresort_models.backends import Runner
from oresort_models.boxes import Floats, clip, merge_overlaps
from oresort_models.fitting import fit, pad
from oresort_models.model import Model
from oresort_models.pictures import Pixels
from oresort_models.results import Grades, SceneResult
from oresort_models.scene import crf
from oresort_models.scene.fusion import Boxes, fuse

MAP_STRIDE_PX = 2  # of the input: the CRF and the outlines work at this grain


@dataclass(frozen=True)
class Sight:
    """What the network made of a picture. The maps and the boxes share one size."""

    width: int  # of the picture
    height: int
    pixels: Pixels
    logits: Floats  # rows x columns x classes
    depth: Floats  # larger is farther
    boxes: Boxes

    def probabilities(self, *, refined: bool) -> Floats:
        if refined:
            return crf.refine(self.logits, self.pixels)
        odds = np.exp(self.logits - self.logits.max(axis=-1, keepdims=True))
        shares: Floats = odds / odds.sum(axis=-1, keepdims=True)
        return shares


class SceneReader(Model[Runner]):
    def inspect(
        self, data: bytes, min_score: float | None = None, grades: Grades | None = None
    ) -> SceneResult:
        manifest, sight = self.manifest, self.see(data)
        assert manifest.scene
        return fuse(
            sight.probabilities(refined=manifest.scene.crf),
            sight.boxes,
            sight.depth if manifest.scene.has_depth else None,
            size=(sight.width, sight.height),
            classes=manifest.classes,
            has_background=manifest.scene.has_background,
            min_score=manifest.threshold if min_score is None else min_score,
        )

    def see(self, data: bytes) -> Sight:
        to = self.manifest.input
        fitted = fit(data, to)
        (scores,), (boxes,), (logits,), (depth,) = self.backend.run(pad(fitted.pixels, to))
        rows, columns = (-(-side // MAP_STRIDE_PX) for side in fitted.pixels.shape[:2])

        def unpadded(maps: NDArray[Any]) -> Floats:
            whole = resized(maps, (to.width // MAP_STRIDE_PX, to.height // MAP_STRIDE_PX))
            return np.ascontiguousarray(whole[:rows, :columns])

        boxes = clip(boxes / MAP_STRIDE_PX, columns, rows)
        winners, boxes = merge_overlaps(boxes, scores.max(axis=1), Boxes.LEAST_SCORE)
        pixels = cv2.resize(fitted.pixels, (columns, rows), interpolation=cv2.INTER_AREA)
        return Sight(
            width=fitted.picture.width,
            height=fitted.picture.height,
            pixels=np.asarray(pixels, np.uint8),
            logits=unpadded(logits),
            depth=unpadded(depth)[..., 0],
            boxes=Boxes(boxes, scores[winners].argmax(axis=1)),
        )


def resized(maps: Floats, size: tuple[int, int]) -> Floats:
    """OpenCV drops a lone channel's axis, and takes only so many channels at a time."""
    parts = (cv2.resize(maps[..., at : at + 64], size) for at in range(0, maps.shape[-1], 64))
    return np.dstack(list(parts))
