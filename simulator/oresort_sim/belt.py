"""An endless, seeded belt of ore lumps and mud clods.

A point's `along_mm` is the belt's travel at the moment it passes under the camera, so larger
values come later. `across_mm` runs from the left edge, looking downstream.
"""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from oresort_sim.sites import WASHERY, Site

Points = NDArray[np.float64]

SMALLEST_MM = 30.0
LARGEST_MM = 150.0

_STRETCH_MM = 1000.0  # the belt is laid out in stretches, each from its own seed
_IDS_PER_STRETCH = 100_000
_EDGE_MM = 20.0  # skirt boards keep the feed off the belt's edges
_MOST_LUMPS_PER_M2 = 80.0  # beyond this, lumps no longer fit at random in one layer
_NUDGED_SHARE = 0.06  # lumps that came to rest against another
_ANGLES = np.linspace(0.0, 2 * np.pi, 64, endpoint=False)
_RAYS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


@dataclass(frozen=True, kw_only=True)
class Lump:
    """One piece of ore or mud, at rest on the belt."""

    id: int
    is_clod: bool
    size_mm: float  # the outline's longest span
    height_mm: float
    outline_mm: Points = field(compare=False, repr=False)  # N x (across, along), seen from above
    look_seed: int = 0

    @cached_property
    def left_mm(self) -> float:
        return float(self.outline_mm[:, 0].min())

    @cached_property
    def right_mm(self) -> float:
        return float(self.outline_mm[:, 0].max())

    @cached_property
    def lead_mm(self) -> float:
        return float(self.outline_mm[:, 1].min())

    @cached_property
    def tail_mm(self) -> float:
        return float(self.outline_mm[:, 1].max())

    @property
    def girth_height_mm(self) -> float:
        """How far above the belt the lump is widest, which is where its outline lies."""
        return self.height_mm / 2


class Belt:
    """Lumps in one layer. The same seed gives the same belt, in whatever order it is asked."""

    def __init__(
        self,
        seed: int,
        *,
        width_mm: float = 1000.0,
        lumps_per_m: float = 25.0,
        clod_share: float = 0.125,
        site: Site = WASHERY,
    ) -> None:
        if seed < 0:
            raise ValueError(f"The seed is {seed}: use 0 or more.")
        if width_mm < 3 * LARGEST_MM:
            raise ValueError(f"The belt is {width_mm} mm wide: use {3 * LARGEST_MM} mm or more.")
        most_per_m = _MOST_LUMPS_PER_M2 * width_mm / 1000
        if not 0 <= lumps_per_m <= most_per_m:
            raise ValueError(
                f"{lumps_per_m} lumps a metre cannot lie in one layer: use 0 to {most_per_m:g}."
            )
        if not 0 <= clod_share <= 1:
            raise ValueError(f"The share of clods is {clod_share}: use 0 to 1.")
        self.seed = seed
        self.width_mm = width_mm
        self.lumps_per_m = lumps_per_m
        self.clod_share = clod_share
        self.site = site
        self._stretch = lru_cache(maxsize=64)(self._lay_stretch)

    def lumps(self, from_mm: float, to_mm: float) -> list[Lump]:
        """The lumps that overlap this range of `along_mm`."""
        first = math.floor((from_mm - LARGEST_MM) / _STRETCH_MM)
        last = math.floor((to_mm + LARGEST_MM) / _STRETCH_MM)
        return [
            lump
            for index in range(first, last + 1)
            for lump in self._stretch(index)
            if lump.tail_mm >= from_mm and lump.lead_mm <= to_mm
        ]

    def _lay_stretch(self, index: int) -> tuple[Lump, ...]:
        # Lumps overhang their stretch. Odd stretches fit round the even ones on either side,
        # which leaves neither overlaps nor a bare strip at the joins.
        neighbours = [*self._stretch(index - 1), *self._stretch(index + 1)] if index % 2 else []
        rng = np.random.default_rng([self.seed, index % 2**64])
        count = rng.poisson(self.lumps_per_m * _STRETCH_MM / 1000)
        loose = [
            self._new_lump(
                rng,
                lump_id=index * _IDS_PER_STRETCH + number,
                is_clod=rng.random() < self.clod_share,
                size_mm=SMALLEST_MM * (LARGEST_MM / SMALLEST_MM) ** rng.beta(2.0, 2.0),
            )
            for number in range(count)
        ]
        laid: list[Lump] = []
        # The largest go first, while there is room for them.
        for lump in sorted(loose, key=lambda lump: -lump.size_mm):
            if placed := self._place(rng, lump, index * _STRETCH_MM, neighbours + laid):
                laid.append(placed)
        return tuple(sorted(laid, key=lambda lump: lump.lead_mm))

    def _new_lump(
        self, rng: np.random.Generator, *, lump_id: int, is_clod: bool, size_mm: float
    ) -> Lump:
        return new_lump(rng, lump_id=lump_id, is_clod=is_clod, size_mm=size_mm, site=self.site)

    def _place(
        self, rng: np.random.Generator, lump: Lump, start_mm: float, others: list[Lump]
    ) -> Lump | None:
        lowest = np.array([_EDGE_MM - lump.left_mm, start_mm])
        highest = np.array([self.width_mm - _EDGE_MM - lump.right_mm, start_mm + _STRETCH_MM])
        nudged = bool(others) and rng.random() < _NUDGED_SHARE
        for attempt in range(500):
            if nudged and attempt < 20:
                spot_mm = _spot_against(rng, lump, others[rng.integers(len(others))])
            else:
                spot_mm = rng.uniform(lowest, highest)
            if (spot_mm < lowest).any() or (spot_mm > highest).any():
                continue
            placed = _moved(lump, spot_mm)
            if not any(_overlap(placed, other) for other in others):
                return placed
        return None


def _moved(lump: Lump, by_mm: Points) -> Lump:
    outline_mm = lump.outline_mm + by_mm
    outline_mm.flags.writeable = False
    return replace(lump, outline_mm=outline_mm)


def _overlap(one: Lump, other: Lump) -> bool:
    if (
        one.lead_mm > other.tail_mm
        or other.lead_mm > one.tail_mm
        or one.left_mm > other.right_mm
        or other.left_mm > one.right_mm
    ):
        return False
    # OpenCV works in float32, too coarse kilometres down the belt.
    origin_mm = one.outline_mm[0]
    hulls = [cv2.convexHull((x.outline_mm - origin_mm).astype(np.float32)) for x in (one, other)]
    return bool(cv2.intersectConvexConvex(hulls[0], hulls[1])[0] > 0)


def _spot_against(rng: np.random.Generator, lump: Lump, other: Lump) -> Points:
    """Where a lump centred on the origin would just touch `other`, from a random side."""
    centre_mm: Points = other.outline_mm.mean(axis=0)
    ray: Points = _RAYS[rng.integers(len(_RAYS))]
    inside_mm, clear_mm = 0.0, lump.size_mm + other.size_mm
    for _ in range(9):
        middle_mm = (inside_mm + clear_mm) / 2
        if _overlap(_moved(lump, centre_mm + ray * middle_mm), other):
            inside_mm = middle_mm
        else:
            clear_mm = middle_mm
    return centre_mm + ray * clear_mm


def new_lump(
    rng: np.random.Generator, *, lump_id: int, is_clod: bool, size_mm: float, site: Site = WASHERY
) -> Lump:
    """A lump of random shape, centred on the origin."""
    radii = _RADII[site.clod_form if is_clod else site.ore_form](rng)
    slimness = rng.uniform(0.72, 1.0) if is_clod else rng.uniform(0.65, 1.0)
    turn = rng.uniform(0, 2 * np.pi)
    rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    outline = (_RAYS * radii[:, None] * [1.0, slimness]) @ rotation
    points = outline[:, 0] + 1j * outline[:, 1]
    outline *= size_mm / np.abs(points[:, None] - points).max()
    return Lump(
        id=lump_id,
        is_clod=is_clod,
        size_mm=size_mm,
        height_mm=size_mm * slimness * rng.uniform(0.5, 0.8),
        outline_mm=outline - outline.mean(axis=0),
        look_seed=int(rng.integers(2**63)),
    )


def _broken_radii(rng: np.random.Generator) -> Points:
    """Crushed rock: what a few straight fractures leave, with chipped edges."""
    count = int(rng.integers(4, 7))
    normals = (np.arange(count) + rng.uniform(-0.33, 0.33, count)) * 2 * np.pi / count
    facing = np.maximum(np.cos(_ANGLES[:, None] - normals), 1e-6)
    radii = np.minimum((rng.uniform(0.62, 1.0, count) / facing).min(axis=1), 1.45)
    chipped: Points = radii * (1 + _ripple(rng, np.arange(6, 28), 0.085))
    return chipped


def _rolled_radii(rng: np.random.Generator) -> Points:
    """Mud that has tumbled through a washer: round, with knobs."""
    return 1 + _ripple(rng, np.arange(2, 16), rng.uniform(0.1, 0.17))


def _worn_radii(rng: np.random.Generator) -> Points:
    """A pebble: smooth, and a little uneven."""
    return 1 + _ripple(rng, np.arange(2, 6), rng.uniform(0.1, 0.2))


def _torn_radii(rng: np.random.Generator) -> Points:
    """Stiff clay as the digger left it: a block with blunt corners."""
    radii = _broken_radii(rng)
    return (np.roll(radii, 1) + radii + np.roll(radii, -1)) / 3


_RADII = {
    "broken": _broken_radii,
    "worn": _worn_radii,
    "nodular": _rolled_radii,
    "rolled": _rolled_radii,
    "torn": _torn_radii,
}


def _ripple(rng: np.random.Generator, waves: NDArray[np.int_], strength: float) -> Points:
    amplitudes = rng.uniform(0.2, 1.0, len(waves)) * strength / waves
    phases = rng.uniform(0, 2 * np.pi, len(waves))
    ripple: Points = np.cos(_ANGLES[:, None] * waves + phases) @ amplitudes
    return ripple
