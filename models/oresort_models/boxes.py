"""Geometry of boxes, as rows of x0, y0, x1, y1."""

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

SAME_OBJECT_IOU = 0.5
VOTING_SHARE = 0.5  # a box votes if it scores at least this share of the best box's score
_WINNERS_AT_ONCE = 32


def areas(boxes: Floats) -> Floats:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def iou(box: Floats, others: Floats) -> Floats:
    """Intersection over union of one box with each of the others, or of n x 1 x 4 with each."""
    width, height = (
        np.minimum(box[..., n + 2], others[:, n + 2]) - np.maximum(box[..., n], others[:, n])
        for n in (0, 1)
    )
    shared = np.maximum(width, 0) * np.maximum(height, 0)
    result: Floats = shared / np.maximum(areas(box) + areas(others) - shared, 1e-9)
    return result


def clip(boxes: Floats, width: float, height: float) -> Floats:
    return np.clip(boxes, 0, np.array([width, height, width, height], np.float32))


def transpose(boxes: Floats) -> Floats:
    return boxes[:, [1, 0, 3, 2]]


def merge_overlaps(boxes: Floats, scores: Floats, min_score: float) -> tuple[list[int], Floats]:
    """Non-maximum suppression with box voting: the winners' indices, best first, and their boxes.

    Each winner's box is the score-weighted mean of the strong boxes that it suppressed. Raising
    `min_score` only shortens the list; it moves no box.
    """
    order = np.flatnonzero((scores >= min_score * VOTING_SHARE) & (areas(boxes) > 0))
    order = order[np.argsort(-scores[order], kind="stable")]
    boxes, scores = boxes[order], scores[order]
    if not (count := int(np.count_nonzero(scores >= min_score))):
        return [], boxes[:0]
    rectangles = boxes[:count].astype(float)
    rectangles[:, 2:] -= rectangles[:, :2]
    ranks = np.arange(count, 0, -1, dtype=np.float32)  # OpenCV would drop a score of 0
    best: NDArray[np.intp] = np.asarray(cv2.dnn.NMSBoxes(rectangles, ranks, 0, SAME_OBJECT_IOU))  # type: ignore[arg-type]
    merged, (is_free, is_loser) = [], np.ones((2, len(boxes)), bool)
    is_loser[best] = False
    for start in range(0, len(best), _WINNERS_AT_ONCE):
        some, free = best[start : start + _WINNERS_AT_ONCE, None], np.flatnonzero(is_free)
        same = (iou(boxes[some], boxes[free]) > SAME_OBJECT_IOU) & is_loser[free] | (some == free)
        same &= same.cumsum(axis=0, dtype=np.uint8) == 1  # a box goes to the best that it overlaps
        is_free[free] = ~same.any(axis=0)
        votes = same & (scores[free] >= scores[some] * VOTING_SHARE)
        weights = votes * (scores[free].astype(float) ** 2 + 1e-12)
        merged.append(weights @ boxes[free] / weights.sum(axis=1, keepdims=True))
    return order[best].tolist(), np.concatenate(merged, dtype=np.float32)
