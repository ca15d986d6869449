"""A detector's evaluation as training sees it, and the pictures of where it goes wrong."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from oresort_models.bundle import Manifest, Scores
from oresort_training import task
from oresort_training.dataset import picture_of
from oresort_training.detect.evaluation import Evaluation, Judged
from oresort_training.report.charts import chart
from oresort_training.report.sheets import MOST_TILES, TILE_PX, write_mistakes, write_sheet

_MOST_CURVES = 10
_MARGIN = 1.0  # on each side, in sizes of the box
_LABELLED, _FOUND, _MISTAKE = "lime", "yellow", "red"


@dataclass(frozen=True)
class Outcome(task.Evaluation):
    boxes: Evaluation

    def headline(self) -> dict[str, float]:
        return {"AP50": self.boxes.ap50, "AP50-95": self.boxes.ap50_95}

    def chosen(self, manifest: Manifest) -> Manifest:
        return manifest.model_copy(update={"threshold": self.boxes.best_threshold()})

    def scores(self, manifest: Manifest) -> Scores:
        return self.boxes.scores(manifest.threshold)

    def by_class(self) -> dict[str, dict[str, float]]:
        return {"ap50": self.boxes.ap50_by_class}

    def write_report(self, folder: Path, manifest: Manifest) -> None:
        threshold = manifest.threshold
        _precision_recall(self.boxes, threshold, folder / "precision-recall.png")
        mistakes = {
            "misses": self.boxes.misses(threshold),
            "false-alarms": self.boxes.false_alarms(threshold),
        }
        for name, boxes in mistakes.items():
            shown = boxes[:MOST_TILES]
            write_sheet(
                folder / f"{name}.jpg",
                f"The worst {len(shown)} of {len(boxes)} at threshold {threshold:g}, in "
                f"{_MISTAKE}. Other labels are {_LABELLED}, and other detections {_FOUND}.",
                [
                    (
                        _surroundings(one, threshold),
                        f"{one.label}, score {one.score:.2f}",
                        one.sample,
                    )
                    for one in shown
                ],
            )
        write_mistakes(folder, {name: [one.to_json() for one in m] for name, m in mistakes.items()})


def _precision_recall(evaluation: Evaluation, threshold: float, path: Path) -> None:
    by_class = evaluation.ap50_by_class
    with chart(path) as axes:
        for name in sorted(by_class, key=by_class.__getitem__)[:_MOST_CURVES]:  # the worst
            curve = evaluation.precision_curves[name]
            label = f"AP50 {by_class[name]:.3f}: {name}"
            axes.plot(np.linspace(0, 1, len(curve)), curve, label=label)
        precision, recall = evaluation.precision_recall(threshold)
        axes.plot(recall, precision, "ko", label=f"all classes at threshold {threshold:g}")
        axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1.02), ylim=(0, 1.02))
        axes.set_title(f"{evaluation.boxes} boxes in {evaluation.pictures} pictures, IoU 0.5")


def _surroundings(mistake: Judged, threshold: float) -> Image.Image:
    image = Image.fromarray(picture_of(mistake.sample).pixels)
    low, high = np.reshape(mistake.box, (2, 2))
    side_px = min(max(image.size), max(32, (1 + 2 * _MARGIN) * max(high - low)))
    spare = np.maximum(np.subtract(image.size, side_px), 0)
    x, y = np.clip((low + high - side_px) / 2, 0, spare)
    tile = image.crop((x, y, x + side_px, y + side_px)).resize((TILE_PX, TILE_PX))
    boxes = [(np.multiply(label.box, image.size * 2), _LABELLED) for label in mistake.sample.labels]
    boxes += [(np.array(d.box), _FOUND) for d in mistake.result.detections if d.score >= threshold]
    pen = ImageDraw.Draw(tile)
    for box, colour in [*boxes, (np.array(mistake.box), _MISTAKE)]:
        pen.rectangle(((box - (x, y, x, y)) * TILE_PX / side_px).tolist(), outline=colour, width=2)
    return tile
