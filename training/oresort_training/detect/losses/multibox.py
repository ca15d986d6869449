"""SSD's loss: softmax on classes, with mined negatives, and smooth L1 on boxes."""

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import box_iou

from oresort_models.nets.ssd512 import Guesses, encode
from oresort_training.detect.augment import IGNORED
from oresort_training.detect.batches import Batch

_MATCH_IOU = 0.5
_NEGATIVES_PER_MATCH = 3
# Three negatives for each match would be none for a frame of clean ore, which must teach too.
_LEAST_NEGATIVES = 16


def multibox_loss(guesses: Guesses, priors: Tensor, batch: Batch) -> Tensor:
    kinds, boxes = match(priors, batch)
    matched = kinds > 0
    entropy = functional.cross_entropy(
        guesses.logits.transpose(1, 2), kinds.clamp(min=0), reduction="none"
    )
    background = kinds == 0
    hardness = entropy.detach().masked_fill(~background, -1)
    rank = hardness.argsort(dim=1, descending=True).argsort(dim=1)
    wanted = (_NEGATIVES_PER_MATCH * matched.sum(dim=1, keepdim=True)).clamp(min=_LEAST_NEGATIVES)
    mined = background & (rank < wanted)

    targets = encode(boxes[matched], priors.expand_as(boxes)[matched])
    misfit = functional.smooth_l1_loss(guesses.offsets[matched], targets, reduction="sum")
    return torch.stack([entropy[matched | mined].sum(), misfit]) / matched.sum().clamp(len(kinds))


@torch.no_grad()
def match(priors: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """For each prior: 0 for background, 1 + its object's class or IGNORED; and that object's box.

    An object takes the priors that overlap it by half, and its best prior however poor.
    """
    overlap = box_iou(batch.boxes.flatten(0, 1), priors).unflatten(0, batch.classes.shape)
    best = overlap.argmax(dim=2, keepdim=True)  # batch x objects x 1
    claims = (overlap.gather(2, best) > 0) & (batch.classes != IGNORED)[..., None]
    overlap.scatter_add_(2, best, claims.float())
    most, owner = overlap.max(dim=1)
    classes = batch.classes.gather(1, owner)
    kinds = torch.where(classes == IGNORED, IGNORED, classes + 1) * (most >= _MATCH_IOU)
    return kinds, batch.boxes.take_along_dim(owner[..., None], dim=1)
