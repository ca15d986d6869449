"""What people change while the service runs. It lives in the database, and travels as TOML."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)

from oresort.line.homography import Homography
from oresort.tomlfile import Name, Table

MAX_RESIDUAL_MM = 10.0
MIN_VIEW_MM = 50.0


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
                f"the points disagree by {homography.residual_mm:.0f} mm: measure them again"
            )
        if not homography.is_in_front(corners_px):
            raise ValueError("the points fold the picture over: are two of them swapped?")
        if homography.is_mirrored != self.mirrored:
            raise ValueError(
                "the points give a mirror image: measure across_mm from the left edge, looking "
                f"downstream, or set mirrored = {str(not self.mirrored).lower()} if that is so"
            )
        corners_mm = homography(corners_px)
        if (corners_mm.max(axis=0) - corners_mm.min(axis=0)).max() < MIN_VIEW_MM:
            raise ValueError(
                "the picture would show next to no belt: give the points in millimetres"
            )
        if corners_mm[:, 1].max() >= self.to_valves_mm:
            raise ValueError("the picture reaches past the valves: check to_valves_mm")
        return self


class Camera(Table):
    line: Name | None = None
    model: str = "mud"
    min_score: Annotated[float, Field(gt=0, lt=1)] | None = None
    frames_per_s: PositiveFloat = 10.0
    readout_ms: Annotated[float, Field(ge=0, le=1000)] = 0.0
    readout_from: Literal["top", "bottom", "left", "right"] = "top"
    fixed_delay_ms: Annotated[float, Field(ge=0, le=5000)] | None = None
    calibration: Calibration | None = None

    @field_validator("model")
    @classmethod
    def _beside_the_file(cls, model: str, info: ValidationInfo) -> str:
        if info.context and (folder := info.context / Path(model).expanduser()).is_dir():
            return str(folder.resolve())
        return model


class Sorting(Table):
    eject: Annotated[tuple[str, ...], Field(min_length=1)] = ("mud",)
    min_seen_share: Annotated[float, Field(ge=0, le=1)] = 0.5
    margin_mm: NonNegativeFloat = 0.0
    lump_height_ratio: Annotated[float, Field(ge=0, le=2)] = 0.5


class Settings(Table):
    cameras: dict[Name, Camera] = Field(default_factory=dict)
    lines: dict[Name, Sorting] = Field(default_factory=dict)

    def cameras_of(self, line: str) -> dict[str, Camera]:
        return {name: camera for name, camera in self.cameras.items() if camera.line == line}

    def sorting_of(self, line: str) -> Sorting:
        return self.lines.get(line, Sorting())
