"""The task `classify`."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import cv2
import numpy as np
from torch import Tensor
from torch.nn import functional

from oresort_models.bundle import Manifest, Preprocessing
from oresort_models.classify.filters import apply_filters
from oresort_models.classify.model import Classifier
from oresort_models.fitting import fit
from oresort_models.nets.base import Net
from oresort_models.nets.classifiers import ClassifyNet
from oresort_models.nets.weights import NETS
from oresort_models.pictures import Pixels
from oresort_training.classify.evaluation import Outcome, evaluate
from oresort_training.classify.folders import Sorted, read_folders
from oresort_training.dataset import picture_bytes
from oresort_training.lessons import NextLosses, Setting, stacked
from oresort_training.recipe import Recipe
from oresort_training.split import Parts, in_runs, parted
from oresort_training.task import Reading, Task
from oresort_training.views import Loaded, relight

_SMOOTHING = 0.1
_DIM_CHANCE, _SOFT_CHANCE = 0.25, 0.5
_MILD_FROM = 0.6  # of a run, so that it ends on what is served: whole pictures, not mirrored
_MOST_NOISE_LEVELS = 12

Samples = Sequence[Sorted]


class Classify(Task[Sorted]):
    loss_names = ("class",)

    @classmethod
    def read(cls, source: Path, reading: Reading) -> Self:
        return cls(read_folders(source, val_is_enough=reading.val_is_enough))

    def draft(self, parts: Parts[Sorted], recipe: Recipe) -> dict[str, Any]:
        net = NETS[recipe.arch]
        assert issubclass(net, ClassifyNet)
        side_px, filters = net.input_px, tuple(recipe.filters)
        return {
            "input": Preprocessing(width=side_px, height=side_px, fit="stretch", filters=filters)
        }

    def lesson(self, net: Net, manifest: Manifest, learn: Samples, setting: Setting) -> NextLosses:
        to = manifest.input
        pictures = Loaded(learn, lambda sample: _pixels(sample, to), to.width * to.height * 3)
        classes = np.array([sample.class_index for sample in learn])
        # Rare classes come up more often, though not so often that they are learnt by heart.
        weights = np.bincount(classes)[classes] ** -0.5

        def draw(step: int, progress: float) -> list[Tensor]:
            rng = setting.rng(step)
            chosen = rng.choice(len(learn), setting.count, p=weights / weights.sum())
            views = (
                apply_filters(_view(pictures[index], progress, rng), to.filters) for index in chosen
            )
            return stacked(list(zip(views, classes[chosen], strict=True)))

        def losses(pixels: Tensor, classes: Tensor) -> Tensor:
            with setting.in_16_bits():
                logits = net(pixels)[0]
            return functional.cross_entropy(logits, classes, label_smoothing=_SMOOTHING)[None]

        return setting.lesson(net, setting.ahead(draw), losses, len(learn))

    def check(self, sample: Sorted, manifest: Manifest) -> None:
        _pixels(sample, manifest.input)

    def evaluate(self, model: Classifier, samples: Samples) -> Outcome:
        return evaluate(model, samples, self.dataset.classes)

    def take(self, samples: Samples, count: int) -> tuple[Samples, Samples]:
        """The same share of each class, and never its last picture."""
        by_class: dict[int, list[Sorted]] = {}
        for sample in samples:
            by_class.setdefault(sample.class_index, []).append(sample)
        taken: set[Sorted] = set()
        for own in by_class.values():
            own_count = max(round(count * len(own) / len(samples)), min(count, 1))
            taken.update(in_runs(own, min(own_count, len(own) - 1))[1])
        return parted(samples, taken)


def _pixels(sample: Sorted, to: Preprocessing) -> Pixels:
    with picture_bytes(sample) as data:
        return fit(data, to).pixels


def _view(pixels: Pixels, progress: float, rng: np.random.Generator) -> Pixels:
    """Softened, zoomed, mirrored, turned a little and relit."""
    side_px, angle = len(pixels), rng.uniform(-0.3, 0.3)
    if rng.random() < _SOFT_CHANCE:  # or among few pictures, poor focus can pass for a class
        small = cv2.resize(
            pixels, (round(side_px * rng.uniform(0.3, 1)),) * 2, interpolation=cv2.INTER_AREA
        )
        pixels = np.asarray(cv2.resize(small, (side_px, side_px)), np.uint8)
    most_zoom, mirrored_chance = (0.5, 0.5) if progress < _MILD_FROM else (0.15, 0)
    zoom = np.exp(rng.uniform(-0.15, most_zoom) + rng.uniform(-0.15, 0.15) * np.array([1, -1]))
    zoom[0] *= -1 if rng.random() < mirrored_chance else 1
    turn = (
        np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]]) * zoom
    )
    middle = side_px * (0.5 + most_zoom * rng.uniform(-0.25, 0.25, 2))
    matrix = np.column_stack([turn, side_px / 2 - turn @ middle])
    view = cv2.warpAffine(pixels, matrix, (side_px, side_px), borderMode=cv2.BORDER_REFLECT)
    view = relight(np.asarray(view, np.uint8), 1, rng)
    if rng.random() < _DIM_CHANCE:  # as a failing lamp leaves it
        noise = rng.standard_normal(view.shape, np.float32) * rng.uniform(0, _MOST_NOISE_LEVELS)
        view = (view * np.float32(rng.uniform(0.2, 0.8)) + noise).clip(0, 255).astype(np.uint8)
    return view
