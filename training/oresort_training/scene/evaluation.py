"""Scores a scene model as it is served: its class map with and without the CRF, and its depth."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from oresort_models.boxes import Floats
from oresort_models.bundle import Manifest, Scenery, Scores
from oresort_models.drawing import draw_result
from oresort_models.scene.model import SceneReader, resized
from oresort_training.dataset import DataError, picture_bytes
from oresort_training.report.charts import chart
from oresort_training.report.sheets import MOST_TILES, write_mistakes, write_sheet
from oresort_training.scene.examples import sampled, truth_of
from oresort_training.scene.layout import Masked
from oresort_training.scene.masks import VOID
from oresort_training.scoring import class_numbers, rounded
from oresort_training.task import Evaluation

_PAIR_COUNT = 20_000  # of pixels, in each picture
_MOST_SCORED_PX = 1280  # a mask's longer side

Counts = NDArray[np.int64]  # true class x found class, and a last column for those the data lacks


def ious(counts: Counts) -> NDArray[np.float64]:
    """NaN for a class that no mask holds."""
    right, true = counts.diagonal(), counts.sum(axis=1)
    return np.where(true > 0, right / np.maximum(true + counts.sum(axis=0)[:-1] - right, 1), np.nan)


def depth_order(guess: Floats, truth: Floats) -> tuple[float, float] | None:
    """The share of pixel pairs in the right order, and the same for "lower is nearer".

    Pairs at one true depth are left out, and a tie in a guess counts as half right.
    """
    if not len(known := np.flatnonzero(truth > 0)):
        return None
    first, second = np.random.default_rng(0).choice(known, (2, _PAIR_COUNT))
    true_order = np.sign(truth.flat[first] - truth.flat[second])
    if not true_order.any():
        return None
    orders = (
        guess.flat[first] - guess.flat[second],
        second // truth.shape[1] - first // truth.shape[1],
    )
    ours, lower = (np.mean((np.sign(one) * true_order)[true_order != 0] + 1) / 2 for one in orders)
    return float(ours), float(lower)


@dataclass(frozen=True, kw_only=True)
class Outcome(Evaluation):
    model: SceneReader
    classes: Sequence[str]  # the data's
    samples: Sequence[Masked]
    counts: dict[bool, list[Counts]]  # of each sample, by whether the CRF refined it
    orders: list[tuple[float, float]]

    def _ious(self, *, refined: bool) -> NDArray[np.float64]:
        return ious(np.sum(self.counts[refined], axis=0))

    def _miou(self, *, refined: bool) -> float:
        return float(np.nanmean(self._ious(refined=refined)))

    def headline(self) -> dict[str, float]:
        depth = {"depth order": float(np.mean(self.orders, axis=0)[0])} if self.orders else {}
        return {"mIoU": self._miou(refined=False)} | depth

    def chosen(self, manifest: Manifest) -> Manifest:
        assert manifest.scene
        helps = self._miou(refined=True) > self._miou(refined=False)
        return manifest.model_copy(
            update={"scene": manifest.scene.model_copy(update={"crf": helps})}
        )

    def scores(self, manifest: Manifest) -> Scores:
        assert manifest.scene
        figures = {
            "miou": self._miou(refined=manifest.scene.crf),
            "miou_with_crf": self._miou(refined=True),
            "miou_without_crf": self._miou(refined=False),
        }
        if self.orders:
            figures["depth_order"], figures["lower_is_nearer"] = np.mean(self.orders, axis=0)
        return {"pictures": len(self.samples)} | rounded(figures)

    def by_class(self) -> dict[str, dict[str, float]]:
        scene = self.model.manifest.scene
        found = zip(
            self.classes, self._ious(refined=bool(scene and scene.crf)).tolist(), strict=True
        )
        return {"iou": {name: iou for name, iou in found if np.isfinite(iou)}}

    def write_report(self, folder: Path, manifest: Manifest) -> None:
        assert manifest.scene
        with chart(folder / "iou.png", (6, 3 + len(self.classes) / 4)) as axes:
            for refined, label in ((False, "without the CRF"), (True, "with it")):
                places = np.arange(len(self.classes)) + 0.4 * refined - 0.2
                axes.barh(places, self._ious(refined=refined), 0.4, label=label)
            axes.set_yticks(range(len(self.classes)), self.classes)
            axes.set(xlabel="IoU", xlim=(0, 1))
        wrong = [1 - one.trace() / max(one.sum(), 1) for one in self.counts[manifest.scene.crf]]
        worst = sorted(zip(wrong, self.samples, strict=True), key=lambda pair: -pair[0])
        model = SceneReader(manifest, self.model.backend)

        def drawn(sample: Masked) -> Image.Image:
            with picture_bytes(sample) as data:
                return draw_result(data, model.inspect(data).to_json())

        write_sheet(
            folder / "mistakes.jpg",
            "The pictures with the largest share of wrong pixels.",
            [(drawn(sample), f"{share:.1%} wrong", sample) for share, sample in worst[:MOST_TILES]],
        )
        listed = [{"picture": str(one.picture), "wrong_share": round(n, 4)} for n, one in worst]
        write_mistakes(folder, listed)


def evaluate(
    model: SceneReader, samples: Sequence[Masked], classes: Sequence[str], scenery: Scenery
) -> Outcome:
    numbers, count = np.array(class_numbers(model.manifest, classes)), len(classes)
    counts: dict[bool, list[Counts]] = {False: [], True: []}
    orders: list[tuple[float, float]] = []
    for sample in samples:
        with picture_bytes(sample) as data:
            sight = model.see(data)
        labels, depth = truth_of(sample, scenery, (sight.width, sight.height))
        scale = min(1, _MOST_SCORED_PX / max(labels.shape))
        size = round(labels.shape[1] * scale), round(labels.shape[0] * scale)
        labels = sampled(labels, size)
        for refined, own in counts.items():
            found = numbers[resized(sight.probabilities(refined=refined), size).argmax(axis=-1)]
            pairs = (labels.astype(int) * (count + 1) + found)[labels != VOID]
            own.append(np.bincount(pairs, minlength=count * (count + 1)).reshape(count, -1))
        if sample.depth and model.manifest.scene and model.manifest.scene.has_depth:
            guess = resized(sight.depth[..., None], size)[..., 0]
            orders += filter(None, [depth_order(guess, sampled(depth, size))])
    if not np.sum(counts[False]):
        raise DataError("No picture to be scored has a labelled pixel: label some")
    return Outcome(model=model, classes=classes, samples=samples, counts=counts, orders=orders)
