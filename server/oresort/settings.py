"""What people change while the service runs. It lives in the database, and travels as TOML."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import (
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)
from tzlocal import get_localzone

from oresort.line.homography import Homography
from oresort.tomlfile import Name, Table
from oresort.wording import Language, say

MAX_RESIDUAL_MM = 10.0
MIN_VIEW_MM = 50.0
SLOT_COUNT = 4  # for values, in each PLC
Share = Annotated[float, Field(ge=0, le=1)]
Score = Annotated[float, Field(gt=0, lt=1)]
# Its corners, as shares of the upright picture's width and height.
Polygon = Annotated[tuple[tuple[Share, Share], ...], Field(min_length=3, max_length=50)]


class Point(Table):
    """A spot on the belt's surface, in the upright picture and as measured."""

    x_px: float
    y_px: float
    across_mm: float  # from the belt's left edge, looking downstream
    downstream_mm: float  # from the line that `to_valves_mm` is measured from


class Calibration(Table):
    picture_px: tuple[PositiveInt, PositiveInt]
    points: Annotated[tuple[Point, ...], Field(min_length=4)]
    height_mm: Annotated[float, Field(ge=200)]
    to_valves_mm: Annotated[float, Field(ge=50)]
    foot_mm: tuple[float, float] | None = None  # under the lens; the picture's middle if left out
    mirrored: bool = False

    def homography(self) -> Homography:
        return Homography(
            [(point.x_px, point.y_px) for point in self.points],
            [(point.across_mm, point.downstream_mm) for point in self.points],
        )

    @model_validator(mode="after")
    def _possible(self) -> Self:
        homography = self.homography()
        width_px, height_px = self.picture_px
        corners_px = [(0, 0), (width_px, 0), (0, height_px), (width_px, height_px)]
        if homography.residual_mm > MAX_RESIDUAL_MM:
            raise ValueError(
                say(
                    "the points disagree by {size} mm: measure them again",
                    size=round(homography.residual_mm),
                )
            )
        if not homography.is_in_front(corners_px):
            raise ValueError(say("the points fold the picture over: are two of them swapped?"))
        if homography.is_mirrored != self.mirrored:
            raise ValueError(
                say(
                    "the points give a mirror image: measure across from the left edge, looking "
                    "downstream, or set mirrored = {value} if that is so",
                    value=str(not self.mirrored).lower(),
                )
            )
        corners_mm = homography(corners_px)
        if (corners_mm.max(axis=0) - corners_mm.min(axis=0)).max() < MIN_VIEW_MM:
            raise ValueError(
                say("the picture would show next to no belt: give the points in millimetres")
            )
        if corners_mm[:, 1].max() >= self.to_valves_mm:
            raise ValueError(say("the picture reaches past the valves: check to_valves_mm"))
        return self


class PlcSlot(Table):
    """Where a PLC gets a camera's class, grade or share."""

    line: Name
    number: Annotated[int, Field(ge=1, le=SLOT_COUNT)]
    # The PLC's numbering, from 1. It is not the model's, which a new class would shift.
    classes: tuple[str, ...] = ()
    share_of: str | None = None  # of a scene: this class's share, in place of the largest's class


class Camera(Table):
    line: Name | None = None  # whose valves a detector fires
    plc_slot: PlcSlot | None = None  # for any other model
    model: str = "mud"
    min_score: Score | None = None
    standby_model: str | None = None  # kept running, so that it can take over between two frames
    standby_min_score: Score | None = None
    frames_per_s: PositiveFloat = 10.0
    readout_ms: Annotated[float, Field(ge=0, le=1000)] = 0.0
    readout_from: Literal["top", "bottom", "left", "right"] = "top"
    fixed_delay_ms: Annotated[float, Field(ge=0, le=5000)] | None = None
    calibration: Calibration | None = None
    mask: Annotated[tuple[Polygon, ...], Field(max_length=20)] = ()  # what is not belt

    @field_validator("model", "standby_model")
    @classmethod
    def _beside_the_file(cls, model: str | None, info: ValidationInfo) -> str | None:
        if model and info.context and (folder := info.context / Path(model).expanduser()).is_dir():
            return str(folder.resolve())
        return model


class Sorting(Table):
    eject: Annotated[tuple[str, ...], Field(min_length=1)] = ("mud",)
    min_seen_share: Share = 0.5
    margin_mm: NonNegativeFloat = 0.0
    lump_height_ratio: Annotated[float, Field(ge=0, le=2)] = 0.5


class Site(Table):
    name: Annotated[str, Field(max_length=64)] = ""
    time_zone: str | None = None  # by default, the server's
    shift_starts: Annotated[tuple[str, ...], Field(min_length=1)] = ("00:00", "08:00", "16:00")
    min_air_kpa: NonNegativeFloat = 400.0
    high_mud_factor: Annotated[float, Field(gt=1)] = 2.0
    low_disk_gb: NonNegativeFloat = 10.0  # above the config's storage.min_free_gb
    webhook_url: str | None = None
    webhook_format: Literal["json", "robot"] = "json"
    language: Language = "en"  # of the webhook's messages

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone) if self.time_zone else get_localzone()

    @field_validator("time_zone")
    @classmethod
    def _known(cls, name: str | None) -> str | None:
        try:
            return name and ZoneInfo(name).key
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError(say("a time zone is named like Asia/Shanghai")) from None

    @field_validator("shift_starts")
    @classmethod
    def _on_quarters(cls, starts: tuple[str, ...]) -> tuple[str, ...]:
        if not all(re.fullmatch(r"([01]?[0-9]|2[0-3]):(00|15|30|45)", each) for each in starts):
            raise ValueError(say("a shift starts on a quarter hour, written like 06:00 or 22:30"))
        return tuple(sorted({each.zfill(5) for each in starts}))

    @field_validator("webhook_url")
    @classmethod
    def _http(cls, address: str | None) -> str | None:
        url = urlsplit(address or "")
        if address and not (url.scheme in ("http", "https") and url.hostname and not url.username):
            raise ValueError(say("a webhook starts with http:// or https://, and names no user"))
        return address


class Settings(Table):
    site: Site = Site()
    cameras: dict[Name, Camera] = Field(default_factory=dict)
    lines: dict[Name, Sorting] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _one_camera_a_slot(self) -> Self:
        owners: dict[tuple[str, int], str] = {}
        for name, camera in self.cameras.items():
            slot = camera.plc_slot
            if slot and (other := owners.setdefault((slot.line, slot.number), name)) != name:
                raise ValueError(
                    say("cameras {one} and {other} share a PLC slot", one=name, other=other)
                )
        return self

    @property
    def models_in_use(self) -> set[str]:
        return {camera.model for camera in self.cameras.values()}

    @property
    def models(self) -> set[str]:
        """Those in use, and those that stand by."""
        pairs = ((camera.model, camera.standby_model) for camera in self.cameras.values())
        return {model for pair in pairs for model in pair if model}

    def eject_of(self, camera: str) -> tuple[str, ...] | None:
        """The classes that the camera's line fires at, if it has a line."""
        line = self.cameras[camera].line
        return self.sorting_of(line).eject if line else None

    def cameras_of(self, line: str) -> dict[str, Camera]:
        return {name: camera for name, camera in self.cameras.items() if camera.line == line}

    def sorting_of(self, line: str) -> Sorting:
        return self.lines.get(line, Sorting())
