"""The task `detect`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from torch import Tensor

from oresort_models.backends.torch_net import TorchRunner
from oresort_models.bundle import Manifest, Preprocessing
from oresort_models.detect import Detector
from oresort_models.fitting import pad
from oresort_models.nets import dsc_ssd, ssd512
from oresort_models.nets.base import Net
from oresort_models.pictures import Pixels
from oresort_training.dataset import Sample, count_boxes
from oresort_training.detect import report
from oresort_training.detect.batches import Batch, Batches
from oresort_training.detect.evaluation import evaluate
from oresort_training.detect.examples import Examples, load_example
from oresort_training.detect.losses.multibox import multibox_loss
from oresort_training.detect.losses.task_aligned import task_aligned_loss
from oresort_training.features import packed, unpacked
from oresort_training.formats import read_dataset
from oresort_training.lessons import NextLosses, Setting
from oresort_training.recipe import Recipe
from oresort_training.split import Parts, in_runs, parted, thinned
from oresort_training.task import Reading, Task
from oresort_training.views import choose_input

_INPUT_PIXELS = 480 * 270  # a quarter-scale 1920x1080 frame, where a 30 mm clod spans 14 pixels
_CALIBRATION_PICTURES = 128

Samples = Sequence[Sample]


class Detect(Task[Sample]):
    loss_names = ("class", "box")

    @classmethod
    def read(cls, source: Path, reading: Reading) -> Self:
        return cls(read_dataset(source, val_is_enough=reading.val_is_enough))

    def draft(self, parts: Parts[Sample], recipe: Recipe) -> dict[str, Any]:
        if recipe.arch == "ssd512":
            side_px = ssd512.INPUT_PX
            return {"input": Preprocessing(width=side_px, height=side_px, fit="stretch")}
        return {"input": choose_input(parts.learn, dsc_ssd.SIZE_MULTIPLE_PX, _INPUT_PIXELS)}

    def lesson(self, net: Net, manifest: Manifest, learn: Samples, setting: Setting) -> NextLosses:
        examples, recipe = Examples(learn, manifest.input), setting.recipe
        is_ssd512 = isinstance(net, ssd512.Ssd512)
        batches = Batches(examples, setting.rng, plain=is_ssd512)

        def draw(step: int, progress: float) -> list[Tensor]:
            batch = batches.draw(step, progress, setting.count)
            return [batch.boxes, batch.classes, *batch.inputs]

        def view(number: int) -> list[Tensor]:
            # So few views are each a new picture, and need only the mild changes of a run's end.
            (pixels,), boxes, classes = batches.draw(number, 1, 1)
            with setting.in_16_bits():
                maps = net.get_submodule("trunk")(pixels.to(setting.ranks.device))
            return [boxes[0], classes[0], *map(packed, maps)]

        def losses(boxes: Tensor, classes: Tensor, *inputs: Tensor) -> Tensor:
            batch = Batch(inputs, boxes, classes)
            if not isinstance(net, ssd512.Ssd512):  # 16 bits slow its depthwise filters down
                return task_aligned_loss(net(*inputs), batch)
            with setting.in_16_bits():
                guesses = net(*(map(unpacked, inputs) if is_cached else net.trunk(*inputs)))
            return multibox_loss(guesses, net.priors, batch)

        is_cached = recipe.frozen_trunk and recipe.uses_per_view > 1
        source = setting.cached(view) if is_cached else setting.ahead(draw)
        return setting.lesson(net, source, losses, len(examples))

    def check(self, sample: Sample, manifest: Manifest) -> None:
        load_example(sample, manifest.input)

    def evaluate(self, model: Detector, samples: Samples) -> report.Outcome:
        return report.Outcome(evaluate(model, samples, self.dataset.classes))

    def model_of(self, manifest: Manifest, runner: TorchRunner) -> Detector:
        return Detector(manifest, runner)

    def calibration(self, samples: Samples, to: Preprocessing) -> list[Pixels]:
        some = thinned(samples, _CALIBRATION_PICTURES)
        return [pad(load_example(sample, to).pixels, to) for sample in some]

    def can_score(self, samples: Samples) -> bool:
        return count_boxes(samples) > 0

    def box_count(self, samples: Samples) -> int:
        return count_boxes(samples)

    def take(self, samples: Samples, count: int) -> tuple[Samples, Samples]:
        """A class that would lose most pictures, as when files are named by class, goes apart."""
        left, taken = in_runs(samples, count)
        left_counts = _pictures_by_class(left)
        for index, whole_count in sorted(_pictures_by_class(samples).items()):
            if 2 * left_counts[index] < whole_count < len(samples):
                others, own = parted(samples, {one for one in samples if index in _classes(one)})
                own_count = count * len(own) // len(samples)
                chosen = {*self.take(own, own_count)[1], *self.take(others, count - own_count)[1]}
                return parted(samples, chosen)
        return left, taken

    def hold_out(self, samples: Samples) -> tuple[Samples, Samples]:
        learn, held_out = super().hold_out(samples)
        if count_boxes(held_out):
            return learn, held_out
        # Objects are rare, or all at the start of the recording.
        extra = super().hold_out([sample for sample in learn if sample.labels])[1]
        return parted(samples, {*held_out, *extra})


def _classes(sample: Sample) -> set[int]:
    return {label.class_index for label in sample.labels}


def _pictures_by_class(samples: Samples) -> Counter[int]:
    return Counter(index for sample in samples for index in _classes(sample))
