"""`ssd512`: the single-shot detector on VGG-16, with 24,564 priors on seven maps."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.models.detection.anchor_utils import DefaultBoxGenerator
from torchvision.models.detection.image_list import ImageList
from torchvision.ops import box_convert

from oresort_models.nets import hub, vgg16
from oresort_models.nets.base import DetectNet, by_cell

INPUT_PX = 512

_MAP_CELLS = (64, 32, 16, 8, 4, 2, 1)
_MAP_CHANNELS = (512, 1024, 512, 256, 256, 256, 256)
_ASPECTS = [[2], [2, 3], [2, 3], [2, 3], [2, 3], [2], [2]]
# SSD512's sizes for COCO. Those for Pascal VOC start at 36 pixels, twice a 30 mm clod.
_SCALES = [0.04, 0.1, 0.26, 0.42, 0.58, 0.74, 0.9, 1.06]
_CENTRE_VARIANCE = 0.1
_SIZE_VARIANCE = 0.2
_BACKGROUND_LOGIT = 4.0  # at the start, so that bare belt does not swamp the first steps


class Guesses(NamedTuple):
    logits: Tensor  # batch x priors x (background, then the classes)
    offsets: Tensor  # batch x priors x 4, as `encode` writes them


class Ssd512(DetectNet):
    trunk_name = vgg16.NAME
    trunk_credit = hub.credit(trunk_name, "BSD-3-Clause")

    def __init__(self, classes: int) -> None:
        super().__init__()
        self._kinds = classes + 1
        self.trunk = vgg16.Trunk()
        # conv4_3 runs far hotter than the later maps, so it is normalised and scaled afresh.
        self.fine_scale = nn.Parameter(torch.full((512, 1, 1), 20.0))
        self.extras = nn.ModuleList(
            [
                _extra(1024, 512),
                _extra(512, 256),
                _extra(256, 256),
                _extra(256, 256),
                _extra(256, 256, kernel=4, stride=1),
            ]
        )
        generator = DefaultBoxGenerator(_ASPECTS, scales=_SCALES, clip=False)
        maps = list(zip(_MAP_CHANNELS, generator.num_anchors_per_location(), strict=True))
        self.classify, self.locate = (
            nn.ModuleList(_conv(channels, count * outputs, 3) for channels, count in maps)
            for outputs in (self._kinds, 4)
        )
        for head in self.classify:
            nn.init.constant_(head.get_parameter("bias")[:: self._kinds], _BACKGROUND_LOGIT)
        picture = ImageList(torch.empty(1, 3, INPUT_PX, INPUT_PX), [(INPUT_PX, INPUT_PX)])
        self.priors: Tensor  # priors x (x0, y0, x1, y1)
        priors = generator(picture, [torch.empty(cells, cells) for cells in _MAP_CELLS])[0]
        self.register_buffer("priors", priors, persistent=False)

    def load_trunk(self) -> None:
        self.trunk.load_state_dict(vgg16.fetch())

    def class_rows(self, class_index: int) -> list[tuple[Tensor, slice]]:
        rows = slice(1 + class_index, None, self._kinds)
        return [(values, rows) for values in self.classify.parameters()]

    def forward(self, fine: Tensor, coarse: Tensor) -> Guesses:
        """From the trunk's two maps, which training with a frozen trunk computes only once."""
        maps = [functional.normalize(fine.float()) * self.fine_scale, coarse]
        for extra in self.extras:
            maps.append(extra(maps[-1]))

        def by_prior(heads: nn.ModuleList, outputs: int) -> Tensor:
            levels = [by_cell(head(one)).flatten(1) for head, one in zip(heads, maps, strict=True)]
            return torch.unflatten(torch.cat(levels, dim=1), 1, (-1, outputs)).float()

        return Guesses(by_prior(self.classify, self._kinds), by_prior(self.locate, 4))

    def serve(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        logits, offsets = self(*self.trunk(*inputs))
        return logits.softmax(dim=-1)[..., 1:], decode(offsets, self.priors)


def encode(boxes: Tensor, priors: Tensor) -> Tensor:
    """How far each box lies from its prior, in the prior's sizes."""
    centre, size = box_convert(boxes, "xyxy", "cxcywh").chunk(2, dim=-1)
    prior_centre, prior_size = box_convert(priors, "xyxy", "cxcywh").chunk(2, dim=-1)
    shift = (centre - prior_centre) / prior_size / _CENTRE_VARIANCE
    return torch.cat([shift, (size / prior_size).log() / _SIZE_VARIANCE], dim=-1)


def decode(offsets: Tensor, priors: Tensor) -> Tensor:
    prior_centre, prior_size = box_convert(priors, "xyxy", "cxcywh").chunk(2, dim=-1)
    centre = prior_centre + offsets[..., :2] * _CENTRE_VARIANCE * prior_size
    size = prior_size * (offsets[..., 2:] * _SIZE_VARIANCE).clamp(max=math.log(INPUT_PX)).exp()
    return torch.cat([centre - size / 2, centre + size / 2], dim=-1)


def _conv(inputs: int, outputs: int, kernel: int, stride: int = 1) -> nn.Conv2d:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, padding=min(1, kernel - 1))
    nn.init.xavier_uniform_(conv.weight)
    conv.bias = nn.Parameter(torch.zeros(outputs))
    return conv


def _extra(inputs: int, outputs: int, *, kernel: int = 3, stride: int = 2) -> nn.Sequential:
    return nn.Sequential(
        _conv(inputs, outputs // 2, 1),
        nn.ReLU(inplace=True),
        _conv(outputs // 2, outputs, kernel, stride),
        nn.ReLU(inplace=True),
    )
