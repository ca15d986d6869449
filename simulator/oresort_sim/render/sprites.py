"""Lights a lump once, so that each frame has only to paste it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from oresort_sim.belt import Lump, Points
from oresort_sim.optics import Projection
from oresort_sim.render.noise import Field, Picture
from oresort_sim.render.scene import Scene
from oresort_sim.render.surfaces import Footprint, Surface, clod_surface, ore_surface

_SHADOW_PX_PER_MM = 0.5
_SUBPIXEL_BITS = 4


@dataclass(frozen=True, kw_only=True)
class Sprite:
    """A small picture lying level, and moving with the belt."""

    colour: Picture | None  # already multiplied by its opacity; None is black
    opacity: Picture
    corner_mm: tuple[float, float]  # across, along
    px_per_mm: float

    def paste(self, picture: Picture, projection: Projection) -> None:
        scale_x = projection.x_px_per_mm / self.px_per_mm
        scale_y = projection.y_px_per_mm / self.px_per_mm
        x, y = projection.x_px(self.corner_mm[0]), projection.y_px(self.corner_mm[1])
        rows, columns = self.opacity.shape
        x0, x1 = max(math.floor(x), 0), min(math.ceil(x + columns * scale_x), picture.shape[1])
        y0, y1 = max(math.floor(y), 0), min(math.ceil(y + rows * scale_y), picture.shape[0])
        if x0 >= x1 or y0 >= y1:
            return
        # OpenCV counts from pixel centres, the projection from their edges.
        matrix = np.array(
            [[scale_x, 0, x - x0 + (scale_x - 1) / 2], [0, scale_y, y - y0 + (scale_y - 1) / 2]]
        )
        size = (x1 - x0, y1 - y0)
        behind = picture[y0:y1, x0:x1]
        clear = cv2.bitwise_not(cv2.warpAffine(self.opacity, matrix, size))
        clear = cv2.cvtColor(clear, cv2.COLOR_GRAY2RGB)
        cv2.multiply(behind, clear, dst=behind, scale=1 / 255)
        if self.colour is not None:
            cv2.add(behind, cv2.warpAffine(self.colour, matrix, size), dst=behind)


def body_sprite(lump: Lump, scene: Scene, px_per_mm: float) -> Sprite:
    corner_mm, shape = _canvas(lump, 2 / px_per_mm, px_per_mm)
    outline_px = (lump.outline_mm - corner_mm) * px_per_mm
    cover = _fill(outline_px, shape)
    footprint = Footprint(
        outline_px=outline_px,
        cover=cover,
        rise_px=(lump.height_mm - lump.girth_height_mm) * px_per_mm,
        px_per_mm=px_per_mm,
    )
    make_surface = clod_surface if lump.is_clod else ore_surface
    surface = make_surface(np.random.default_rng(lump.look_seed), footprint, scene)
    planes = _lit(surface, footprint, scene) * cover
    colour = cv2.merge([cv2.convertScaleAbs(plane) for plane in planes])
    return Sprite(colour=colour, opacity=cover, corner_mm=corner_mm, px_per_mm=px_per_mm)


def shadow_sprite(lump: Lump, scene: Scene) -> Sprite:
    """The lamp's shadow, and the gloom where the lump meets the belt."""
    scale = _SHADOW_PX_PER_MM
    cast_mm = -np.array(scene.lamp[:2]) / scene.lamp[2] * lump.girth_height_mm
    softness_mm = 1.0 + 0.09 * lump.height_mm
    corner_mm, shape = _canvas(lump, float(np.abs(cast_mm).max()) + 3 * softness_mm, scale)
    outline_px = (lump.outline_mm - corner_mm) * scale
    swept = np.vstack([outline_px, outline_px + cast_mm * scale]).astype(np.float32)
    cast = _fill(cv2.convexHull(swept)[:, 0].astype(np.float64), shape)
    opacity = cv2.addWeighted(cast, 0.8 - scene.ambient, _fill(outline_px, shape), 0.45, 0)
    opacity = cv2.GaussianBlur(opacity, (0, 0), softness_mm * scale)
    return Sprite(colour=None, opacity=opacity, corner_mm=corner_mm, px_per_mm=scale)


def _canvas(
    lump: Lump, margin_mm: float, px_per_mm: float
) -> tuple[tuple[float, float], tuple[int, int]]:
    rows = math.ceil((lump.tail_mm - lump.lead_mm + 2 * margin_mm) * px_per_mm)
    columns = math.ceil((lump.right_mm - lump.left_mm + 2 * margin_mm) * px_per_mm)
    return (lump.left_mm - margin_mm, lump.lead_mm - margin_mm), (rows, columns)


def _fill(outline_px: Points, shape: tuple[int, int]) -> Picture:
    # Drawn at twice the size: OpenCV's own anti-aliasing swells a shape by most of a pixel.
    double = np.zeros((2 * shape[0], 2 * shape[1]), np.uint8)
    corners = np.rint((2 * outline_px - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32)
    cv2.fillPoly(double, [corners], 255, shift=_SUBPIXEL_BITS)
    return cv2.resize(double, shape[::-1], interpolation=cv2.INTER_AREA)


def _lit(surface: Surface, footprint: Footprint, scene: Scene) -> Field:
    """Diffuse and ambient light, darker hollows and rim, and the lamp's glint on wet faces."""
    height = surface.height_px
    slope_x = cv2.Sobel(height, cv2.CV_32F, 1, 0, scale=1 / 8) + surface.tilt[0]
    slope_y = cv2.Sobel(height, cv2.CV_32F, 0, 1, scale=1 / 8) + surface.tilt[1]
    upward = 1 / np.sqrt(1 + slope_x * slope_x + slope_y * slope_y)

    def facing(x: float, y: float, z: float) -> Field:
        cosine: Field = np.maximum((z - slope_x * x - slope_y * y) * upward, 1e-3)
        return cosine

    x, y, z = scene.lamp
    light = facing(x, y, z) * ((1 - scene.ambient) / z) + (0.35 + 0.65 * upward) * scene.ambient
    reach_px = int(2.5 * footprint.px_per_mm) * 2 + 1
    relief_mm = (height - cv2.blur(height, (reach_px, reach_px))) / footprint.px_per_mm
    light *= np.clip(1 + 0.22 * relief_mm, 0.6, 1.15)
    rim_px = min(reach_px, int(footprint.radius_px / 6) * 2 + 1)
    light *= 0.3 + cv2.blur(footprint.cover, (rim_px, rim_px)) * np.float32(0.7 / 255)

    length = math.hypot(x, y, z + 1)
    glint = np.exp((facing(x / length, y / length, (z + 1) / length) - 1) * surface.polish)
    lit: Field = np.clip(
        surface.colour * light + np.where(glint > 1e-3, glint, 0) * surface.gloss, 0, 1
    )
    return lit
