"""`boxes.merge_overlaps` for a whole batch, on the device that holds it."""

import torch
from torch import Tensor
from torchvision.ops import box_iou, nms

from oresort_models.boxes import SAME_OBJECT_IOU, VOTING_SHARE

_BOXES_AT_ONCE = 4096  # bounds the table of overlaps


def merge_overlaps(class_scores: Tensor, boxes: Tensor, limits: Tensor) -> Tensor:
    """Rows of frame, x0, y0, x1, y1, and each class's score, best first.

    `limits` gives each frame's width, height and least score.
    """
    scores = class_scores.amax(dim=-1)
    boxes = torch.minimum(boxes.clamp(min=0), limits[:, None, :2].repeat(1, 1, 2))
    has_area = (boxes[..., 2:] > boxes[..., :2]).all(dim=-1)
    frames, guesses = (has_area & (scores >= limits[:, 2:] * VOTING_SHARE)).nonzero().unbind(dim=1)
    boxes, scores = boxes[frames, guesses], scores[frames, guesses]
    # Side by side, the frames' boxes cannot meet, and one call serves them all.
    apart = boxes + frames[:, None] * limits[:, :2].max()
    winners = nms(apart, scores, SAME_OBJECT_IOU)
    if not len(winners):
        return boxes.new_empty(0, 5 + class_scores.shape[-1])

    # A box belongs to the best winner that it overlaps.
    owners = torch.cat(
        [
            (box_iou(part, apart[winners]) > SAME_OBJECT_IOU).byte().argmax(dim=1)
            for part in torch.split(apart, _BOXES_AT_ONCE)
        ]
    )
    owners[winners] = torch.arange(len(winners), device=owners.device)  # however thin it is
    weights = ((scores**2 + 1e-12) * (scores >= scores[winners][owners] * VOTING_SHARE))[:, None]
    votes = torch.cat([boxes * weights, weights], dim=1)
    sums = votes.new_zeros(len(winners), 5).index_put_((owners,), votes, accumulate=True)
    frames, scores = frames[winners], scores[winners]
    rows = torch.column_stack(
        [frames, sums[:, :4] / sums[:, 4:], class_scores[frames, guesses[winners]]]
    )
    return rows[scores >= limits[frames, 2]]
