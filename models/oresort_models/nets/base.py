"""What training, export and the torch back end ask of a network."""

from abc import ABC, abstractmethod
from typing import ClassVar

import torch
from torch import Tensor, nn

from oresort_models.bundle import Preprocessing

BACKGROUND = -1
IMAGENET_MEAN, IMAGENET_STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


class Net(nn.Module, ABC):
    """Is made from its count of classes. It takes its input raw, and normalises it itself."""

    trunk_name: ClassVar[str] = ""  # on Hugging Face, under timm/, unless the credit says
    trunk_credit: ClassVar[str] = ""
    output_names: ClassVar[tuple[str, ...]]

    @abstractmethod
    def serve(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        """What the exported graph computes, in 32-bit float."""

    def example(self, to: Preprocessing) -> dict[str, Tensor]:
        """A batch of one for `serve`, by the inputs' names."""
        return {"pixels": torch.zeros(1, to.height, to.width, 3, dtype=torch.uint8)}

    def load_trunk(self) -> None:
        """Give the trunk its pretrained weights, if it has any: fetched the first time."""

    def trim_for_export(self) -> None:
        """Rearrange it so that its graph is quicker. It can then neither learn nor be saved."""

    def class_rows(self, class_index: int) -> list[tuple[Tensor, slice]]:
        """The parts of the parameters that score one class, or BACKGROUND."""
        return []


class DetectNet(Net, ABC):
    """Serves scores, batch x guesses x classes, and boxes in input pixels."""

    output_names = ("scores", "boxes")


def in_trunk(weight_name: str) -> bool:
    return weight_name.startswith("trunk.")


def is_filter(values: Tensor) -> bool:
    """Whether these are the weights of a convolution or of a fully connected layer."""
    return values.ndim in (2, 4)


def by_cell(maps: Tensor) -> Tensor:
    """batch x channels x rows x columns, as batch x cells x channels."""
    return maps.permute(0, 2, 3, 1).flatten(1, 2)


def rows_of(layers: list[nn.Module], class_index: int) -> list[tuple[Tensor, slice]]:
    """Of layers with one output for each class. They are empty for BACKGROUND."""
    rows = slice(class_index, class_index + 1)
    return [(values, rows) for layer in layers for values in layer.parameters()]
