"""How well can colour alone find clods? Tunes a threshold on train and scores it on val.

python -m benchmarks.colour_threshold DIR   # a folder from `oresort render`
"""

import contextlib
import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
import cv2
import numpy as np
import simplejpeg
from numpy.typing import NDArray
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

Settings = dict[str, int]
Box = list[float]  # x, y, width, height

SIZE_PX = (480, 270)  # what the network sees; shrinking also averages the sensor's noise away
HUE_SHIFT = 40  # moves red off the ends of the hue scale, so that browns are one range
CHOICES = {
    "hue_low": range(30, 68, 2),
    "hue_high": range(50, 90, 2),
    "saturation_low": range(20, 160, 8),
    "saturation_high": range(111, 256, 16),
    "value_low": range(20, 140, 8),
    "value_high": range(159, 256, 16),
    "close_px": range(1, 9, 2),
    "open_px": range(1, 15, 2),
    "grow_px": range(4),  # a lump's shaded rim falls outside any threshold
    "least_area_px": range(10, 330, 30),
    "most_area_px": range(1500, 7500, 1000),
    "rank_by": range(4),
}


@dataclass(frozen=True)
class Frame:
    hsv: NDArray[Any]
    clods: list[Box]


def read_frames(folder: Path, split: str) -> list[Frame]:
    frames = []
    width, height = SIZE_PX
    for path in sorted((folder / "images" / split).glob("*.jpg")):
        rgb = simplejpeg.decode_jpeg(path.read_bytes(), min_width=width, min_height=height)
        hsv = cv2.cvtColor(cv2.resize(rgb, SIZE_PX), cv2.COLOR_RGB2HSV_FULL)
        hsv[..., 0] += HUE_SHIFT
        lines = (folder / "labels" / split / f"{path.stem}.txt").read_text().splitlines()
        boxes = [np.array(line.split()[1:], float) * (SIZE_PX * 2) for line in lines]
        frames.append(Frame(hsv, [[x - w / 2, y - h / 2, w, h] for x, y, w, h in boxes]))
    if not any(frame.clods for frame in frames):
        raise click.ClickException(f"{folder} has no {split} clods: make it with `oresort render`.")
    return frames


def detect(hsv: NDArray[Any], settings: Settings) -> list[tuple[Box, float]]:
    low, high = (
        np.array([settings[f"{channel}_{end}"] for channel in ("hue", "saturation", "value")])
        for end in ("low", "high")
    )
    in_range = mask = cv2.inRange(hsv, low, high)
    for operation, name in ((cv2.MORPH_CLOSE, "close_px"), (cv2.MORPH_OPEN, "open_px")):
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (settings[name], settings[name]))
        mask = cv2.morphologyEx(mask, operation, disc)
    found = []
    for blob in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        area = cv2.contourArea(blob)
        if settings["least_area_px"] <= area <= settings["most_area_px"]:
            x, y, w, h = cv2.boundingRect(blob)
            window = np.s_[y : y + h, x : x + w]
            fill = cv2.countNonZero(in_range[window]) / (w * h)
            _, saturation, value, _ = cv2.mean(hsv[window], mask[window])
            scores = (fill, fill * saturation, fill * value, fill * area**0.1)
            grow = settings["grow_px"]
            box: Box = [x - grow, y - grow, w + 2 * grow, h + 2 * grow]
            found.append((box, scores[settings["rank_by"]]))
    return found


def coco(boxes_by_frame: list[list[tuple[Box, float]]]) -> COCO:
    listed = [(frame, *found) for frame, boxes in enumerate(boxes_by_frame) for found in boxes]
    index = COCO()
    index.dataset = {
        "images": [{"id": frame} for frame in range(len(boxes_by_frame))],
        "categories": [{"id": 1}],
        "annotations": [
            {"id": number, "image_id": frame, "category_id": 1, "iscrowd": 0}
            | {"bbox": box, "area": box[2] * box[3], "score": score}
            for number, (frame, box, score) in enumerate(listed, start=1)
        ],
    }
    index.createIndex()
    return index


def ap50(frames: list[Frame], settings: Settings) -> float:
    with contextlib.redirect_stdout(io.StringIO()):
        truth = coco([[(box, 1.0) for box in frame.clods] for frame in frames])
        evaluation = COCOeval(truth, coco([detect(f.hsv, settings) for f in frames]), "bbox")
        evaluation.params.iouThrs = np.array([0.5])
        evaluation.params.areaRng = evaluation.params.areaRng[:1]
        evaluation.params.maxDets = [100]
        evaluation.evaluate()
        evaluation.accumulate()
    return float(evaluation.eval["precision"].mean())


def tune(frames: list[Frame]) -> tuple[Settings, float]:
    """Try every choice of one setting at a time, until a whole round gains nothing."""
    # Starts from a generous range of browns, with light cleaning.
    best = {name: values[len(values) // 4] for name, values in CHOICES.items()}
    best |= {name: values[-1] for name, values in CHOICES.items() if name.endswith("_high")}
    best_score, before = ap50(frames, best), -1.0
    while best_score > before:
        before = best_score
        for name, values in CHOICES.items():
            for trial in [best | {name: value} for value in values if value != best[name]]:
                if (score := ap50(frames, trial)) > best_score:
                    best, best_score = trial, score
    return best, best_score


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--tune-frames", type=click.IntRange(min=1), default=120, show_default=True)
def main(folder: Path, tune_frames: int) -> None:
    cv2.setNumThreads(1)
    train, val = read_frames(folder, "train"), read_frames(folder, "val")
    train = train[:: max(len(train) // tune_frames, 1)]  # spread over all the belts
    settings, train_score = tune(train)
    click.echo(" ".join(f"{name}={value}" for name, value in settings.items()))
    click.echo(f"train AP50 {train_score:.3f} on {len(train)} frames")
    click.echo(f"val AP50 {ap50(val, settings):.3f} on {len(val)} frames")


if __name__ == "__main__":
    main()
