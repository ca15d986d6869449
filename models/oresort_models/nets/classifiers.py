"""The networks of `classify`: a trunk's maps, then fully connected layers."""

import itertools
import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar, Self

import torch
import torchvision
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from oresort_models.errors import InputError
from oresort_models.nets import hub
from oresort_models.nets.base import Net, rows_of
from oresort_models.nets.layers import Normalise


class ClassifyNet(Net):
    """Serves scores, and a map of how much each part of the picture spoke for the best class."""

    output_names = ("scores", "evidence")
    input_px: ClassVar[int]
    averages_cells: ClassVar[bool] = False  # or else each cell has weights of its own

    def __init__(
        self, classes: int, maps: nn.Module, widths: Sequence[int], dropout: float = 0
    ) -> None:
        """`widths` are those of the maps as the first layer gets them, and of each hidden layer."""
        super().__init__()
        self.normalise: nn.Module = Normalise()
        # All but the last layer counts as trunk, and so learns at the trunk's rate.
        self.hidden_layers = [nn.Linear(*pair) for pair in itertools.pairwise(widths)]
        self.trunk = nn.ModuleDict({"maps": maps, "hidden": nn.ModuleList(self.hidden_layers)})
        self.dropout = nn.Dropout(dropout)
        self.last = nn.Linear(widths[-1], classes)

    def class_rows(self, class_index: int) -> list[tuple[Tensor, slice]]:
        return rows_of([self.last], class_index)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor, list[Tensor]]:
        """The logits, the maps, and the output of each hidden layer."""
        maps = self.trunk["maps"](self.normalise(pixels))
        values = [maps.mean(dim=(2, 3)) if self.averages_cells else maps.flatten(1)]
        for layer in self.hidden_layers:
            values.append(layer(self.dropout(values[-1])).relu())
        return self.last(self.dropout(values[-1])).float(), maps, values[1:]

    def serve(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        logits, maps, hidden = self(*inputs)
        # The slope of the best class's lead, worked back by hand, since a graph has no autograd.
        slope = self.last.weight[logits.argmax(dim=1)] - self.last.weight.mean(dim=0)
        for layer, outputs in zip(self.hidden_layers[::-1], hidden[::-1], strict=True):
            slope = (slope * (outputs > 0)) @ layer.weight
        slope = slope[..., None, None] if self.averages_cells else slope.reshape(maps.shape)
        return logits.softmax(dim=1), (maps * slope).sum(dim=1)


class EfficientNet(ClassifyNet):
    trunk_name = "tf_efficientnetv2_b0.in1k"
    trunk_credit = hub.credit(trunk_name, "Apache-2.0")
    input_px = 224
    averages_cells = True

    def __init__(self, classes: int) -> None:
        super().__init__(classes, self._maps(pretrained=False), [1280], dropout=0.2)
        self._early.requires_grad_(False)  # edges suit any picture, and are the dearest to train
        nn.init.zeros_(self.last.weight)  # so that its first, wild steps do not shake the trunk

    @property
    def _early(self) -> nn.Module:
        return self.trunk.get_submodule("maps.0")

    def _maps(self, *, pretrained: bool) -> nn.Sequential:
        model = hub.timm_model(self.trunk_name, pretrained=pretrained)
        early = nn.Sequential(model.conv_stem, model.bn1, *model.blocks[:2])
        return nn.Sequential(early, *model.blocks[2:], model.conv_head, model.bn2)

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self._early.eval()
        return self

    def load_trunk(self) -> None:
        self.trunk["maps"].load_state_dict(self._maps(pretrained=True).state_dict())


class _Grey(nn.Module):
    """One channel, with a mean of 0 and a deviation of 1 in each picture."""

    def forward(self, pixels: Tensor) -> Tensor:
        grey = pixels.float().mean(dim=-1)[:, None]
        centred = grey - grey.mean(dim=(2, 3), keepdim=True)
        return centred / (centred.square().mean(dim=(2, 3), keepdim=True) + 1).sqrt()


class CoalCnn(ClassifyNet):
    input_px = 500

    def __init__(self, classes: int) -> None:
        maps = nn.Sequential(
            *(nn.Conv2d(1, 6, 5), nn.ReLU(inplace=True), nn.MaxPool2d(4)),
            *(nn.Conv2d(6, 12, 5), nn.ReLU(inplace=True), nn.MaxPool2d(4)),
        )
        super().__init__(classes, maps, [12 * 30 * 30])
        self.normalise = _Grey()


class ParcelCnn(ClassifyNet):
    """Only its first layer is published. That is the start of the classic CIFAR-10 network."""

    input_px = 64

    def __init__(self, classes: int) -> None:
        maps = nn.Sequential(
            *(first := nn.Conv2d(3, 32, 5, padding=2), nn.MaxPool2d(2), nn.ReLU(inplace=True)),
            *(nn.Conv2d(32, 32, 5, padding=2), nn.MaxPool2d(2), nn.ReLU(inplace=True)),
            *(nn.Conv2d(32, 64, 5, padding=2), nn.MaxPool2d(2), nn.ReLU(inplace=True)),
        )
        nn.init.normal_(first.weight, std=1e-4)
        super().__init__(classes, maps, [64 * 8 * 8, 64])


class AlexNet(ClassifyNet):
    trunk_name = "torchvision's AlexNet"
    trunk_credit = "the ImageNet-1k weights of torchvision's AlexNet (licence BSD-3-Clause)"
    input_px = 227

    def __init__(self, classes: int) -> None:
        maps = torchvision.models.alexnet().features
        super().__init__(classes, maps, [256 * 6 * 6, 4096, 4096], dropout=0.5)

    def load_trunk(self) -> None:
        source = torchvision.models.AlexNet_Weights.IMAGENET1K_V1
        try:
            self._load(source.get_state_dict(progress=False, check_hash=True, weights_only=True))
        except (OSError, RuntimeError) as error:
            raise InputError(
                f"Cannot fetch {source.url}: get that file elsewhere and give it as "
                "--trunk-weights, or give `--trunk-weights none` to learn from scratch"
            ) from error

    def load_trunk_from(self, path: Path) -> None:
        """`weights_only` takes nothing but tensors out of a .pth file, and runs nothing."""
        try:
            is_safetensors = path.suffix == ".safetensors"
            self._load(load_file(path) if is_safetensors else torch.load(path, weights_only=True))
        except (SafetensorError, pickle.PickleError, RuntimeError, LookupError, EOFError) as error:
            raise InputError(
                f"{path} does not hold AlexNet's weights as torchvision names them: give its "
                "alexnet-owt file, or the same as safetensors"
            ) from error

    def _load(self, weights: dict[str, Tensor]) -> None:
        theirs = {"maps": "features", "hidden.0": "classifier.1", "hidden.1": "classifier.4"}
        for ours, prefix in theirs.items():
            part = self.trunk.get_submodule(ours)
            part.load_state_dict({name: weights[f"{prefix}.{name}"] for name in part.state_dict()})
