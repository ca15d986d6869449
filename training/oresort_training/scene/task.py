"""The task `scene`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor

from oresort_models.bundle import Manifest, Scenery
from oresort_models.nets.base import Net
from oresort_models.nets.deeplab import SceneNet
from oresort_models.nets.dsc_ssd import SIZE_MULTIPLE_PX
from oresort_models.scene.model import SceneReader
from oresort_training.dataset import Dataset
from oresort_training.detect.batches import Batch
from oresort_training.detect.losses.task_aligned import task_aligned_loss
from oresort_training.features import batched, packed, unpacked
from oresort_training.lessons import NextLosses, Setting
from oresort_training.recipe import Recipe
from oresort_training.scene.evaluation import Outcome, evaluate
from oresort_training.scene.examples import boxes_of, load_example, random_view
from oresort_training.scene.layout import Masked, read_scenes
from oresort_training.scene.losses import depth_loss, mask_loss
from oresort_training.split import Parts
from oresort_training.task import Reading, Task
from oresort_training.views import Loaded, choose_input

_INPUT_PIXELS = 512 * 384
_BOX_WEIGHT = 0.25
_LEAST_SCORE = 0.3  # of an object, which is the mean over its pixels

Samples = Sequence[Masked]


class Scene(Task[Masked]):
    loss_names = ("mask", "depth", "box")

    def __init__(self, dataset: Dataset[Masked], scenery: Scenery) -> None:
        super().__init__(dataset)
        self._scenery = scenery

    @classmethod
    def read(cls, source: Path, reading: Reading) -> Self:
        return cls(*read_scenes(source, reading))

    def draft(self, parts: Parts[Masked], recipe: Recipe) -> dict[str, Any]:
        to = choose_input(parts.learn, SIZE_MULTIPLE_PX, _INPUT_PIXELS)
        has_depth = any(sample.depth for sample in parts.learn)
        return {
            "input": to.model_copy(update={"may_transpose": False}),
            "threshold": _LEAST_SCORE,
            "scene": self._scenery.model_copy(update={"has_depth": has_depth}),
        }

    def lesson(self, net: Net, manifest: Manifest, learn: Samples, setting: Setting) -> NextLosses:
        assert isinstance(net, SceneNet)
        to, scenery = manifest.input, self._scenery
        examples = Loaded(
            learn, lambda one: load_example(one, scenery, to), to.width * to.height * 8
        )

        def view(number: int) -> list[Tensor]:
            # Each pass shows every picture once, which matters where views are few.
            turn, place = divmod(number, len(examples))
            example = examples[setting.rng(turn).permutation(len(examples))[place]]
            shown = random_view(example, to, setting.rng(number))
            return [torch.from_numpy(one) for one in (*shown, *boxes_of(shown.labels, scenery))]

        def with_maps(number: int) -> list[Tensor]:
            tensors = view(number)
            with setting.in_16_bits():
                maps = net.maps(tensors[0][None].to(setting.ranks.device))
            return [*tensors, *map(packed, maps)]

        def draw(step: int, progress: float) -> list[Tensor]:
            return batched([view(step * setting.count + n) for n in range(setting.count)])

        def losses(
            pixels: Tensor,
            labels: Tensor,
            depth: Tensor,
            boxes: Tensor,
            classes: Tensor,
            *maps: Tensor,
        ) -> Tensor:
            guesses = net(pixels, *(map(unpacked, maps) if maps else net.maps(pixels)))
            box_loss = task_aligned_loss(guesses.boxes, Batch((), boxes, classes)).sum()
            return torch.stack(
                [
                    mask_loss(guesses.logits, labels),
                    depth_loss(guesses.depth, depth),
                    _BOX_WEIGHT * box_loss,
                ]
            )

        source = setting.cached(with_maps) if setting.recipe.frozen_trunk else setting.ahead(draw)
        return setting.lesson(net, source, losses, len(learn))

    def check(self, sample: Masked, manifest: Manifest) -> None:
        load_example(sample, self._scenery, manifest.input)

    def evaluate(self, model: SceneReader, samples: Samples) -> Outcome:
        return evaluate(model, samples, self.dataset.classes, self._scenery)
