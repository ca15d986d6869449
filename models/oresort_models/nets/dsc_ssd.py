"""`dsc-ssd`: a single-shot detector whose pyramid and heads are depthwise-separable."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from oresort_models.nets import hub
from oresort_models.nets.base import IMAGENET_MEAN, IMAGENET_STD, DetectNet, by_cell, rows_of
from oresort_models.nets.chains import Chain, chains_in
from oresort_models.nets.layers import doubled, pointwise, separable

STRIDES_PX = (8, 16)
SIZE_MULTIPLE_PX = 32  # the trunk's coarsest stride

_NARROW, _WIDE = 32, 96  # the fine level has most of the cells, so it is the narrow one
_PRIOR = 0.01  # starting score, so that the empty belt does not swamp the first steps


class Predictions(NamedTuple):
    """One guess for each cell of each level, the fine one first and row by row."""

    logits: Tensor  # batch x cells x classes
    boxes: Tensor  # batch x cells x (x0, y0, x1, y1), in input pixels
    centres: Tensor  # cells x (x, y)
    strides_px: Tensor  # cells


class BoxHead(nn.Module):
    """All of the detector but its trunk, whose maps at strides 8, 16 and 32 have `channels`."""

    def __init__(self, classes: int, channels: tuple[int, int, int]) -> None:
        super().__init__()
        self.pyramid = _Pyramid(channels)
        widths = (_NARROW, _WIDE)
        logit = math.log(_PRIOR / (1 - _PRIOR))
        self.classify = nn.ModuleList(_head(width, classes, bias=logit) for width in widths)
        self.locate = nn.ModuleList(_head(width, 4, bias=0.9) for width in widths)

    def class_rows(self, class_index: int) -> list[tuple[Tensor, slice]]:
        return rows_of([head.get_submodule("1") for head in self.classify], class_index)

    def guess(self, maps: Sequence[Tensor]) -> Predictions:
        levels = self.pyramid(*maps)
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


class Trunk(nn.ModuleList):
    """The stages at strides 4, 8, 16 and 32. It gives the maps of the last three."""

    CHANNELS = (64, 96, 128)

    def __init__(self, *, pretrained: bool = False) -> None:
        model = hub.timm_model(DscSsd.trunk_name, pretrained=pretrained)
        stem = nn.Sequential(model.conv_stem, model.bn1, model.blocks[0])
        super().__init__([stem, model.blocks[1], model.blocks[2], model.blocks[3][:4]])
        stem.requires_grad_(False)  # edges suit any belt, and are the dearest to train
        self.register_load_state_dict_pre_hook(Trunk._narrow_to)  # type: ignore[no-untyped-call]

    def chains(self) -> list[Chain]:
        stem, fine, *stages = self
        blocks = ((block,) for stage in stages for block in stage.children())
        return list(chains_in([(stem, fine), *blocks]))

    def _narrow_to(self, weights: Mapping[str, Tensor], prefix: str, *_: object) -> None:
        """Weights that were pruned say by their shapes how many channels are left."""
        names = {layer: f"{prefix}{name}.weight" for name, layer in self.named_modules()}
        for chain in self.chains():
            stored = weights.get(names[chain.reader])
            if stored is not None and stored.shape[1] < chain.reader.weight.shape[1]:
                chain.narrow(list(range(stored.shape[1])))

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self[0].eval()  # its batch norms keep ImageNet's statistics
        return self

    def forward(self, normalised: Tensor) -> list[Tensor]:
        maps = [normalised]
        for stage in self:
            maps.append(stage(maps[-1]))
        return maps[-3:]


class DscSsd(BoxHead, DetectNet):
    trunk_name = "mobilenetv4_conv_small.e2400_r224_in1k"
    trunk_credit = hub.credit(trunk_name, "Apache-2.0")

    def __init__(self, classes: int) -> None:
        super().__init__(classes, Trunk.CHANNELS)
        self.mean: Tensor
        self.std: Tensor
        for name, values in (("mean", IMAGENET_MEAN), ("std", IMAGENET_STD)):
            self.register_buffer(name, 255 * torch.tensor(values).view(3, 1, 1))
        self.trunk = Trunk()
        self._takes_raw = False

    def load_trunk(self) -> None:
        self.trunk.load_state_dict(Trunk(pretrained=True).state_dict())

    @torch.no_grad()
    def trim_for_export(self) -> None:
        """The first filters take the normalising in, so INT8 reads the picture's own bytes."""
        first = self.get_submodule("trunk.0.0")
        assert isinstance(first, nn.Conv2d)
        first.weight /= self.std
        first.bias = nn.Parameter(-(first.weight * self.mean).sum(dim=(1, 2, 3)))
        first.padding, self._takes_raw = (0, 0), True

    def serve(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        predictions = self(*inputs)
        return predictions.logits.sigmoid(), predictions.boxes

    def forward(self, pixels: Tensor) -> Predictions:
        """`pixels` is uint8, batch x height x width x RGB, with sides a multiple of 32."""
        if not self._takes_raw:
            return self.guess(self.trunk((_as_maps(pixels) - self.mean) / self.std))
        # What the first filters' padding stood for. At their stride, no other side is reached.
        border = self.mean.flatten().round().byte()
        count, height, width, _ = map(int, pixels.shape)
        pixels = torch.cat([border.expand(count, height, 1, 3), pixels], dim=2)
        pixels = torch.cat([border.expand(count, 1, width + 1, 3), pixels], dim=1)
        return self.guess(self.trunk(_as_maps(pixels)))


class _Pyramid(nn.Module):
    def __init__(self, channels: tuple[int, int, int]) -> None:
        super().__init__()
        self.from_fine = pointwise(channels[0], _NARROW)
        self.from_middle = pointwise(channels[1], _WIDE)
        self.from_coarse = pointwise(channels[2], _WIDE)
        # Wide windows cost little at stride 32, and take in a large lump whole.
        self.context = nn.ModuleList(separable(_WIDE, 7) for _ in range(2))
        self.blend_middle = separable(_WIDE, 5)
        self.to_fine = pointwise(_WIDE, _NARROW)
        self.blend_fine = separable(_NARROW, 3)

    def forward(self, fine: Tensor, middle: Tensor, coarse: Tensor) -> list[Tensor]:
        coarse = self.from_coarse(coarse)
        for block in self.context:
            coarse = coarse + block(coarse)
        middle = self.blend_middle(self.from_middle(middle) + doubled(coarse))
        fine = self.blend_fine(self.from_fine(fine) + doubled(self.to_fine(middle)))
        return [fine, middle]


def _as_maps(pixels: Tensor) -> Tensor:
    return pixels.permute(0, 3, 1, 2).float()


def _cells(level: Tensor, stride_px: int) -> Tensor:
    """Rows of x, y and the stride."""
    rows, columns = (torch.arange(int(n), device=level.device) for n in level.shape[2:])
    grid = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1).reshape(-1, 2)
    return functional.pad(grid + 0.5, (0, 1), value=1.0) * stride_px


def _head(width: int, outputs: int, *, bias: float) -> nn.Sequential:
    last = nn.Conv2d(width, outputs, 1)
    nn.init.normal_(last.weight, std=0.01)
    last.bias = nn.Parameter(torch.full((outputs,), bias))
    return nn.Sequential(separable(width, 3), last)
