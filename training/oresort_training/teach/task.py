"""A detector's data set, composed from cut-outs. From there on it is trained like any other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import simplejpeg
from torch import Tensor

from oresort_models.bundle import Manifest
from oresort_models.nets.base import Net
from oresort_training.dataset import DataError, Dataset, Label, Sample, class_key
from oresort_training.detect.augment import random_view
from oresort_training.detect.batches import Batch, collate, crop_side_px
from oresort_training.detect.examples import Examples
from oresort_training.detect.losses.task_aligned import task_aligned_loss
from oresort_training.detect.task import Detect
from oresort_training.lessons import NextLosses, Setting
from oresort_training.split import Parts, in_runs
from oresort_training.teach.cuts import Cuts
from oresort_training.teach.passes import Grid
from oresort_training.teach.scenes import any_of, compose
from oresort_training.teach.sightings import BODY

_HELD_OUT_SHARE, _VAL_SHARE = 0.14, 0.08  # of the lumps, and of the belt
_SCENES_A_LUMP = 2
_MOST_SCENES = 1000
_COVER_SHARES = (0.1, 0.45)  # of the belt, from a thin feed to a crowded one
_MOST_LUMPS = 80  # in a scene
_SLIVER_PX = 5  # what shows of a lump at the edge is not boxed if it is thinner
_CONFIRMED_SHARE = 0.25  # of the pictures, which a few confirmed frames are repeated up to
_MOST_REPEATS = 10
_LEAST_CROP_PX = 192
_STRENGTH = 0.5  # of the changes to zoom and light
_LOSS_WEIGHTS = (3.0, 1.0)  # the starting model finds lumps already: which is which is the lesson
# What tells one site's ore from its mud is often a fine texture, so the whole trunk learns.
RECIPE = {"batch_size": 12, "trunk_rate_share": 1.0, "trains_stem": True}


class Taught(Detect):
    """Each part is composed from lumps of its own, so none is scored that was learnt."""

    def __init__(
        self, cuts: Cuts, folder: Path, label: str, seed: int, also: Dataset[Sample] | None
    ) -> None:
        confirmed = _confirmed(also, label) if also else []
        rng = np.random.default_rng(seed)
        learn, held_out, val = (
            tuple(_scenes(part, folder / name, name == "learn", rng))
            for name, part in zip(("learn", "held-out", "val"), parts_of(cuts), strict=True)
        )
        wanted = _CONFIRMED_SHARE / (1 - _CONFIRMED_SHARE) * len(learn)
        repeats = int(np.clip(wanted // max(1, len(confirmed)), 1, _MOST_REPEATS))
        self._parts = Parts[Sample](
            learn=(*learn, *confirmed * repeats), held_out=held_out, val=val
        )
        super().__init__(
            Dataset(
                folder=folder,
                classes=(label,),
                train=(*learn, *confirmed, *held_out),
                val=val,
                unlabelled=(),
                rendered=cuts.rendered,
            )
        )

    def lesson(
        self, net: Net, manifest: Manifest, learn: Sequence[Sample], setting: Setting
    ) -> NextLosses:
        """Plain crops. The scenes are varied already, and blends would hide the fine texture."""
        examples, to = Examples(learn, manifest.input), manifest.input
        side_px = crop_side_px(examples, _LEAST_CROP_PX)
        size = (min(to.width, side_px), min(to.height, side_px))

        def draw(step: int, progress: float) -> list[Tensor]:
            rng = setting.rng(step)
            view = partial(random_view, strength=_STRENGTH, turned=False, pad_value=to.pad_value)
            numbers = rng.integers(len(examples), size=setting.count).tolist()
            batch = collate([view(examples[number], size, rng=rng) for number in numbers])
            return [batch.boxes, batch.classes, *batch.inputs]

        def losses(boxes: Tensor, classes: Tensor, pixels: Tensor) -> Tensor:
            each = task_aligned_loss(net(pixels), Batch((pixels,), boxes, classes))
            return each * each.new_tensor(_LOSS_WEIGHTS)

        return setting.lesson(net, setting.ahead(draw), losses, len(examples))

    def split(self, val_share: float) -> Parts[Sample]:
        return self._parts


def doubts(manifest: Manifest) -> Iterator[str]:
    if manifest.is_doubtful:
        ap50 = min(one["ap50"] for one in manifest.scores.values())
        yield (
            f"Warning: AP50 is only {ap50:.2f} on lumps that were not learnt, so the model "
            "confuses the two kinds. Strike out strays, record more lumps, or allow more --minutes"
        )


def parts_of(cuts: Cuts) -> list[Cuts]:
    """To learn, to hold out and for val. In runs, in case that a lump was counted twice."""

    def split(pictures: Sequence[Grid]) -> list[list[Grid]]:
        count, val_count = (round(len(pictures) * s) for s in (_HELD_OUT_SHARE, _VAL_SHARE))
        learn, unseen = in_runs(range(len(pictures)), count + val_count)
        runs = (learn, unseen[:count], unseen[count:])
        return [[pictures[index] for index in run or learn] for run in runs]

    return [
        replace(cuts, belt=belt, keep=keep, eject=eject)
        for belt, keep, eject in zip(*map(split, (cuts.belt, cuts.keep, cuts.eject)), strict=True)
    ]


def _scenes(
    cuts: Cuts, folder: Path, is_learnt: bool, rng: np.random.Generator
) -> Iterator[Sample]:
    folder.mkdir(parents=True)
    # The threshold is chosen on scenes more like a real feed, in which clods are the fewer.
    eject_shares, variety = ((0.15, 0.6), 0.8) if is_learnt else ((0.1, 0.3), 0.3)
    lumps = [*cuts.keep, *cuts.eject]
    lump_area = np.mean([(lump[..., 3] == BODY).sum() for lump in lumps])
    for number in range(min(_MOST_SCENES, round(_SCENES_A_LUMP * len(lumps)))):
        belt = any_of(cuts.belt, rng)
        rows, columns = belt.shape[:2]
        count = min(_MOST_LUMPS, rng.uniform(*_COVER_SHARES) * rows * columns / lump_area)
        is_ejected = rng.random(max(2, round(count))) < rng.uniform(*eject_shares)
        kinds = (cuts.eject if each else cuts.keep for each in is_ejected)
        chosen = [any_of(kind, rng) for kind in kinds]
        scene = compose(belt, chosen, variety, rng)
        labels = tuple(
            Label(0, (x0 / columns, y0 / rows, x1 / columns, y1 / rows))
            for index, (x0, y0, x1, y1) in scene.boxes.items()
            if is_ejected[index] and min(x1 - x0, y1 - y0) >= _SLIVER_PX
        )
        path = folder / f"{number:04}.jpg"
        path.write_bytes(simplejpeg.encode_jpeg(scene.pixels, 95, "RGB", "444"))
        yield Sample(path, labels)


def _confirmed(data: Dataset[Sample], label: str) -> list[Sample]:
    """Boxes of any other class are things to keep. Its `val` is left to score the model on."""
    keys = [class_key(name) for name in data.classes]
    if class_key(label) not in keys:
        raise DataError(
            f"{data.folder} has no class {label}, only {', '.join(data.classes)}: give --label "
            "the one to eject"
        )
    index = keys.index(class_key(label))
    return [
        Sample(one.picture, tuple(Label(0, x.box) for x in one.labels if x.class_index == index))
        for one in data.train
    ]
