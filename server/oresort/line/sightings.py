"""One clod from many sightings, across frames, cameras and the edges of pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from oresort.line.geometry import Patch
from oresort.line.homography import Floats

SLACK_MM = 8.0  # how far two honest sightings of one edge may differ
HIDDEN_MM = 75.0  # how far a lump may go on behind a picture's edge
MIN_OVERLAP = 0.5
_OUTWARDS = np.array([-1.0, -1.0, 1.0, 1.0])
_OPPOSITE = np.array([2, 3, 0, 1])  # of each edge


class Wholeness(IntEnum):
    END_CUT = 0
    SIDE_CUT = 1
    WHOLE = 2


@dataclass(frozen=True, kw_only=True)
class Sighting:
    frame_id: str
    label: str
    score: float
    patch: Patch
    cut: tuple[bool, ...]  # for each edge of the patch
    detection: int = 0  # its number in the frame

    @property
    def wholeness(self) -> Wholeness:
        lead, left, tail, right = self.cut
        if lead or tail:
            return Wholeness.END_CUT
        return Wholeness.SIDE_CUT if left or right else Wholeness.WHOLE


@dataclass(eq=False)
class Clod:
    """Its patch is the mean of its whole sightings or, failing those, the union of its pieces."""

    best: Sighting
    patch: Patch
    cut: tuple[bool, ...]
    sightings: dict[str, int] = field(default_factory=dict)  # its detection, by frame
    merged_count: int = 0
    decided: bool = False
    lanes: range = range(0)  # of its shot, once that is sent
    air_s: float = 0.0

    def add(self, sighting: Sighting) -> None:
        self.sightings[sighting.frame_id] = sighting.detection
        if sighting.wholeness < self.best.wholeness:
            return
        if sighting.wholeness > self.best.wholeness:
            self.best, self.patch, self.cut = sighting, sighting.patch, sighting.cut
            self.merged_count = 0
        elif sighting.score > self.best.score:
            self.best = sighting
        self.merged_count += 1
        if sighting.wholeness is Wholeness.WHOLE:
            edges_mm = zip(self.patch, sighting.patch, strict=True)
            self.patch = Patch(*(old + (new - old) / self.merged_count for old, new in edges_mm))
        else:
            further = np.subtract(sighting.patch, self.patch) * _OUTWARDS > 0
            self.patch = Patch(*np.where(further, sighting.patch, self.patch).tolist())
            self.cut = tuple(np.where(further, sighting.cut, self.cut).tolist())

    @property
    def likely_patch(self) -> Patch:
        """Lumps are roughly round, so a piece with one end cut off goes on behind the cut."""
        patch, (lead_cut, _, tail_cut, _) = self.patch, self.cut
        hidden_mm = max((patch.right_mm - patch.left_mm) - (patch.tail_mm - patch.lead_mm), 0)
        if lead_cut == tail_cut:
            return patch
        if lead_cut:
            return patch._replace(lead_mm=patch.lead_mm - hidden_mm)
        return patch._replace(tail_mm=patch.tail_mm + hidden_mm)


class Tracker:
    def __init__(self) -> None:
        self.clods: list[Clod] = []

    def add(self, sightings: Sequence[Sighting]) -> None:
        """Take one frame's sightings. Two in one frame are two clods."""
        if not sightings:
            return
        from_mm = min(sighting.patch.lead_mm for sighting in sightings) - 3 * HIDDEN_MM
        near = [clod for clod in self.clods if clod.patch.tail_mm > from_mm]
        matches = _match(sightings, near) if near else {}
        for index, sighting in enumerate(sightings):
            if not (clod := matches.get(index)):
                clod = Clod(sighting, sighting.patch, sighting.cut)
                self.clods.append(clod)
            clod.add(sighting)

    def forget_before(self, position_mm: float) -> None:
        self.clods = [
            clod for clod in self.clods if not clod.decided or clod.patch.tail_mm >= position_mm
        ]


def _match(sightings: Sequence[Sighting], clods: Sequence[Clod]) -> dict[int, Clod]:
    """Pair each sighting with at most one clod, the best fits first."""
    new_mm = np.array([each.patch for each in sightings])[:, None] + SLACK_MM * _OUTWARDS
    old_mm = np.array([each.patch for each in clods])[None] + SLACK_MM * _OUTWARDS
    new_cut = np.array([each.cut for each in sightings])[:, None]
    old_cut = np.array([each.cut for each in clods])[None]
    # Two pieces whose cut edges face each other may barely touch, so each reaches over the other.
    facing = new_cut & old_cut[..., _OPPOSITE]
    beyond_mm = (old_mm - new_mm) * _OUTWARDS
    new_reach_mm = new_mm + facing * beyond_mm.clip(0, HIDDEN_MM) * _OUTWARDS
    old_reach_mm = old_mm + facing[..., _OPPOSITE] * (-beyond_mm).clip(0, HIDDEN_MM) * _OUTWARDS
    overlap = _shared_area(new_reach_mm, old_reach_mm) / np.minimum(
        _area(new_reach_mm), _area(old_reach_mm)
    )
    shared = _shared_area(new_mm, old_mm)
    fit = overlap + shared / (_area(new_mm) + _area(old_mm) - shared)

    matches: dict[int, Clod] = {}
    taken: set[int] = set()
    pairs = np.argwhere(overlap >= MIN_OVERLAP).tolist()
    for new, old in sorted(pairs, key=lambda pair: -fit[pair[0], pair[1]]):
        if new not in matches and old not in taken:
            matches[new] = clods[old]
            taken.add(old)
    return matches


def _area(patches_mm: Floats) -> Floats:
    size_mm = np.maximum(patches_mm[..., 2:] - patches_mm[..., :2], 0)
    return np.asarray(size_mm[..., 0] * size_mm[..., 1])


def _shared_area(first_mm: Floats, second_mm: Floats) -> Floats:
    low_mm = np.maximum(first_mm[..., :2], second_mm[..., :2])
    high_mm = np.minimum(first_mm[..., 2:], second_mm[..., 2:])
    return _area(np.concatenate([low_mm, high_mm], axis=-1))
