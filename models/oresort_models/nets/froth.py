"""The networks of `grade`: something made of a clip, and two grades, give the third."""

from abc import abstractmethod
from typing import ClassVar

import torch
from torch import Tensor, nn

from oresort_models.bundle import Preprocessing
from oresort_models.grade.cues import CUE_COUNT
from oresort_models.grade.model import MOST_DEVIATIONS, STACKED_FRAMES
from oresort_models.nets import hub
from oresort_models.nets.base import Net


class Scale(nn.Module):
    """Measures values in deviations from the mean of those that were learnt."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.mean: Tensor
        self.std: Tensor
        self.register_buffer("mean", torch.zeros(count))
        self.register_buffer("std", torch.ones(count))

    def fit(self, rows: Tensor) -> None:
        self.mean.copy_(rows.mean(dim=0))
        # What never varied must not make every later hair's breadth look strange.
        self.std.copy_(rows.std(dim=0, correction=0).maximum(1e-3 * self.mean.abs() + 1e-6))

    def forward(self, rows: Tensor) -> Tensor:
        return (rows - self.mean) / self.std


class GradeNet(Net):
    """Serves the grade, and how far its strangest input number is from the usual."""

    output_names = ("grade", "deviations")

    def __init__(self) -> None:
        super().__init__()
        self.grades, self.target = Scale(2), Scale(1)

    @abstractmethod
    def forward(self, clip: Tensor, grades: Tensor) -> tuple[Tensor, Tensor]:
        """The grade, batch x 1, and the input numbers: both in deviations from the mean."""

    def serve(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        grade, numbers = self(*inputs)
        return (grade * self.target.std + self.target.mean)[:, 0], numbers.abs().amax(dim=1)


class CueNet(GradeNet):
    """A plane through the cues and the grades, and a small network for what is curved."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.cues = Scale(CUE_COUNT)
        self.plane = nn.Linear(CUE_COUNT + 2, 1)
        self.curve = nn.Sequential(
            nn.Linear(CUE_COUNT + 2, 32), nn.GELU(), nn.Dropout(0.2), nn.Linear(32, 1)
        )

    def example(self, to: Preprocessing) -> dict[str, Tensor]:
        return {"cues": torch.zeros(1, CUE_COUNT), "grades": torch.zeros(1, 2)}

    def forward(self, clip: Tensor, grades: Tensor) -> tuple[Tensor, Tensor]:
        numbers = torch.cat([self.cues(clip), self.grades(grades)], dim=1)
        bounded = numbers.clamp(-MOST_DEVIATIONS, MOST_DEVIATIONS)
        return self.plane(bounded) + self.curve(bounded), numbers


class _Stack(GradeNet):
    """As published: 25 frames as 75 channels, a pretrained trunk and three layers."""

    feature_count: ClassVar[int]

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.trunk = self._trunk(pretrained=False)
        self.layers = nn.Sequential(
            *(nn.Linear(self.feature_count + 2, 256), nn.ReLU()),
            *(nn.Linear(256, 64), nn.ReLU(), nn.Linear(64, 1)),
        )

    def _trunk(self, *, pretrained: bool) -> nn.Module:
        """timm repeats the first filters over the frames, and scales them down to match."""
        options = {"in_chans": 3 * STACKED_FRAMES, "num_classes": 0, "global_pool": ""}
        trunk: nn.Module = hub.timm_model(self.trunk_name, pretrained=pretrained, **options)
        return trunk

    def load_trunk(self) -> None:
        self.trunk.load_state_dict(self._trunk(pretrained=True).state_dict())

    def example(self, to: Preprocessing) -> dict[str, Tensor]:
        pixels = torch.zeros(1, STACKED_FRAMES, to.height, to.width, 3, dtype=torch.uint8)
        return {"pixels": pixels, "grades": torch.zeros(1, 2)}

    def forward(self, clip: Tensor, grades: Tensor) -> tuple[Tensor, Tensor]:
        # Each frame's three colours are z-scored together, which keeps its hue.
        frames = clip.flatten(2).float()
        centred = frames - frames.mean(dim=2, keepdim=True)
        scored = centred * (centred.square().mean(dim=2, keepdim=True) + 1).rsqrt()
        stack = scored.reshape(clip.shape).permute(0, 2, 3, 1, 4).flatten(3).permute(0, 3, 1, 2)
        numbers = self.grades(grades)
        joined = torch.cat([self.trunk(stack).mean(dim=(2, 3)), numbers], dim=1)
        return self.layers(joined).float(), numbers


class StackVgg16(_Stack):
    trunk_name = "vgg16.tv_in1k"
    trunk_credit = hub.credit(trunk_name, "BSD-3-Clause")
    feature_count = 512

    def _trunk(self, *, pretrained: bool) -> nn.Module:
        return super()._trunk(pretrained=pretrained).get_submodule("features")


class StackResNet50(_Stack):
    trunk_name = "resnet50.a1_in1k"
    trunk_credit = hub.credit(trunk_name, "Apache-2.0")
    feature_count = 2048


class StackMobileNetV2(_Stack):
    trunk_name = "mobilenetv2_100.ra_in1k"
    trunk_credit = hub.credit(trunk_name, "Apache-2.0")
    feature_count = 1280
