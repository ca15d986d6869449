"""Picture bytes in, a class and the region that spoke for it out."""

import cv2
import numpy as np

from oresort_models.backends import Runner
from oresort_models.boxes import Floats
from oresort_models.classify.filters import apply_filters
from oresort_models.fitting import fit, pad
from oresort_models.model import Model
from oresort_models.results import UNSURE, ClassifyResult, Grades

_LISTED_COUNT = 5
_GRID = 64
_STRONG_SHARE = 0.4  # of the peak of the evidence


class Classifier(Model[Runner]):
    def inspect(
        self, data: bytes, min_score: float | None = None, grades: Grades | None = None
    ) -> ClassifyResult:
        manifest, to = self.manifest, self.manifest.input
        fitted = fit(data, to)
        (scores,), (evidence,) = self.backend.run(pad(apply_filters(fitted.pixels, to.filters), to))
        likeliest = np.argsort(-scores, kind="stable")[:_LISTED_COUNT]
        listed = {manifest.classes[index]: round(float(scores[index]), 4) for index in likeliest}
        label, score = next(iter(listed.items()))
        width, height = fitted.picture.width, fitted.picture.height
        x0, y0, x1, y1 = np.multiply(_region(evidence), (width, height) * 2).round(1).tolist()
        is_sure = score >= (manifest.threshold if min_score is None else min_score)
        return ClassifyResult(
            width=width,
            height=height,
            label=label if is_sure else UNSURE,
            score=score,
            scores=listed,
            box=(x0, y0, x1, y1),
        )


def _region(evidence: Floats) -> list[float]:
    """The box of the strong evidence around its peak, in shares of the picture."""
    # A network with a weight for each cell gives speckled evidence.
    smooth = cv2.GaussianBlur(cv2.resize(evidence, (_GRID, _GRID)), (0, 0), _GRID / 24)
    low, peak = max(smooth.min(), 0), smooth.max()
    if not peak > low:
        return [0, 0, 1, 1]
    is_strong = smooth >= low + _STRONG_SHARE * (peak - low)
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(is_strong.astype(np.uint8))
    x, y, width, height = stats[numbers.flat[smooth.argmax()], :4].tolist()
    return [edge / _GRID for edge in (x, y, x + width, y + height)]
