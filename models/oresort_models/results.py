"""What a model says about one input."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Detection:
    label: str
    score: float
    box: tuple[float, float, float, float]  # x0, y0, x1, y1 in pixels of the upright picture


@dataclass(frozen=True)
class DetectResult:
    """Detections, best first, in a picture of this size once turned upright by its EXIF."""

    width: int
    height: int
    detections: tuple[Detection, ...]
    brightness: float  # 99th percentile of luma, 0-255: tells a dark frame from a bare belt

    def to_json(self) -> dict[str, Any]:
        return {
            "task": "detect",
            "width": self.width,
            "height": self.height,
            "detections": [
                {"label": found.label, "score": found.score, "box": list(found.box)}
                for found in self.detections
            ],
        }
