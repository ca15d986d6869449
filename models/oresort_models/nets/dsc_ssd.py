"""`dsc-ssd`: a single-shot detector whose pyramid and heads are depthwise-separable."""

import math
from typing import Any, NamedTuple, Self

import timm
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from oresort_models.nets import hub
from oresort_models.nets.base import DetectNet, by_cell

STRIDES_PX = (8, 16)
SIZE_MULTIPLE_PX = 32  # the trunk's coarsest stride

_TRUNK_CHANNELS = (64, 96, 128)  # at strides 8, 16 and 32
_NARROW, _WIDE = 32, 96  # the fine level has most of the cells, so it is the narrow one
_PRIOR = 0.01  # starting score, so that the empty belt does not swamp the first steps


class Predictions(NamedTuple):
    """One guess for each cell of each level, the fine one first and row by row."""

    logits: Tensor  # batch x cells x classes
    boxes: Tensor  # batch x cells x (x0, y0, x1, y1), in input pixels
    centres: Tensor  # cells x (x, y)
    strides_px: Tensor  # cells


class DscSsd(DetectNet):
    trunk_name = "mobilenetv4_conv_small.e2400_r224_in1k"
    trunk_licence = "Apache-2.0"

    def __init__(self, classes: int) -> None:
        super().__init__()
        model: Any = timm.create_model(self.trunk_name)
        self.mean: Tensor
        self.std: Tensor
        for name in ("mean", "std"):
            self.register_buffer(name, 255 * torch.tensor(model.pretrained_cfg[name]).view(3, 1, 1))
        self.trunk = _cut(model)
        self.trunk[0].requires_grad_(False)  # edges suit any belt, and are the dearest to train
        self.pyramid = _Pyramid()
        widths = (_NARROW, _WIDE)
        logit = math.log(_PRIOR / (1 - _PRIOR))
        self.classify = nn.ModuleList(_head(width, classes, bias=logit) for width in widths)
        self.locate = nn.ModuleList(_head(width, 4, bias=0.9) for width in widths)

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self.trunk[0].eval()  # its batch norms keep ImageNet's statistics
        return self

    def load_trunk(self) -> None:
        model = timm.create_model(self.trunk_name)
        model.load_state_dict(load_file(hub.download(self.trunk_name)))
        self.trunk.load_state_dict(_cut(model).state_dict())

    def class_rows(self, class_index: int) -> list[tuple[Tensor, slice]]:
        rows = slice(class_index, class_index + 1)  # empty for the background
        lasts = (head.get_submodule("1") for head in self.classify)
        return [(values, rows) for last in lasts for values in last.parameters()]

    def detect(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        predictions = self(pixels)
        return predictions.logits.sigmoid(), predictions.boxes

    def forward(self, pixels: Tensor) -> Predictions:
        """`pixels` is uint8, batch x height x width x RGB, with sides a multiple of 32."""
        maps = [(pixels.permute(0, 3, 1, 2).float() - self.mean) / self.std]
        for stage in self.trunk:
            maps.append(stage(maps[-1]))
        levels = self.pyramid(*maps[-3:])
        logits, distances = (
            torch.cat([by_cell(head(one)) for head, one in zip(heads, levels, strict=True)], dim=1)
            for heads in (self.classify, self.locate)
        )
        cells = torch.cat([_cells(*pair) for pair in zip(levels, STRIDES_PX, strict=True)])
        centres, strides_px = cells[:, :2], cells[:, 2:]
        # The distances to the four sides may be a little negative, for a clod between two centres.
        reach = (distances.float().clamp(max=6).exp() - 0.5) * strides_px
        boxes = torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], dim=-1)
        return Predictions(logits.float(), boxes, centres, strides_px[:, 0])


class _Pyramid(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.from_fine = _pointwise(_TRUNK_CHANNELS[0], _NARROW)
        self.from_middle = _pointwise(_TRUNK_CHANNELS[1], _WIDE)
        self.from_coarse = _pointwise(_TRUNK_CHANNELS[2], _WIDE)
        # Wide windows cost little at stride 32, and take in a large lump whole.
        self.context = nn.ModuleList(_separable(_WIDE, 7) for _ in range(2))
        self.blend_middle = _separable(_WIDE, 5)
        self.to_fine = _pointwise(_WIDE, _NARROW)
        self.blend_fine = _separable(_NARROW, 3)

    def forward(self, fine: Tensor, middle: Tensor, coarse: Tensor) -> list[Tensor]:
        coarse = self.from_coarse(coarse)
        for block in self.context:
            coarse = coarse + block(coarse)
        middle = self.blend_middle(self.from_middle(middle) + _doubled(coarse))
        fine = self.blend_fine(self.from_fine(fine) + _doubled(self.to_fine(middle)))
        return [fine, middle]


def _cut(model: Any) -> nn.ModuleList:
    """The stages at strides 4, 8, 16 and 32."""
    stem = nn.Sequential(model.conv_stem, model.bn1, model.blocks[0])
    return nn.ModuleList([stem, model.blocks[1], model.blocks[2], model.blocks[3][:4]])


def _cells(level: Tensor, stride_px: int) -> Tensor:
    """Rows of x, y and the stride."""
    rows, columns = (torch.arange(int(n), device=level.device) for n in level.shape[2:])
    grid = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1).reshape(-1, 2)
    return functional.pad(grid + 0.5, (0, 1), value=1.0) * stride_px


def _doubled(level: Tensor) -> Tensor:
    return functional.interpolate(level, scale_factor=2.0)


def _pointwise(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


def _separable(width: int, kernel: int) -> nn.Sequential:
    depthwise = nn.Conv2d(width, width, kernel, padding=kernel // 2, groups=width, bias=False)
    return nn.Sequential(depthwise, *_pointwise(width, width))


def _head(width: int, outputs: int, *, bias: float) -> nn.Sequential:
    last = nn.Conv2d(width, outputs, 1)
    nn.init.normal_(last.weight, std=0.01)
    last.bias = nn.Parameter(torch.full((outputs,), bias))
    return nn.Sequential(_separable(width, 3), last)
