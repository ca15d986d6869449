"""What is drawn over a picture: boxes, regions, lanes and masks, in the picture's own pixels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from flask import url_for

from oresort.config import Actuators
from oresort.line.geometry import CameraGeometry, Patch
from oresort.line.shots import lanes_under
from oresort.settings import Calibration, Camera
from oresort.web.service import current_service
from oresort_models.marks import Json, Region, marks_of

MOST_LANE_LABELS = 8


@dataclass(frozen=True)
class Box:
    label: str
    score: float
    corners: Sequence[float]
    lanes: tuple[int, int] | None


@dataclass(frozen=True)
class Lane:
    number: int
    is_labelled: bool
    edge: list[float]  # x0, y0, x1, y1 of its left edge, from the downstream end
    label_at: list[float]


@dataclass(frozen=True)
class Overlay:
    src: str
    width: int
    height: int
    result: Json
    boxes: list[Box]
    regions: list[Region]
    lanes: list[Lane]
    masks: list[str]  # each as SVG points


@lru_cache(maxsize=32)
def _geometry(calibration: Calibration, actuators: Actuators) -> tuple[CameraGeometry, list[Lane]]:
    geometry, to_px = CameraGeometry(calibration, "top"), calibration.homography().to_px
    view = geometry.view((0, 0, 0))
    near_mm, far_mm = (calibration.to_valves_mm - mm for mm in (view.lead_mm, view.tail_mm))
    step = next(n for n in (1, 2, 5, 10, 20, 50) if actuators.count / n <= MOST_LANE_LABELS)
    lanes = []
    for index, middle_mm in enumerate(actuators.lane_centres_mm):
        if view.left_mm <= middle_mm <= view.right_mm:
            left_mm, is_labelled = middle_mm - actuators.pitch_mm / 2, index % step == 0
            end_mm = far_mm if is_labelled else near_mm + 0.02 * (far_mm - near_mm)
            edge = to_px([(left_mm, near_mm), (left_mm, end_mm)]).round().ravel().tolist()
            label_at = to_px((middle_mm, near_mm + 0.06 * (far_mm - near_mm))).round().tolist()
            lanes.append(Lane(index + 1, is_labelled, edge, label_at))
    return geometry, lanes


def overlay_of(result: Json, camera: Camera | None = None, src: str = "") -> Overlay:
    service, width, height = current_service(), result["width"], result["height"]
    marks = marks_of(result)
    lanes: list[Lane] = []
    spans: list[tuple[int, int] | None] = [None] * len(marks.boxes)
    line = service.config.lines.get(camera.line or "") if camera else None
    if line and camera and camera.calibration and camera.calibration.picture_px == (width, height):
        geometry, lanes = _geometry(camera.calibration, line.actuators)
        if marks.boxes:
            ratio = service.watcher.snapshot.settings.sorting_of(
                camera.line or ""
            ).lump_height_ratio
            patches = geometry.patches(np.array([m.box for m in marks.boxes]), (0, 0, 0), ratio)
            spans = [lanes_under(Patch(*each), line.actuators) for each in patches.tolist()]
    boxes = [Box(m.label, m.score, m.box, s) for m, s in zip(marks.boxes, spans, strict=True)]
    masks = [
        " ".join(f"{x * width:.0f},{y * height:.0f}" for x, y in corners)
        for corners in (camera.mask if camera else ())
    ]
    return Overlay(src, width, height, result, boxes, marks.regions, lanes, masks)


def overlay_of_frame(frame: Mapping[str, Any], camera: Camera | None = None) -> Overlay:
    return overlay_of(frame["result"], camera, url_for("history.picture", frame_id=frame["id"]))
