"""What a model says about one input. Pixels are those of the picture made upright by its EXIF."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple

UNSURE = "unsure"

Box = tuple[float, float, float, float]  # x0, y0, x1, y1
Outline = tuple[tuple[int, int], ...]


class Grades(NamedTuple):
    """What goes with a clip of froth, in the units of the table that the model learnt from."""

    feed: float
    tailings: float


@dataclass(frozen=True)
class Detection:
    label: str
    score: float
    box: Box


@dataclass(frozen=True)
class DetectResult:
    width: int
    height: int
    detections: tuple[Detection, ...]  # best first
    brightness: float  # 99th percentile of luma, 0-255: tells a dark frame from a bare belt
    task: Literal["detect"] = "detect"

    def to_json(self) -> dict[str, Any]:
        return {
            "task": self.task,
            "width": self.width,
            "height": self.height,
            "detections": [
                {"label": found.label, "score": found.score, "box": list(found.box)}
                for found in self.detections
            ],
        }


@dataclass(frozen=True, kw_only=True)
class _Plain:
    width: int
    height: int

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True, kw_only=True)
class ClassifyResult(_Plain):
    task: Literal["classify"] = "classify"
    label: str  # the likeliest class, or UNSURE
    score: float  # of the likeliest class
    scores: dict[str, float]  # of the likeliest few, best first
    box: Box  # the region that spoke for the likeliest class


@dataclass(frozen=True, kw_only=True)
class GradeResult(_Plain):
    task: Literal["grade"] = "grade"
    grade: float
    interval: tuple[float, float]
    familiar: bool  # if not, the input is unlike all that was learnt, and the interval is void
    feed: float
    tailings: float
    frames: int


@dataclass(frozen=True, kw_only=True)
class Patch:
    label: str
    outline: Outline


@dataclass(frozen=True, kw_only=True)
class SceneObject:
    label: str  # the class of most of it
    score: float
    box: Box
    outline: Outline
    area_px: int
    shares: dict[str, float]  # of its area by class, largest first
    patches: tuple[Patch, ...]  # where it is of another class
    order: int  # 1 is the nearest
    depth: float | None  # 0 is the nearest in the picture and 1 the farthest


@dataclass(frozen=True, kw_only=True)
class SceneResult(_Plain):
    task: Literal["scene"] = "scene"
    objects: tuple[SceneObject, ...]  # from near to far
    shares: dict[str, float]  # of all the objects' area, for every class of the model in order


Result = DetectResult | ClassifyResult | GradeResult | SceneResult
