"""Task-aligned assignment, quality focal loss and GIoU loss."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import box_iou, generalized_box_iou_loss

from oresort_models.nets.dsc_ssd import STRIDES_PX, Predictions
from oresort_training.detect.augment import IGNORED
from oresort_training.detect.batches import Batch

_CELLS_PER_OBJECT = 10
# By an object's longer side. Between the two, both levels may learn it.
_MOST_FINE_PX, _LEAST_COARSE_PX = 48, 24
_SCORE_POWER = 0.5
_IOU_POWER = 6
_BOX_WEIGHT = 2.5


class Targets(NamedTuple):
    scores: Tensor  # batch x cells x classes: the IoU that the cell's score should foretell
    boxes: Tensor  # batch x cells x 4, meaningful where a score is above 0
    counted: Tensor  # batch x cells: false on ignored slivers


def task_aligned_loss(predictions: Predictions, batch: Batch) -> Tensor:
    """Every cell of bare belt is a negative, so a frame without objects teaches too."""
    targets = assign(predictions, batch)
    logits = predictions.logits
    entropy = functional.binary_cross_entropy_with_logits(logits, targets.scores, reduction="none")
    focal = (entropy * (logits.sigmoid() - targets.scores) ** 2).sum(dim=-1)

    quality = targets.scores.sum(dim=-1)
    chosen = quality > 0
    misfit: Tensor = generalized_box_iou_loss(predictions.boxes[chosen], targets.boxes[chosen])
    parts = [focal[targets.counted].sum(), _BOX_WEIGHT * (misfit * quality[chosen]).sum()]
    return torch.stack(parts) / quality.sum().clamp(min=len(logits))


@torch.no_grad()
def assign(predictions: Predictions, batch: Batch) -> Targets:
    """Give each object the cells inside it that already score and box it best."""
    logits, guesses, centres, strides_px = predictions
    boxes, classes = batch.boxes, batch.classes  # batch x objects (x 4)
    corners = boxes[:, :, None]
    # From here on: batch x objects x cells.
    long_px = (corners[..., 2:] - corners[..., :2]).amax(dim=-1)
    is_fine = strides_px == STRIDES_PX[0]
    suits = torch.where(is_fine, long_px <= _MOST_FINE_PX, long_px >= _LEAST_COARSE_PX)
    inside = suits & ((centres > corners[..., :2]) & (centres < corners[..., 2:])).all(dim=-1)
    # An object smaller than a cell may hold no cell's centre, and still gets the nearest.
    distance = ((corners[..., :2] + corners[..., 2:]) / 2 - centres).abs().sum(dim=-1)
    inside.scatter_(2, distance.masked_fill(~suits, torch.inf).argmin(dim=2, keepdim=True), True)
    inside &= (boxes[..., 2] > boxes[..., 0])[..., None]
    sliver = (classes == IGNORED)[..., None]
    classes = classes.clamp(min=0)

    overlap = torch.stack([box_iou(*pair) for pair in zip(boxes, guesses, strict=True)])
    overlap = overlap.clamp(min=0.01) * (inside & ~sliver)
    score = logits.sigmoid().transpose(1, 2).take_along_dim(classes[..., None], dim=1)
    alignment = score.clamp(min=1e-6) ** _SCORE_POWER * overlap**_IOU_POWER
    best = alignment.topk(_CELLS_PER_OBJECT, dim=2).indices
    overlap *= torch.zeros_like(overlap).scatter_(2, best, 1.0)

    owner = overlap.argmax(dim=1, keepdim=True)  # of a cell that two objects want
    overlap *= torch.zeros_like(overlap).scatter_(1, owner, 1.0)
    alignment *= overlap > 0
    # An object's best cell aims at its best IoU, and the others at less.
    peak = alignment.amax(dim=2, keepdim=True).clamp(min=1e-30)
    quality = (alignment / peak * overlap.amax(dim=2, keepdim=True)).sum(dim=1)

    owner = owner[:, 0]  # batch x cells
    return Targets(
        scores=functional.one_hot(classes.gather(1, owner), logits.shape[-1]) * quality[..., None],
        boxes=boxes.take_along_dim(owner[..., None], dim=1),
        counted=(quality > 0) | ~(inside & sliver).any(dim=1),
    )
