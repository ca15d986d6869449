"""Two models' boxes on the same confirmed frames, judged as the line would act on them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from oresort.line.masks import is_masked
from oresort.settings import Polygon
from oresort.store.history import Row
from oresort_models.boxes import SAME_OBJECT_IOU, iou

MOST_SHOWN_COUNT = 48
SIDES = ("running", "candidate")


@dataclass(frozen=True)
class Verdict:
    """Of one model on one frame. Each list holds boxes."""

    found: list[Row]
    missed: list[Row]
    false: list[Row]


def one_a_lump(detections: Sequence[Row]) -> list[Row]:
    """A lump that is listed under two classes has one box, and counts as the likelier."""
    by_box: dict[tuple[float, ...], Row] = {}
    for each in detections:
        by_box.setdefault(tuple(each["box"]), each)
    return list(by_box.values())


def _overlaps(box: Row, others: Sequence[Row]) -> list[float]:
    corners = np.array([each["box"] for each in others], np.float32).reshape(-1, 4)
    overlaps: list[float] = iou(np.array(box["box"], np.float32), corners).tolist()
    return overlaps


def judge(labels: Sequence[Row], detections: Sequence[Row]) -> Verdict:
    """`detections` are best first, and each takes the label that it overlaps most."""
    verdict = Verdict([], list(labels), [])
    for each in one_a_lump(detections):
        overlaps = _overlaps(each, verdict.missed)
        if max(overlaps, default=0) >= SAME_OBJECT_IOU:
            del verdict.missed[overlaps.index(max(overlaps))]
            verdict.found.append(each)
        else:
            verdict.false.append(each)
    return verdict


def _difference_count(one: Verdict, other: Verdict) -> int:
    """A mistake that both make is no disagreement."""
    return sum(
        max(_overlaps(box, theirs), default=0) < SAME_OBJECT_IOU
        for first, second in ((one, other), (other, one))
        for ours, theirs in ((first.missed, second.missed), (first.false, second.false))
        for box in ours
    )


def compare(
    frames: Sequence[Row],
    detections: Sequence[Sequence[Sequence[Row]]],
    eject: Collection[str] | None,
    mask: Sequence[Polygon],
) -> Row:
    """`detections` has, for each of the two sides, those of each frame."""

    def counted(frame: Row, boxes: Sequence[Row]) -> list[Row]:
        def middle(box: Sequence[float]) -> tuple[float, float]:
            return sum(box[::2]) / 2 / frame["width"], sum(box[1::2]) / 2 / frame["height"]

        wanted = (each for each in boxes if eject is None or each["label"] in eject)
        return [each for each in wanted if not is_masked(mask, *middle(each["box"]))]

    judged = [
        (frame, [judge(counted(frame, frame["boxes"]), counted(frame, own)) for own in sides])
        for frame, *sides in zip(frames, *detections, strict=True)
    ]
    differing = [(n, *pair) for pair in judged if (n := _difference_count(*pair[1]))]
    differing.sort(key=lambda each: (not each[1]["is_held_back"], -each[0]))
    return {
        "held_back": _sums([sides for frame, sides in judged if frame["is_held_back"]]),
        "all": _sums([sides for _, sides in judged]),
        "disagreement_count": len(differing),
        "disagreements": [
            {key: frame[key] for key in ("frame_id", "width", "height", "is_held_back")}
            | dict(zip(SIDES, map(vars, sides), strict=True))
            for _, frame, sides in differing[:MOST_SHOWN_COUNT]
        ],
    }


def _sums(frames: Sequence[Sequence[Verdict]]) -> Row:
    return {"frame_count": len(frames)} | {
        side: {
            kind: sum(len(getattr(sides[index], kind)) for sides in frames)
            for kind in ("found", "missed", "false")
        }
        for index, side in enumerate(SIDES)
    }
