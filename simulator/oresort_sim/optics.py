"""Where things on the belt appear in a picture from a rolling-shutter camera.

The camera looks straight down at the belt's middle. Image x grows with `across_mm`, the belt
moves towards row 0, and rows are read from the top, against the belt's travel. Pixel
coordinates are those of edges: the picture spans 0..width_px and 0..height_px.
"""

from dataclasses import dataclass

import numpy as np

from oresort_sim.belt import Belt, Lump, Points

Box = tuple[float, float, float, float]  # x0, y0, x1, y1 in pixels


@dataclass(frozen=True)
class Exposure:
    """The belt's travel as the picture's top and bottom were exposed; linear in between."""

    first_row_travel_mm: float
    last_row_travel_mm: float

    @property
    def sweep_mm(self) -> float:
        """How far the belt moved during the readout."""
        return self.last_row_travel_mm - self.first_row_travel_mm


@dataclass(frozen=True)
class Optics:
    """A pinhole camera over the belt."""

    width_px: int = 1920
    height_px: int = 1080
    height_mm: float = 1200.0
    view_width_mm: float = 1000.0
    readout_s: float = 0.112
    exposure_s: float = 0.001

    @property
    def px_per_mm(self) -> float:
        """The scale on the belt's surface."""
        return self.width_px / self.view_width_mm

    @property
    def view_length_mm(self) -> float:
        """How much of a standing belt is in view."""
        return self.height_px / self.px_per_mm

    def calibration_points(
        self, belt_width_mm: float = 1000.0
    ) -> list[tuple[float, float, float, float]]:
        """(x_px, y_px, across_mm, downstream_mm) of the picture's corners, on the surface."""
        width, height = float(self.width_px), float(self.height_px)
        return [
            (
                x,
                y,
                belt_width_mm / 2 + (x - width / 2) / self.px_per_mm,
                (height / 2 - y) / self.px_per_mm,
            )
            for x, y in ((0.0, 0.0), (width, 0.0), (width, height), (0.0, height))
        ]


@dataclass(frozen=True)
class Projection:
    """Maps a level plane that moves with the belt into one picture."""

    x_px_per_mm: float
    y_px_per_mm: float
    left_mm: float  # `across_mm` at x = 0
    top_mm: float  # `along_mm` at y = 0

    @classmethod
    def of(
        cls, belt: Belt, optics: Optics, exposure: Exposure, above_belt_mm: float = 0.0
    ) -> "Projection":
        scale = optics.px_per_mm * optics.height_mm / (optics.height_mm - above_belt_mm)
        # Each lower row is read later, when more belt has arrived: the picture is squeezed.
        length_mm = optics.height_px / scale + exposure.sweep_mm
        if length_mm <= 0:
            raise ValueError(
                f"The belt ran back {-exposure.sweep_mm:g} mm in one readout, "
                "overtaking the shutter: reverse it more slowly."
            )
        return cls(
            x_px_per_mm=scale,
            y_px_per_mm=optics.height_px / length_mm,
            left_mm=belt.width_mm / 2 - optics.width_px / 2 / scale,
            top_mm=exposure.first_row_travel_mm - optics.height_px / 2 / scale,
        )

    def x_px(self, across_mm: float) -> float:
        return (across_mm - self.left_mm) * self.x_px_per_mm

    def y_px(self, along_mm: float) -> float:
        return (along_mm - self.top_mm) * self.y_px_per_mm

    def along_mm(self, y_px: float) -> float:
        return self.top_mm + y_px / self.y_px_per_mm

    def points_px(self, points_mm: Points) -> Points:
        return (points_mm - (self.left_mm, self.top_mm)) * (self.x_px_per_mm, self.y_px_per_mm)


def true_boxes(belt: Belt, optics: Optics, exposure: Exposure) -> list[tuple[Lump, Box]]:
    """Every lump in view, with the box of the part of its silhouette that is in the picture."""
    surface = Projection.of(belt, optics, exposure)
    boxes = []
    # Height only ever moves a lump outwards, so what is out of view on the surface stays out.
    for lump in belt.lumps(surface.top_mm, surface.along_mm(optics.height_px)):
        girth = Projection.of(belt, optics, exposure, lump.girth_height_mm)
        x0, x1 = girth.x_px(lump.left_mm), girth.x_px(lump.right_mm)
        y0, y1 = girth.y_px(lump.lead_mm), girth.y_px(lump.tail_mm)
        if x0 >= 0 and y0 >= 0 and x1 <= optics.width_px and y1 <= optics.height_px:
            boxes.append((lump, (x0, y0, x1, y1)))
        elif box := _cut_box(girth.points_px(lump.outline_mm), optics):
            boxes.append((lump, box))
    return boxes


def _cut_box(outline_px: Points, optics: Optics) -> Box | None:
    """A cut lump's box is often narrower than the whole one's, so clip the outline itself."""
    for axis, limit_px in enumerate((optics.width_px, optics.height_px)):
        outline_px = _clip(outline_px, outline_px[:, axis])
        outline_px = _clip(outline_px, limit_px - outline_px[:, axis])
    if len(outline_px) < 3:
        return None
    size_px = (optics.width_px, optics.height_px)
    x0, y0 = np.maximum(outline_px.min(axis=0), 0).tolist()
    x1, y1 = np.minimum(outline_px.max(axis=0), size_px).tolist()
    return (x0, y0, x1, y1) if x1 > x0 and y1 > y0 else None


def _clip(polygon: Points, depth: Points) -> Points:
    """The part of a polygon where `depth`, given at each corner, is not negative."""
    inside = depth >= 0
    if inside.all():
        return polygon
    after = np.flatnonzero(inside != np.roll(inside, 1))
    before = after - 1
    share = depth[before] / (depth[before] - depth[after])
    crossings = polygon[before] + share[:, None] * (polygon[after] - polygon[before])
    order = np.argsort(np.concatenate([np.flatnonzero(inside), after - 0.5]))
    return np.concatenate([polygon[inside], crossings])[order]
