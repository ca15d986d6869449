"""A recording of the belt: its frames in order, all of one size."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import cv2
from numpy.typing import NDArray

from oresort_models.names import in_order
from oresort_models.pictures import SIMULATED, Picture, Size, decode, find_pictures, is_simulated
from oresort_training.dataset import DataError, naming

# OpenCV's annotations do not carry a dtype through its functions, so this only names the shape.
Grid = NDArray[Any]  # rows x columns, with channels last if it has any

LEAST_FRAMES = 10
_WORKING_PIXELS = 960 * 540  # twice the network's input each way, so that turning blurs nothing


@dataclass(frozen=True)
class Pass:
    folder: Path
    paths: tuple[Path, ...]
    size: Size  # as recorded
    rendered: bool

    @classmethod
    def open(cls, folder: Path) -> Self:
        if not folder.is_dir():
            raise DataError(f"{folder} is not a folder: give the one that holds the pass's frames")
        paths = in_order(find_pictures(folder))
        if len(paths) < LEAST_FRAMES:
            raise DataError(
                f"{folder} holds {len(paths)} pictures, and a pass needs {LEAST_FRAMES} or more: "
                "record for longer"
            )
        first = _decoded(paths[0], 1)
        rendered = is_simulated(paths[0]) or (folder / SIMULATED).exists()
        return cls(folder, tuple(paths), (first.width, first.height), rendered)

    @property
    def working_size(self) -> Size:
        """Lumps are cut out, and scenes composed, at this size. Both sides are even."""
        width, height = self.size
        scale = min(1, math.sqrt(_WORKING_PIXELS / (width * height)))
        return 2 * max(1, round(width * scale / 2)), 2 * max(1, round(height * scale / 2))

    def frame(self, path: Path, size: Size | None = None) -> Grid:
        size = size or self.working_size
        picture = _decoded(path, min(size))
        self.check_size((picture.width, picture.height), path)
        return cv2.resize(picture.pixels, size, interpolation=cv2.INTER_AREA)

    def check_size(self, size: Size, source: Path) -> None:
        if size != self.size:
            raise DataError(
                f"{source} is {size[0]}x{size[1]}, but {self.paths[0]} is {self.size[0]}x"
                f"{self.size[1]}: record all three passes with one camera, at one picture size"
            )


def _decoded(path: Path, least_px: int) -> Picture:
    with naming(path):
        return decode(path.read_bytes(), lambda size: (least_px, least_px))
