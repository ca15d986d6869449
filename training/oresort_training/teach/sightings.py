"""The lumps that one frame shows, and each one's cut-out."""

from dataclasses import dataclass

import cv2
import numpy as np

from oresort_training.teach.passes import Grid

BODY = 255  # a cut-out's alpha on the lump. Below it, the pixel is black: the lump's shadow

_LEAST_AREA_SHARE = 4.5e-4  # of the frame: 9 pixels across for the network. Less is a crumb
_LEAST_SOLIDITY = 0.86
_MOST_WAIST_DEPTH = 0.17  # of the lump's radius, on the shallower of two sides
_SHADOW_REACH = 1.2  # in radii


@dataclass(frozen=True, kw_only=True)
class Sighting:
    centre_px: tuple[float, float]
    radius_px: float  # of a disc of the same area
    is_whole: bool  # not cut by the frame's edge
    is_single: bool  # its outline is that of one lump
    certainty: float  # 0 to 1
    cut: Grid | None  # RGBA, if it is whole and single


def sightings_in(frame: Grid, certainty: Grid) -> list[Sighting]:
    rows, columns = certainty.shape
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))
    mask = cv2.morphologyEx((certainty > 0).astype(np.uint8), cv2.MORPH_OPEN, disc)
    found = []
    for outline in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if (area := cv2.contourArea(outline)) < max(16, _LEAST_AREA_SHARE * rows * columns):
            continue
        x, y, width, height = cv2.boundingRect(outline)
        radius_px = float(np.sqrt(area / np.pi))
        reach_px = round(_SHADOW_REACH * radius_px) + 2
        left, top = max(0, x - reach_px), max(0, y - reach_px)
        window = np.s_[top : y + height + reach_px, left : x + width + reach_px]
        body = np.zeros_like(mask[window])
        cv2.drawContours(body, [outline], 0, 1, -1, offset=(-left, -top))
        is_whole = min(x, y, columns - x - width, rows - y - height) > 1
        is_single = _is_single(outline, area, radius_px)
        is_usable = is_whole and is_single
        found.append(
            Sighting(
                centre_px=(x + width / 2, y + height / 2),
                radius_px=radius_px,
                is_whole=is_whole,
                is_single=is_single,
                certainty=float(certainty[window][body > 0].mean()),
                cut=_cut(frame[window], body, mask[window], reach_px) if is_usable else None,
            )
        )
    return found


def _is_single(outline: Grid, area: float, radius_px: float) -> bool:
    """Two lumps that touch have a waist: a notch on either side."""
    hull = cv2.convexHull(outline)
    if area < _LEAST_SOLIDITY * cv2.contourArea(hull):
        return False
    is_corner = (outline[:, None, 0] == hull[None, :, 0]).all(axis=2).any(axis=1)
    depths_px = np.array(
        [cv2.pointPolygonTest(hull, point, True) for point in outline[:, 0].tolist()]
    )
    notches = np.cumsum(is_corner) % is_corner.sum()
    return len(set(notches[depths_px > _MOST_WAIST_DEPTH * radius_px])) < 2


def _cut(pixels: Grid, body: Grid, lumps: Grid, reach_px: int) -> Grid:
    """The shadow is kept as a darkening, so that it brings none of its own belt along."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    distance = cv2.distanceTransform(1 - body, cv2.DIST_L2, 3) / reach_px
    is_belt = (lumps | body) == 0
    far = grey[is_belt & (distance > 0.5)]
    level = max(1.0, float(np.median(far))) if far.size else 1.0
    weight = is_belt.astype(np.float32)
    shade = cv2.blur(grey * weight, (3, 3)) / (cv2.blur(weight, (3, 3)) + 1e-3) / level
    shadow = np.clip(1 - shade, 0, 0.95) * np.clip(2.5 * (1 - distance), 0, 1) * weight
    cut = np.dstack([pixels * body[..., None], np.where(body, BODY, shadow * BODY)])
    return cut.astype(np.uint8)
