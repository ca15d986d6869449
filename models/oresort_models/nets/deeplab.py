"""The networks of `scene`: one trunk under DSC-SSD's boxes, a DeepLab head and a depth head."""

from abc import abstractmethod
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from oresort_models.nets import dsc_ssd, hub
from oresort_models.nets.base import Net, rows_of
from oresort_models.nets.layers import Normalise, pointwise, separable

_WIDE, _NARROW = 96, 48
_RATES = (1, 3, 6, 9)


class Guesses(NamedTuple):
    boxes: dsc_ssd.Predictions
    logits: Tensor  # batch x classes x rows x columns
    depth: Tensor  # batch x 1 x rows x columns; larger is farther, on no fixed scale


class SceneNet(Net):
    output_names = ("scores", "boxes", "logits", "depth")
    trunk: nn.Module

    def __init__(self, classes: int, channels: tuple[int, int, int]) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.box_head = dsc_ssd.BoxHead(classes, channels)
        self.mask_head = _DeepLab(classes, channels)
        self.depth_head = _DeepLab(1, channels)

    @abstractmethod
    def forward(self, pixels: Tensor, *maps: Tensor) -> Guesses:
        """Given the trunk's maps, which training with a frozen trunk computes only once."""

    def maps(self, pixels: Tensor) -> list[Tensor]:
        maps: list[Tensor] = self.trunk(self.normalise(pixels))
        return maps

    def class_rows(self, class_index: int) -> list[tuple[Tensor, slice]]:
        own = rows_of([self.mask_head.last], class_index)
        return own + self.box_head.class_rows(class_index)

    def serve(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        boxes, logits, depth = self(*inputs, *self.maps(*inputs))
        maps = (values.permute(0, 2, 3, 1) for values in (logits, depth))
        return boxes.logits.sigmoid(), boxes.boxes, *maps

    def _heads(self, levels: list[Tensor]) -> Guesses:
        return Guesses(
            self.box_head.guess(levels), self.mask_head(*levels), self.depth_head(*levels)
        )


class DscDeepLab(SceneNet):
    """On DSC-SSD's own trunk, which learns too."""

    trunk_name = dsc_ssd.DscSsd.trunk_name
    trunk_credit = dsc_ssd.DscSsd.trunk_credit

    def __init__(self, classes: int) -> None:
        super().__init__(classes, dsc_ssd.Trunk.CHANNELS)
        self.trunk = dsc_ssd.Trunk()

    def load_trunk(self) -> None:
        self.trunk.load_state_dict(dsc_ssd.Trunk(pretrained=True).state_dict())

    def forward(self, pixels: Tensor, *maps: Tensor) -> Guesses:
        return self._heads(list(maps))


class DinoDeepLab(SceneNet):
    """On a frozen DINOv2, which knows enough to be taught by a hundred pictures."""

    trunk_name = "vit_small_patch14_dinov2.lvd142m"  # facebook/dinov2-small, as timm packs it
    trunk_credit = hub.credit(trunk_name, "Apache-2.0", "DINOv2 (Oquab and others, Meta AI)")

    def __init__(self, classes: int) -> None:
        super().__init__(classes, (32, _WIDE, _WIDE))
        self.trunk = _Dino()
        self.dropout = nn.Dropout2d(0.2)
        self.narrow = pointwise(_Dino.CHANNELS, _WIDE)
        # Its tokens alone are nearly enough, and the heads then only have to correct them.
        self.probe = nn.Conv2d(_Dino.CHANNELS, classes, 1)
        # A token is too coarse for an edge, so those come from the pixels.
        self.edges = nn.Sequential(
            *(nn.Conv2d(3, 16, 4, 4, bias=False), nn.BatchNorm2d(16), nn.ReLU(inplace=True)),
            *(nn.Conv2d(16, 32, 3, 2, 1, bias=False), nn.BatchNorm2d(32), nn.ReLU(inplace=True)),
        )

    def load_trunk(self) -> None:
        self.trunk.load_state_dict(_Dino(pretrained=True).state_dict())

    def class_rows(self, class_index: int) -> list[tuple[Tensor, slice]]:
        return rows_of([self.probe], class_index) + super().class_rows(class_index)

    def forward(self, pixels: Tensor, *maps: Tensor) -> Guesses:
        tokens = self.dropout(*maps)
        middle = self.narrow(tokens)
        fine, coarse = self.edges(self.normalise(pixels)), functional.avg_pool2d(middle, 2)
        guesses = self._heads([fine, middle, coarse])
        return guesses._replace(logits=guesses.logits + _smoothly_doubled(self.probe(tokens)))


class _Dino(nn.Module):
    CHANNELS = 2 * 384
    _BLOCKS = (8, 11)

    def __init__(self, *, pretrained: bool = False) -> None:
        super().__init__()
        name = DinoDeepLab.trunk_name
        self.model = hub.timm_model(name, pretrained=pretrained, dynamic_img_size=True)

    def forward(self, normalised: Tensor) -> list[Tensor]:
        """Its patches are 14 pixels wide, so the picture shrinks to give one map at stride 16."""
        size = [int(side) // 16 * 14 for side in normalised.shape[2:]]
        smaller = functional.interpolate(normalised, size, mode="bilinear")
        maps = self.model.forward_intermediates(
            smaller, list(self._BLOCKS), norm=True, intermediates_only=True
        )
        return [torch.cat(maps, dim=1)]


class _DeepLab(nn.Module):
    """Atrous spatial pyramid pooling at stride 16, and a decoder that adds the finer map."""

    def __init__(self, outputs: int, channels: tuple[int, int, int]) -> None:
        super().__init__()
        self.join = pointwise(channels[1] + channels[2], _NARROW)
        self.atrous = nn.ModuleList(separable(_NARROW, 3, rate) for rate in _RATES)
        self.whole = nn.Conv2d(_NARROW, _NARROW, 1)
        self.merge = pointwise(_NARROW * (len(_RATES) + 1), _NARROW)
        self.from_fine = pointwise(channels[0], _NARROW)
        self.decode = separable(_NARROW, 3)
        self.last = nn.Conv2d(_NARROW, outputs, 1)

    def forward(self, fine: Tensor, middle: Tensor, coarse: Tensor) -> Tensor:
        maps = self.join(torch.cat([middle, _smoothly_doubled(coarse)], dim=1))
        views = torch.cat([maps, *(branch(maps) for branch in self.atrous)], dim=1)
        maps = self.merge(views) + self.whole(maps.mean(dim=(2, 3), keepdim=True))
        outputs: Tensor = self.last(self.decode(_smoothly_doubled(maps) + self.from_fine(fine)))
        return outputs.float()


def _smoothly_doubled(maps: Tensor) -> Tensor:
    return functional.interpolate(maps, scale_factor=2.0, mode="bilinear")
