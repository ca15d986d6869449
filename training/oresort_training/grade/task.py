"""The task `grade`."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from oresort_models.bundle import Grading, Manifest, Preprocessing
from oresort_models.grade.clips import MOST_FRAMES, clip_bytes, read_clip
from oresort_models.grade.model import CUES_ARCH, Grader, network_input
from oresort_models.nets.base import Net
from oresort_models.nets.froth import CueNet, GradeNet
from oresort_models.pictures import Pixels, Size
from oresort_training.dataset import DataError, Dataset, naming
from oresort_training.grade.evaluation import Outcome, evaluate, fit_baseline
from oresort_training.grade.pairing import Assayed, read_clips
from oresort_training.lessons import NextLosses, Setting, stacked
from oresort_training.recipe import Recipe
from oresort_training.split import Parts, thinned
from oresort_training.task import Reading, Task, sha256_of
from oresort_training.views import Loaded

_CUES_SIZE, _STACK_SIZE = (320, 240), (224, 224)
_LEAST_CLIPS = 10  # in each part: fewer held out could not bound nine errors in ten
_STILL_SHARE = 0.5  # of the froth's flicker

Samples = Sequence[Assayed]


class Grade(Task[Assayed]):
    loss_names = ("grade",)
    unit = "clips"
    held_out_share = 0.2

    def __init__(self, dataset: Dataset[Assayed], columns: dict[str, str]) -> None:
        super().__init__(dataset)
        self._columns = columns
        self._cues: list[NDArray[Any]] = []

    @classmethod
    def read(cls, source: Path, reading: Reading) -> Self:
        if reading.model and reading.model.grade:
            with suppress(DataError):  # another table may have other headings
                return cls(*read_clips(source, reading.model.grade.columns | reading.columns))
        return cls(*read_clips(source, reading.columns))

    def draft(self, parts: Parts[Assayed], recipe: Recipe) -> dict[str, Any]:
        width, height = _CUES_SIZE if recipe.arch == CUES_ARCH else _STACK_SIZE
        if (share := recipe.masked_top_share) is None:
            share = _still_top_share([_frames(s, _STACK_SIZE) for s in thinned(parts.learn, 8)])
        if not (spread := float(np.std([sample.concentrate for sample in parts.learn]))):
            raise DataError("Every concentrate has the same grade, so there is nothing to learn")
        baseline = fit_baseline([*parts.learn, *parts.held_out])
        return {
            "input": Preprocessing(
                width=width, height=height, fit="stretch", masked_top_share=share
            ),
            "threshold": 0,
            "grade": Grading(
                columns=self._columns,
                spread=spread,
                clip_count=len(self.dataset.train),
                baseline=baseline,
            ),
        }

    def prepare(self, net: Net, manifest: Manifest, learn: Samples) -> None:
        assert isinstance(net, GradeNet)
        net.grades.fit(torch.tensor([sample.grades for sample in learn]))
        net.target.fit(torch.tensor([[sample.concentrate] for sample in learn]))
        if isinstance(net, CueNet):
            net.cues.fit(torch.from_numpy(np.stack(self._cues_of(learn, manifest))))

    def _cues_of(self, learn: Samples, manifest: Manifest) -> list[NDArray[Any]]:
        self._cues = self._cues or [
            network_input(_fitted(one, manifest), manifest) for one in learn
        ]
        return self._cues

    def lesson(self, net: Net, manifest: Manifest, learn: Samples, setting: Setting) -> NextLosses:
        assert isinstance(net, GradeNet)
        cues = self._cues_of(learn, manifest) if isinstance(net, CueNet) else []
        each_bytes = MOST_FRAMES * manifest.input.width * manifest.input.height * 3
        clips = Loaded([] if cues else learn, partial(_fitted, manifest=manifest), each_bytes)

        def member(index: int, rng: np.random.Generator) -> list[NDArray[Any]]:
            sample = learn[index]
            clip = cues[index] if cues else network_input(clips[index], manifest, rng)
            return [clip, np.float32(sample.grades), np.float32([sample.concentrate])]  # type: ignore[list-item, arg-type]

        def draw(step: int, progress: float) -> list[Tensor]:
            rng = setting.rng(step)
            return stacked([member(n, rng) for n in rng.integers(len(learn), size=setting.count)])

        def losses(clip: Tensor, grades: Tensor, concentrate: Tensor) -> Tensor:
            if isinstance(net, CueNet):  # one slip of the laboratory's must not bend the plane
                return functional.huber_loss(net(clip, grades)[0], net.target(concentrate))[None]
            with setting.in_16_bits():
                guess = net(clip, grades)[0]
            return functional.mse_loss(guess, net.target(concentrate))[None]

        return setting.lesson(net, setting.ahead(draw), losses, len(learn))

    def check(self, sample: Assayed, manifest: Manifest) -> None:
        _fitted(sample, manifest)

    def evaluate(self, model: Grader, samples: Samples) -> Outcome:
        return evaluate(model, samples)

    def unlearnt(self, manifest: Manifest) -> Samples:
        """A plant's table grows. If this one began as the model's, the part that it learnt goes."""
        samples, trained_on = self.dataset.train, manifest.trained_on
        own = samples[: manifest.grade.clip_count] if manifest.grade else ()
        return (
            samples[trained_on.pictures :] if sha256_of(own) == trained_on.data_sha256 else samples
        )

    def hold_out(self, samples: Samples) -> tuple[Samples, Samples]:
        if len(samples) < 2 * _LEAST_CLIPS:
            raise DataError(
                f"{self.dataset.folder} has {len(samples)} assayed clips outside val, and "
                f"{2 * _LEAST_CLIPS} is the least to learn from: add more"
            )
        learn, held_out = super().hold_out(samples)
        return (
            (learn, held_out) if len(held_out) >= _LEAST_CLIPS else self.take(samples, _LEAST_CLIPS)
        )

    def take(self, samples: Samples, count: int) -> tuple[Samples, Samples]:
        """The latest: a model is used after it is trained, and a cell drifts."""
        return samples[: len(samples) - count], samples[len(samples) - count :]


def _fitted(sample: Assayed, manifest: Manifest) -> Pixels:
    return _frames(sample, (manifest.input.width, manifest.input.height))


def _frames(sample: Assayed, size: Size) -> Pixels:
    with naming(sample.picture):
        return read_clip(clip_bytes(sample.picture), size).frames


def _still_top_share(clips: Sequence[Pixels]) -> float:
    """How much of the top stands still while the froth moves: the cell's steelwork."""
    flicker = np.mean([clip[::3, :, ::2, 1].std(axis=0).mean(axis=1) for clip in clips], axis=0)
    is_moving = flicker >= _STILL_SHARE * np.median(flicker[len(flicker) // 2 :])
    return round(float(is_moving.argmax() / len(flicker)), 2)
