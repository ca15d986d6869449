"""Feeds a network's heads from a frozen trunk, whose maps are kept on disk and used many times."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

_MOST_VIEWS = 1000  # of up to 6.3 MB each; then the oldest makes way


class CachedViews:
    """The cache grows as the run goes on, so a run of any length shares its time alike."""

    def __init__(
        self, view: Callable[[int], Sequence[Tensor]], folder: Path, *, uses_per_view: int
    ) -> None:
        """`view` makes the tensors of the view with a given number."""
        self._view, self._folder = view, folder
        self._uses_per_view = uses_per_view
        folder.mkdir(parents=True, exist_ok=True)
        self._made_count = 0

    def draw(self, step: int, count: int) -> list[Tensor]:
        # Two batches to begin with, so that the first steps are not all on one picture.
        wanted_count = 2 * count + math.ceil(step * count / self._uses_per_view)
        kept = range(max(0, wanted_count - _MOST_VIEWS), wanted_count)
        for number in range(max(self._made_count, kept.start), kept.stop):
            if not self._path(number).exists():  # it does when a run is resumed
                self._make(number)
        self._made_count = wanted_count
        numbers = np.random.default_rng(step).choice(kept, count, replace=False)
        views = [load_file(self._path(number)) for number in numbers]
        return batched([[view[str(place)] for place in range(len(view))] for view in views])

    @torch.no_grad()
    def _make(self, number: int) -> None:
        view = {str(place): values.contiguous() for place, values in enumerate(self._view(number))}
        (draft := self._folder / "draft").write_bytes(save(view))
        draft.replace(self._path(number))
        self._path(number - _MOST_VIEWS).unlink(missing_ok=True)

    def _path(self, number: int) -> Path:
        return self._folder / f"{number}.safetensors"


def batched(views: Sequence[Sequence[Tensor]]) -> list[Tensor]:
    """Lists of boxes differ in length, and are filled with zeros."""
    return [pad_sequence(list(column), batch_first=True) for column in zip(*views, strict=True)]


def packed(maps: Tensor) -> Tensor:
    """A batch of one, as it is cached."""
    return maps[0].permute(1, 2, 0).half()


def unpacked(cached: Tensor) -> Tensor:
    return cached.float().permute(0, 3, 1, 2)
