"""The parts of a picture that are not belt."""

from collections.abc import Sequence
from dataclasses import replace

from oresort.settings import Polygon
from oresort_models.results import DetectResult


def is_masked(mask: Sequence[Polygon], x_share: float, y_share: float) -> bool:
    for corners in mask:
        sides = zip(corners, (*corners[1:], corners[0]), strict=True)
        crossed_count = sum(
            (y0 > y_share) != (y1 > y_share)
            and x_share < x0 + (y_share - y0) * (x1 - x0) / (y1 - y0)
            for (x0, y0), (x1, y1) in sides
        )
        if crossed_count % 2:
            return True
    return False


def on_belt(result: DetectResult, mask: Sequence[Polygon]) -> DetectResult:
    """Without the detections whose middle is masked."""
    if not mask:
        return result
    kept = (
        each
        for each in result.detections
        if not is_masked(
            mask, sum(each.box[::2]) / 2 / result.width, sum(each.box[1::2]) / 2 / result.height
        )
    )
    return replace(result, detections=tuple(kept))
