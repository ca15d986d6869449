"""Feeds SSD's head from a frozen trunk, whose maps are kept on disk and used many times."""

import math
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from oresort_training.batches import Batch, Batches

_MOST_VIEWS = 1000  # of 6.3 MB each; then the oldest makes way

Trunk = Callable[[Tensor], tuple[Tensor, Tensor]]


class CachedFeatures:
    """The cache grows as the run goes on, so a run of any length shares its time alike."""

    def __init__(self, trunk: Trunk, batches: Batches, folder: Path, *, uses_per_view: int) -> None:
        self._trunk, self._batches, self._folder = trunk, batches, folder
        self._uses_per_view = uses_per_view
        folder.mkdir(parents=True, exist_ok=True)
        self._made_count = 0

    def draw(self, step: int, progress: float, count: int) -> Batch:
        # Two batches to begin with, so that the first steps are not all on one picture.
        wanted_count = 2 * count + math.ceil(step * count / self._uses_per_view)
        kept = range(max(0, wanted_count - _MOST_VIEWS), wanted_count)
        for number in range(max(self._made_count, kept.start), kept.stop):
            if not self._path(number).exists():  # it does when a run is resumed
                self._make(number)
        self._made_count = wanted_count
        numbers = np.random.default_rng(step).choice(kept, count, replace=False)
        views = [load_file(self._path(number)) for number in numbers]
        fine, coarse = (
            torch.stack([view[name] for view in views]).float().permute(0, 3, 1, 2)
            for name in ("fine", "coarse")
        )
        boxes, classes = (
            pad_sequence([view[name] for view in views], batch_first=True)
            for name in ("boxes", "classes")
        )
        return Batch((fine, coarse), boxes, classes)

    @torch.no_grad()
    def _make(self, number: int) -> None:
        # So few views are each a new picture, and need only the mild changes of a run's end.
        batch = self._batches.draw(number, 1, 1)
        fine, coarse = (
            maps[0].permute(1, 2, 0).half().contiguous() for maps in self._trunk(*batch.inputs)
        )
        view = {
            "fine": fine,
            "coarse": coarse,
            "boxes": batch.boxes[0],
            "classes": batch.classes[0],
        }
        (draft := self._folder / "draft").write_bytes(save(view))
        draft.replace(self._path(number))
        self._path(number - _MOST_VIEWS).unlink(missing_ok=True)

    def _path(self, number: int) -> Path:
        return self._folder / f"{number}.safetensors"
