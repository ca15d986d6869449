"""The losses of the class map and of the depth."""

import torch
from torch import Tensor
from torch.nn import functional

from oresort_training.scene.masks import VOID


def mask_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Cross-entropy, and a soft IoU in which a small class counts as much as a wall."""
    logs = functional.interpolate(logits, labels.shape[1:], mode="bilinear").log_softmax(dim=1)
    is_known = (labels != VOID)[:, None]
    truths = torch.zeros_like(logs).scatter_(1, labels[:, None].long() * is_known, 1.0) * is_known
    entropy = -(logs * truths).sum() / is_known.sum().clamp(min=1)
    shares, over = logs.exp() * is_known, (0, 2, 3)
    shared, true_counts = (shares * truths).sum(over), truths.sum(over)
    iou = shared / (shares.sum(over) + true_counts - shared + 1)
    return entropy + ((1 - iou) * (true_counts > 0)).sum() / (true_counts > 0).sum().clamp(min=1)


def depth_loss(guess: Tensor, depth: Tensor) -> Tensor:
    """Each picture's depth has its own scale, so it is measured in deviations from its mean."""
    guess = functional.interpolate(guess, depth.shape[1:], mode="bilinear")[:, 0]
    is_known = depth > 0
    counts = is_known.sum(dim=(1, 2), keepdim=True).clamp(min=1)

    def mean(values: Tensor) -> Tensor:
        return (values * is_known).sum(dim=(1, 2), keepdim=True) / counts

    guess, depth = guess - mean(guess), depth - mean(depth)
    return mean((guess - depth / (mean(depth.abs()) + 1e-6)).abs()).mean()
