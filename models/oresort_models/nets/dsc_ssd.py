"""`dsc-ssd`: a single-shot detector whose pyramid and head are depthwise-separable."""

import math
from typing import Any, NamedTuple

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

TRUNK = "mobilenetv4_conv_small.e2400_r224_in1k"
TRUNK_LICENCE = "Apache-2.0"
STRIDE_PX = 8
SIZE_MULTIPLE_PX = 32  # the trunk's coarsest stride

_TRUNK_CHANNELS = (64, 96, 128)  # at strides 8, 16 and 32
_CHANNELS = 48
_PRIOR = 0.01  # starting score, so that the empty belt does not swamp the first steps


class Predictions(NamedTuple):
    """One guess for each cell of the stride-8 grid, row by row."""

    logits: Tensor  # batch x cells x classes
    boxes: Tensor  # batch x cells x (x0, y0, x1, y1), in input pixels
    centres: Tensor  # cells x (x, y)


class DscSsd(nn.Module):
    def __init__(self, classes: int, *, pretrained: bool) -> None:
        super().__init__()
        trunk: Any = timm.create_model(TRUNK, pretrained=pretrained)
        self.mean: Tensor
        self.std: Tensor
        for name in ("mean", "std"):
            self.register_buffer(name, 255 * torch.tensor(trunk.pretrained_cfg[name]).view(3, 1, 1))
        self.stem = nn.Sequential(trunk.conv_stem, trunk.bn1, trunk.blocks[0])
        self.stages = nn.ModuleList([trunk.blocks[1], trunk.blocks[2], trunk.blocks[3][:4]])
        self.laterals = nn.ModuleList(_pointwise(channels) for channels in _TRUNK_CHANNELS)
        self.blends = nn.ModuleList([_separable(), _separable()])
        self.classify = _head(classes, bias=math.log(_PRIOR / (1 - _PRIOR)))
        self.locate = _head(4, bias=1.0)

    def forward(self, pixels: Tensor) -> Predictions:
        """`pixels` is uint8, batch x height x width x RGB, with sides a multiple of 32."""
        features = self.stem((pixels.permute(0, 3, 1, 2).float() - self.mean) / self.std)
        levels = []
        for stage, lateral in zip(self.stages, self.laterals, strict=True):
            features = stage(features)
            levels.append(lateral(features))
        merged = levels.pop()
        for blend in self.blends:
            merged = blend(levels.pop() + functional.interpolate(merged, scale_factor=2.0))

        rows, columns = (torch.arange(int(n), device=pixels.device) for n in merged.shape[2:])
        grid = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1)
        centres = (grid.reshape(-1, 2) + 0.5) * STRIDE_PX
        # Distances to the four sides are logarithmic, so that one level serves every size.
        reach = _by_cell(self.locate(merged)).clamp(max=6).exp() * STRIDE_PX
        boxes = torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], dim=-1)
        return Predictions(_by_cell(self.classify(merged)), boxes, centres)


def _by_cell(maps: Tensor) -> Tensor:
    return maps.permute(0, 2, 3, 1).flatten(1, 2)


def _pointwise(channels: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(channels, _CHANNELS, 1, bias=False),
        nn.BatchNorm2d(_CHANNELS),
        nn.ReLU(inplace=True),
    )


def _separable() -> nn.Sequential:
    depthwise = nn.Conv2d(_CHANNELS, _CHANNELS, 3, padding=1, groups=_CHANNELS, bias=False)
    return nn.Sequential(depthwise, *_pointwise(_CHANNELS))


def _head(outputs: int, *, bias: float) -> nn.Sequential:
    last = nn.Conv2d(_CHANNELS, outputs, 1)
    nn.init.normal_(last.weight, std=0.01)
    last.bias = nn.Parameter(torch.full((outputs,), bias))
    return nn.Sequential(_separable(), last)
