"""Geometry of boxes, as rows of x0, y0, x1, y1."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

SAME_OBJECT_IOU = 0.5
VOTING_SHARE = 0.5  # a box votes if it scores at least this share of the best box's score


def areas(boxes: Floats) -> Floats:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def iou(box: Floats, others: Floats) -> Floats:
    """Intersection over union of one box with each of the others."""
    sides = np.minimum(box[2:], others[:, 2:]) - np.maximum(box[:2], others[:, :2])
    shared = np.maximum(sides[:, 0], 0) * np.maximum(sides[:, 1], 0)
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
    waiting = np.flatnonzero((scores >= min_score * VOTING_SHARE) & (areas(boxes) > 0))
    waiting = waiting[np.argsort(-scores[waiting], kind="stable")]
    winners, merged = [], []
    while waiting.size and scores[waiting[0]] >= min_score:
        best = waiting[0]
        same = iou(boxes[best], boxes[waiting]) > SAME_OBJECT_IOU
        same[0] = True  # even a box too thin for its IoU with itself to be computed
        voters = waiting[same & (scores[waiting] >= scores[best] * VOTING_SHARE)]
        weights = scores[voters] ** 2 + 1e-12
        winners.append(int(best))
        merged.append(weights @ boxes[voters] / weights.sum())
        waiting = waiting[~same]
    return winners, np.array(merged, np.float32).reshape(-1, 4)
