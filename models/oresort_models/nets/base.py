"""What training, export and the torch back end ask of a detection network."""

from abc import ABC, abstractmethod
from typing import ClassVar

from torch import Tensor, nn

BACKGROUND = -1


class DetectNet(nn.Module, ABC):
    """Takes uint8 pixels, batch x height x width x RGB, and normalises them itself."""

    trunk_name: ClassVar[str]  # on Hugging Face, under timm/
    trunk_licence: ClassVar[str]

    @abstractmethod
    def detect(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """Scores, batch x guesses x classes, and boxes in input pixels, both in 32-bit float."""

    @abstractmethod
    def load_trunk(self) -> None:
        """Give the trunk its ImageNet weights, from Hugging Face the first time."""

    @abstractmethod
    def class_rows(self, class_index: int) -> list[tuple[Tensor, slice]]:
        """The parts of the parameters that score one class, or BACKGROUND."""


def in_trunk(weight_name: str) -> bool:
    return weight_name.startswith("trunk.")


def by_cell(maps: Tensor) -> Tensor:
    """batch x channels x rows x columns, as batch x cells x channels."""
    return maps.permute(0, 2, 3, 1).flatten(1, 2)
