"""What the line is told of each frame."""

from dataclasses import dataclass
from enum import StrEnum

from oresort.inspection import Inspection, Uninspected
from oresort.settings import Camera
from oresort_models.results import Detection, DetectResult

MAX_AGE_S = 10.0
DARK_BELOW = 20.0  # of 255, for the brightest hundredth of the picture


class Blind(StrEnum):
    """Why a stretch of belt could not be looked at."""

    NO_FRAME = "no_frame"
    DAMAGED = "damaged"
    DARK = "dark"
    FROZEN = "frozen"
    UNTIMED = "untimed"
    UNCALIBRATED = "uncalibrated"
    OVERLOAD = "overload"
    DOWNTIME = "downtime"


@dataclass(frozen=True, kw_only=True)
class Frame:
    id: str
    camera: str
    captured_s: float  # first row, on the server's monotonic clock; a guess if untimed
    readout_s: float
    checksum: int  # of the JPEG: a live sensor never gives the same bytes twice
    detections: tuple[Detection, ...] = ()
    blind: Blind | None = None


def blind_reason(camera: Camera, inspection: Inspection, *, timed: bool) -> Blind | None:
    """Why this frame cannot be sorted on, as far as the frame alone shows."""
    if isinstance(inspection, Uninspected):
        return Blind.OVERLOAD if inspection.cause == "busy" else Blind.DAMAGED
    result = inspection.result
    assert isinstance(result, DetectResult)
    if result.brightness < DARK_BELOW:
        return Blind.DARK
    if not timed:
        return Blind.UNTIMED
    # Sensors crop or bin as they change size, so scaling the calibration could aim wrongly.
    if not camera.calibration or camera.calibration.picture_px != (result.width, result.height):
        return Blind.UNCALIBRATED
    return None
