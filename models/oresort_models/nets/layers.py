"""Blocks that several networks are built from."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from oresort_models.nets.base import IMAGENET_MEAN, IMAGENET_STD


class Normalise(nn.Module):
    """From uint8, batch x height x width x RGB, to what pretrained trunks expect."""

    def __init__(self) -> None:
        super().__init__()
        self.mean: Tensor
        self.std: Tensor
        for name, values in (("mean", IMAGENET_MEAN), ("std", IMAGENET_STD)):
            self.register_buffer(name, 255 * torch.tensor(values).view(3, 1, 1), persistent=False)

    def forward(self, pixels: Tensor) -> Tensor:
        return (pixels.permute(0, 3, 1, 2).float() - self.mean) / self.std


def doubled(level: Tensor) -> Tensor:
    return functional.interpolate(level, scale_factor=2.0)


def pointwise(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


def separable(width: int, kernel: int, rate: int = 1) -> nn.Sequential:
    """With a `rate` above 1 it is atrous: its taps lie that far apart."""
    reach = kernel // 2 * rate
    depthwise = nn.Conv2d(width, width, kernel, 1, reach, rate, groups=width, bias=False)
    return nn.Sequential(depthwise, *pointwise(width, width))
