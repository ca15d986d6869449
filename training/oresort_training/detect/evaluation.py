"""Scores a detector as it is served, with the COCO evaluator."""

import contextlib
import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from oresort_models.boxes import areas
from oresort_models.bundle import Scores
from oresort_models.detect import Detector
from oresort_models.parallel import in_parallel
from oresort_models.results import DetectResult
from oresort_training.dataset import DataError, Sample, class_key, count_boxes, picture_bytes
from oresort_training.scoring import class_numbers, middle_of_best, rounded

_LEAST_SCORE = 0.01  # AP needs the doubtful detections too
_USUAL_BOXES, _MOST_BOXES = 100, 1000  # a picture; COCO's usual would cut a crowded belt short
_F1_TOLERANCE = 0.005


@dataclass(frozen=True, kw_only=True)
class Judged:
    """A label or a detection, and whether one of the other kind matched it at IoU 0.5."""

    sample: Sample
    result: DetectResult
    label: str
    box: tuple[float, float, float, float]  # in pixels
    score: float  # for a label, that of the detection that matched it, or 0
    matched: bool

    def to_json(self) -> dict[str, Any]:
        box = [round(edge, 1) for edge in self.box]
        picture = str(self.sample.picture)
        return {"picture": picture, "label": self.label, "score": self.score, "box": box}


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    pictures: int
    ap50_by_class: dict[str, float]  # of the classes that have a labelled box
    ap50_95: float
    precision_curves: dict[str, NDArray[np.float64]]  # at IoU 0.5 and recalls 0, 0.01, ... 1
    labels: Sequence[Judged]
    detections: Sequence[Judged]

    @property
    def boxes(self) -> int:
        return len(self.labels)

    @property
    def ap50(self) -> float:
        return sum(self.ap50_by_class.values()) / len(self.ap50_by_class)

    def precision_recall(self, threshold: float) -> tuple[float, float]:
        hits = [one.matched for one in self.detections if one.score >= threshold]
        return sum(hits) / max(1, len(hits)), sum(hits) / self.boxes

    def misses(self, threshold: float) -> list[Judged]:
        """The least noticed first, and of those the largest."""
        missed = (one for one in self.labels if not one.matched or one.score < threshold)
        return sorted(missed, key=lambda one: (one.score, -areas(np.array(one.box))))

    def false_alarms(self, threshold: float) -> list[Judged]:
        """The most confident first."""
        false = (one for one in self.detections if not one.matched and one.score >= threshold)
        return sorted(false, key=lambda one: -one.score)

    def best_threshold(self) -> float:
        thresholds = np.arange(5, 96) / 100
        precision, recall = np.array([self.precision_recall(t) for t in thresholds]).T
        f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-9)
        return middle_of_best(thresholds, f1, _F1_TOLERANCE)

    def scores(self, threshold: float) -> Scores:
        precision, recall = self.precision_recall(threshold)
        figures = {"precision": precision, "recall": recall, "ap50": self.ap50}
        figures["ap50_95"] = self.ap50_95
        return {"pictures": self.pictures, "boxes": self.boxes} | rounded(figures)


def evaluate(detector: Detector, samples: Sequence[Sample], classes: Sequence[str]) -> Evaluation:
    """Run the detector on the samples' files. Its classes are matched to `classes` by name."""
    manifest = detector.manifest
    class_numbers(manifest, classes)

    def inspect(sample: Sample) -> DetectResult:
        with picture_bytes(sample) as data:
            result = detector.inspect(data, min(_LEAST_SCORE, manifest.threshold))
        # Hundreds more are next to nothing in AP, and would take most of the time and memory.
        sure_count = sum(each.score >= manifest.threshold for each in result.detections)
        count = max(_USUAL_BOXES * len(manifest.classes), 5 * len(sample.labels), sure_count)
        return replace(result, detections=result.detections[:count])

    results = list(in_parallel(inspect, samples, detector.backend.frames_at_once))
    return score(results, samples, classes)


def score(
    results: Sequence[DetectResult], samples: Sequence[Sample], classes: Sequence[str]
) -> Evaluation:
    """Compare results with labels. Detections of a class that the data lacks are left out."""
    if not count_boxes(samples):
        raise DataError("No picture to be scored has a box: label some, or choose another part")
    numbers = {class_key(name): number for number, name in enumerate(classes)}
    truths, guesses = [], []
    for picture, (result, sample) in enumerate(zip(results, samples, strict=True)):
        size = [result.width, result.height] * 2
        for label in sample.labels:
            box = np.multiply(label.box, size).tolist()
            truths.append(_annotation(picture, label.class_index, box, 1.0))
        for found in result.detections:
            if (number := numbers.get(class_key(found.label))) is not None:
                guesses.append(_annotation(picture, number, found.box, found.score))

    with contextlib.redirect_stdout(io.StringIO()):  # pycocotools narrates
        coco = COCOeval(*(_coco(a, len(samples), len(classes)) for a in (truths, guesses)), "bbox")
        coco.params.maxDets = [_MOST_BOXES]
        coco.params.areaRng, coco.params.areaRngLbl = [[0, np.inf]], ["all"]
        coco.evaluate()
        coco.accumulate()
    precision = coco.eval["precision"][..., 0, 0]  # IoUs x recalls x classes; -1 without labels
    curves = {name: precision[0, :, n] for n, name in enumerate(classes) if precision[0, 0, n] >= 0}

    def judged(annotation: dict[str, Any], score: float, match_id: float) -> Judged:
        picture, (x, y, width, height) = annotation["image_id"], annotation["bbox"]
        return Judged(
            sample=samples[picture],
            result=results[picture],
            label=classes[annotation["category_id"]],
            box=(x, y, x + width, y + height),
            score=score,
            matched=bool(match_id),
        )

    labels, detections = [], []
    for match in filter(None, coco.evalImgs):
        scores = dict(zip(match["dtIds"], match["dtScores"], strict=True))
        for own, other in zip(match["gtIds"], match["gtMatches"][0], strict=True):
            labels.append(judged(truths[own - 1], scores.get(other, 0.0), other))
        for own, other in zip(match["dtIds"], match["dtMatches"][0], strict=True):
            detections.append(judged(guesses[own - 1], scores[own], other))
    return Evaluation(
        pictures=len(samples),
        ap50_by_class={name: float(curve.mean()) for name, curve in curves.items()},
        ap50_95=float(precision[precision >= 0].mean()),
        precision_curves=curves,
        labels=labels,
        detections=detections,
    )


def _annotation(picture: int, number: int, box: Sequence[float], score: float) -> dict[str, Any]:
    x0, y0, x1, y1 = box
    return {
        "image_id": picture,
        "category_id": number,
        "bbox": [x0, y0, x1 - x0, y1 - y0],
        "area": (x1 - x0) * (y1 - y0),
        "iscrowd": 0,
        "score": score,
    }


def _coco(annotations: list[dict[str, Any]], pictures: int, classes: int) -> COCO:
    coco = COCO()
    coco.dataset = {
        "images": [{"id": picture} for picture in range(pictures)],
        "categories": [{"id": number} for number in range(classes)],
        # The evaluator takes id 0 for "no match".
        "annotations": [{**one, "id": n} for n, one in enumerate(annotations, start=1)],
    }
    coco.createIndex()
    return coco
