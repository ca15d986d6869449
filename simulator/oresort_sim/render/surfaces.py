"""The relief and colour of one lump, before any light falls on it."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from oresort_sim.belt import Points
from oresort_sim.render.noise import Field, cells, clouds, grain, ramp
from oresort_sim.render.scene import Scene, varied
from oresort_sim.sites import OreForm

_COATED_SHARE = 0.35  # of ore lumps, which the washer left partly covered in mud
_WET_CLOD_SHARE = 0.55


@dataclass(frozen=True, kw_only=True)
class Footprint:
    """A lump's outline on the pixel grid of its sprite."""

    outline_px: Points
    cover: Field  # uint8, 255 inside the outline
    rise_px: float  # from the girth to the top
    px_per_mm: float

    @property
    def radius_px(self) -> float:
        return float(np.sqrt(cv2.countNonZero(self.cover) / np.pi))


@dataclass(frozen=True, kw_only=True)
class Surface:
    height_px: Field
    tilt: tuple[Field, Field]  # slope in x and y of detail that `height_px` leaves out
    colour: Field  # RGB first: 3 x rows x columns
    gloss: Field  # strength of the lamp's reflection
    polish: float  # the higher, the tighter that reflection


def ore_surface(rng: np.random.Generator, footprint: Footprint, scene: Scene) -> Surface:
    """Rock: banded, speckled or veined, and at times part-coated in mud."""
    shape, radius_px, mm = footprint.cover.shape, footprint.radius_px, footprint.px_per_mm
    rock = scene.site.rocks[rng.choice(len(scene.rock_shares), p=scene.rock_shares)]
    patches = clouds(1.7).cut(rng, shape, radius_px * 0.9)
    rough = clouds(1.5).cut(rng, shape, 26 * mm)
    specks = grain().cut(rng, shape, rng.uniform(0.8, 1.3) * mm)
    flakes = cells().cut(rng, shape, radius_px * rng.uniform(0.4, 0.7))

    make_relief, roughness = _ORE_FORMS[scene.site.ore_form]
    height_px = make_relief(rng, footprint)
    height_px = height_px + rough * (rng.uniform(0.3, 0.6) * min(mm, radius_px / 35) * roughness)
    height_px += patches * (0.02 * radius_px)
    mix = ramp(patches, -0.8, 1.6)
    if rock.banding:
        layers = _layers(rng, patches, mm)
        mix += (layers - mix) * rock.banding
        height_px += layers * (0.3 * mm)
    first = scene.lump_mud(rng) if rock.colour is None else varied(rng, rock.colour)
    colour = _blend(first[:, None, None], varied(rng, rock.second_colour or first), mix)
    if rng.random() < 0.25:
        vein = ramp(np.abs(_sweep(rng, shape) + patches * (1.5 * mm)), 1.1 * mm, 0.2 * mm)
        colour = _blend(colour, varied(rng, (0.75, 0.73, 0.68)), vein * ramp(rough, -2, 1.5))
    wetness = rng.uniform(0.2, 1.0)
    colour *= (1 - 0.2 * wetness) * (
        1 + specks * rock.speckle + rough * 0.05 + flakes[..., 2] * 0.05
    )
    gloss = ramp(specks + rough, -1.0, 2.5) * (0.95 * wetness)

    bare = np.ones(shape, np.float32)
    if rng.random() < _COATED_SHARE:
        smear = clouds(1.9).cut(rng, shape, radius_px * 1.2)
        edge = np.quantile(smear[footprint.cover > 0][::7], rng.uniform(0.38, 0.8))
        coat = ramp(smear, edge - 0.2, edge + 0.25)
        mud = scene.lump_mud(rng) * rng.uniform(0.75, 1.0)
        colour = _blend(colour, mud, coat * (0.88 + 0.05 * specks))
        height_px += coat * (0.5 * mm)
        bare -= 0.6 * coat
    flaking = bare * (rng.uniform(0.12, 0.26) * roughness)
    return Surface(
        height_px=height_px,
        tilt=(flakes[..., 2] * flaking, flakes[..., 3] * flaking),
        colour=colour,
        gloss=gloss * bare,
        polish=rng.uniform(60, 160),
    )


def clod_surface(rng: np.random.Generator, footprint: Footprint, scene: Scene) -> Surface:
    """Mud: knobbly, with grit in it, slick when wet and cracked when dry."""
    shape, radius_px, mm = footprint.cover.shape, footprint.radius_px, footprint.px_per_mm
    wet = rng.random() < _WET_CLOD_SHARE
    knob_px = radius_px * rng.uniform(0.4, 0.65)
    knobs = cv2.GaussianBlur(cells().cut(rng, shape, knob_px)[..., 0] ** 2, (0, 0), knob_px / 14)
    crumbly = clouds(1.5).cut(rng, shape, 12 * mm)
    damp = clouds(1.9).cut(rng, shape, radius_px)
    specks = grain().cut(rng, shape, 0.9 * mm)

    body_px = _dome(footprint) if scene.site.clod_form == "rolled" else _block(rng, footprint)
    height_px = body_px - knobs * (knob_px * rng.uniform(0.2, 0.36))
    height_px += crumbly * (mm * (rng.uniform(0.1, 0.22) if wet else rng.uniform(0.2, 0.36)))
    height_px += damp * (0.02 * radius_px)
    shade = 1 + damp * 0.05 + specks * 0.035 - knobs * 0.18
    if wet:
        shade *= rng.uniform(0.72, 0.92)
    else:
        walls = cells().cut(rng, shape, radius_px * rng.uniform(0.5, 0.8))[..., 1]
        cracks = ramp(walls, 0.085, 0.015) * ramp(damp, -1.3, 0.4)
        height_px -= cracks * (0.8 * mm)
        shade *= rng.uniform(0.98, 1.15) * (1 - 0.55 * cracks)
    colour = scene.lump_mud(rng)[:, None, None] * shade

    stones = cells().cut(rng, shape, rng.uniform(6, 9) * mm)
    grit = ramp(stones[..., 0] - 0.3 * stones[..., 2], 0.06, -0.04) * ramp(stones[..., 3], -0.3, 0)
    height_px += grit * (0.6 * mm)
    colour += grit * 0.8 * (0.22 + 0.42 * stones[..., 3] - colour)
    return Surface(
        height_px=height_px,
        tilt=(specks * 0.05, specks[::-1] * 0.05),
        colour=colour,
        gloss=ramp(damp, -2.5, 1.0) * (rng.uniform(0.22, 0.45) if wet else 0.02),
        polish=rng.uniform(60, 160) if wet else 10.0,
    )


def _facets(rng: np.random.Generator, footprint: Footprint) -> Field:
    """The lowest of many planes: a steep one from each side of the outline, gentler ones on top."""
    radius_px = footprint.radius_px
    hull = cv2.convexHull(footprint.outline_px.astype(np.float32))
    corners = cv2.approxPolyDP(hull, 0.05 * radius_px, closed=True)[:, 0]
    sides = np.roll(corners, -1, axis=0) - corners
    inward = sides[:, ::-1] * [-1, 1] / np.linalg.norm(sides, axis=1, keepdims=True)
    side_slopes = inward * rng.uniform(0.8, 2.4, (len(sides), 1))
    side_levels = -(side_slopes * corners).sum(axis=1)

    count = int(rng.integers(3, 6))
    bearings = (np.arange(count) + rng.uniform(-0.4, 0.4, count)) * 2 * np.pi / count
    bearings += rng.uniform(0, 2 * np.pi)
    top_slopes = np.column_stack([np.cos(bearings), np.sin(bearings)])
    top_slopes *= rng.uniform(0.25, 0.85, (count, 1))
    peak_px = corners.mean(axis=0) + rng.normal(0, 0.2 * radius_px, 2)
    top_levels = footprint.rise_px * rng.uniform(0.8, 1.0, count) - top_slopes @ peak_px

    rows, columns = footprint.cover.shape
    slopes = np.vstack([side_slopes, top_slopes]).astype(np.float32)
    levels = np.concatenate([side_levels, top_levels]).astype(np.float32)
    by_column = slopes[:, :1] * np.arange(columns, dtype=np.float32) + levels[:, None]
    by_row = slopes[:, 1:] * np.arange(rows, dtype=np.float32)
    planes = by_column[:, None, :] + by_row[:, :, None]
    # Shifting some faces and not others makes the ridges between them wander.
    planes[::2] += clouds(1.9).cut(rng, (rows, columns), radius_px) * (0.025 * radius_px)
    height_px: Field = planes.min(axis=0)
    return height_px


def _dome(footprint: Footprint) -> Field:
    inside = cv2.distanceTransform(footprint.cover, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    depth = inside / inside.max()
    # The distance has creases along its middle, which would show as ridges.
    width_px = int(footprint.radius_px / 6) * 2 + 1
    smooth = cv2.blur(cv2.blur(depth, (width_px, width_px)), (width_px, width_px))
    dome: Field = np.sqrt(np.maximum(smooth * (2 - smooth), 0)) * (1.25 * footprint.rise_px)
    return dome


def _block(rng: np.random.Generator, footprint: Footprint) -> Field:
    return cv2.GaussianBlur(_facets(rng, footprint), (0, 0), footprint.radius_px / 25)


def _nodules(rng: np.random.Generator, footprint: Footprint) -> Field:
    pea_px = rng.uniform(7, 12) * footprint.px_per_mm
    peas = cells().cut(rng, footprint.cover.shape, pea_px)[..., 0] ** 2
    height_px: Field = _dome(footprint) - peas * (0.3 * pea_px)
    return height_px


# Each form's relief, and how rough its faces are.
_ORE_FORMS: dict[OreForm, tuple[Callable[[np.random.Generator, Footprint], Field], float]] = {
    "broken": (_facets, 1.0),
    "worn": (lambda rng, footprint: _dome(footprint), 0.25),
    "nodular": (_nodules, 0.5),
}


def _sweep(rng: np.random.Generator, shape: tuple[int, ...]) -> Field:
    """Signed distance in pixels from a random line near the middle."""
    turn = rng.uniform(0, 2 * np.pi)
    y, x = (np.arange(n, dtype=np.float32) - n * rng.uniform(0.3, 0.7) for n in shape)
    return x * float(np.cos(turn)) + y[:, None] * float(np.sin(turn))


def _layers(rng: np.random.Generator, wobble: Field, px_per_mm: float) -> Field:
    depth = (_sweep(rng, wobble.shape) / px_per_mm + wobble * 1.2) / rng.uniform(1.2, 2.6)
    return ramp(np.sin(depth) + np.sin(depth * 0.37 + 1), -1.2, 1.4)


def _blend(colour: Field, other: Field, share: Field) -> Field:
    blended: Field = colour + (other[:, None, None] - colour) * share
    return blended
