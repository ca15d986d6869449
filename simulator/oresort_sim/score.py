"""Judges a run by the air that really blew and the lumps that were really there."""

from __future__ import annotations

import math
from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

import numpy as np

from oresort_sim.belt import Belt, Lump, Points
from oresort_sim.plc import Blast, Firing, ShotRecord, VirtualPlc

_COUNTS = ("clods", "clods_ejected", "ore", "ore_ejected", "late", "shots", "stray", "shot_twice")
_AIMS_KEPT = 100_000  # nine hours of the reference line
_MEMORY_MM = 40_000.0  # more than the longest shot that one count a millimetre allows
_OUTLINE_STEP_MM = 0.25


@dataclass(frozen=True)
class Score:
    """docs/simulator.md defines each figure. Adding two scores pools their runs."""

    clods: int = 0
    clods_ejected: int = 0
    ore: int = 0
    ore_ejected: int = 0
    late: int = 0
    shots: int = 0
    stray: int = 0
    shot_twice: int = 0
    aim_mm: tuple[float, ...] = field(default=(), repr=False)

    @property
    def aim_p99_mm(self) -> float:
        """NaN if no shot was aimed, so that such a run meets no limit."""
        return float(np.percentile(self.aim_mm, 99)) if self.aim_mm else math.nan

    def __add__(self, other: Score) -> Score:
        counts = {name: getattr(self, name) + getattr(other, name) for name in _COUNTS}
        return Score(**counts, aim_mm=self.aim_mm + other.aim_mm)

    def to_json(self) -> dict[str, int | float | None]:
        counts = {name: getattr(self, name) for name in _COUNTS}
        return {**counts, "aim_p99_mm": round(self.aim_p99_mm, 2) if self.aim_mm else None}


class _Patch(NamedTuple):
    """A rectangle of belt."""

    left_mm: float
    right_mm: float
    lead_mm: float
    tail_mm: float


@dataclass(frozen=True)
class _Verdict:
    """A fired shot, judged, waiting for its clod to pass."""

    place: _Patch | Lump  # its clod, or else the shot itself
    stray: bool
    aim_mm: float | None


class Scorer:
    """Scores the belt from `from_mm` on. It consumes the PLC's records, so use one to a PLC."""

    def __init__(self, belt: Belt, plc: VirtualPlc, from_mm: float) -> None:
        self._belt = belt
        self._plc = plc
        self._from_mm = from_mm
        self._done_mm = from_mm
        self._counts: Counter[str] = Counter()
        self._aims_mm: deque[float] = deque(maxlen=_AIMS_KEPT)
        self._blasts: defaultdict[int, deque[Blast]] = defaultdict(deque)
        self._verdicts: list[_Verdict] = []
        self._shots_at: Counter[Lump] = Counter()
        self.passed_clods: deque[Lump] = deque(maxlen=_AIMS_KEPT)  # those that were not ejected

    def update(self, to_mm: float = math.inf) -> None:
        """Take in what lies wholly before `to_mm` and has passed the valves by the last scan."""
        for blast in self._plc.take_blasts():
            self._blasts[blast.lane].append(blast)
        for shot in self._plc.take_shots():
            if shot.firing:
                self._verdicts.append(self._judge(shot, shot.firing))

        to_mm = min(to_mm, self._along_mm(self._plc.travel_mm))
        if to_mm > self._done_mm:
            for lump in self._belt.lumps(self._done_mm, to_mm):
                if lump.lead_mm >= self._from_mm and self._done_mm < lump.tail_mm <= to_mm:
                    self._count_lump(lump)
            self._done_mm = to_mm
        for verdict in self._verdicts:
            if verdict.place.lead_mm >= self._from_mm and verdict.place.tail_mm <= self._done_mm:
                self._count_shot(verdict)
        self._verdicts = [v for v in self._verdicts if v.place.tail_mm > self._done_mm]
        self._forget_before(self._done_mm - _MEMORY_MM)

    def score(self) -> Score:
        return Score(**self._counts, late=self._plc.late_count, aim_mm=tuple(self._aims_mm))

    def _count_lump(self, lump: Lump) -> None:
        kind = "clods" if lump.is_clod else "ore"
        self._counts[kind] += 1
        pitch_mm = self._plc.rig.lane_pitch_mm
        lanes = range(int(lump.left_mm // pitch_mm) + 1, int(lump.right_mm // pitch_mm) + 2)
        air = self._air(lanes, lump.lead_mm, lump.tail_mm)
        is_ejected = _covered_share(lump, air) >= 0.5 - 1e-9
        self._counts[f"{kind}_ejected"] += is_ejected
        if lump.is_clod and not is_ejected:
            self.passed_clods.append(lump)

    def _count_shot(self, verdict: _Verdict) -> None:
        self._counts["shots"] += 1
        self._counts["stray"] += verdict.stray
        if isinstance(verdict.place, Lump):
            self._shots_at[verdict.place] += 1
            self._counts["shot_twice"] += self._shots_at[verdict.place] == 2
        if verdict.aim_mm is not None:
            self._aims_mm.append(verdict.aim_mm)

    def _judge(self, shot: ShotRecord, firing: Firing) -> _Verdict:
        lanes = range(shot.first_lane, shot.last_lane + 1)
        asked_mm = sorted(map(self._along_mm, (firing.asked_from_mm, firing.asked_to_mm)))
        air = self._air(lanes, *asked_mm)
        stray = not any(_covered_share(clod, air) > 1e-9 for clod in self._clods(*asked_mm))

        planned_mm = sorted(map(self._along_mm, (firing.planned_from_mm, firing.planned_to_mm)))
        plan = self._patch(lanes, *planned_mm)
        clod = max(self._clods(*planned_mm), key=lambda clod: _fit(plan, clod), default=None)
        if clod is None or _fit(plan, clod) == 0:
            return _Verdict(plan, stray, None)
        return _Verdict(clod, stray, abs(sum(planned_mm) - clod.lead_mm - clod.tail_mm) / 2)

    def _air(self, lanes: range, lead_mm: float, tail_mm: float) -> list[_Patch]:
        """The air that fell on this part of the belt, as patches that do not overlap."""
        unfinished = (blast for blast in self._plc.unfinished_blasts() if blast.lane in lanes)
        spans = sorted(
            (blast.lane, max(from_mm, lead_mm), min(to_mm, tail_mm))
            for blast in chain(unfinished, *(self._blasts.get(lane, ()) for lane in lanes))
            if (to_mm := self._along_mm(blast.to_mm)) > lead_mm
            and (from_mm := self._along_mm(blast.from_mm)) < tail_mm
        )
        # After a reversal, one lane can blow on the same belt twice.
        reached_mm: dict[int, float] = {}
        patches = []
        for lane, from_mm, to_mm in spans:
            from_mm = max(from_mm, reached_mm.get(lane, -math.inf))
            if to_mm > from_mm:
                patches.append(self._patch(range(lane, lane + 1), from_mm, to_mm))
                reached_mm[lane] = to_mm
        return patches

    def _forget_before(self, along_mm: float) -> None:
        for blasts in self._blasts.values():
            while blasts and self._along_mm(blasts[0].to_mm) < along_mm:
                blasts.popleft()
        for clod in [clod for clod in self._shots_at if clod.tail_mm < along_mm]:
            del self._shots_at[clod]

    def _clods(self, lead_mm: float, tail_mm: float) -> Iterable[Lump]:
        return (lump for lump in self._belt.lumps(lead_mm, tail_mm) if lump.is_clod)

    def _along_mm(self, travel_mm: float) -> float:
        """The point of the belt that is at the valves at this travel."""
        return travel_mm - self._plc.rig.camera_to_valves_mm

    def _patch(self, lanes: range, lead_mm: float, tail_mm: float) -> _Patch:
        pitch_mm = self._plc.rig.lane_pitch_mm
        return _Patch((lanes[0] - 1) * pitch_mm, lanes[-1] * pitch_mm, lead_mm, tail_mm)


def _fit(patch: _Patch, lump: Lump) -> float:
    """The intersection over union of a patch and a lump's bounds."""
    across_mm = min(patch.right_mm, lump.right_mm) - max(patch.left_mm, lump.left_mm)
    along_mm = min(patch.tail_mm, lump.tail_mm) - max(patch.lead_mm, lump.lead_mm)
    shared_mm2 = max(across_mm, 0) * max(along_mm, 0)
    both_mm2 = sum((x.right_mm - x.left_mm) * (x.tail_mm - x.lead_mm) for x in (patch, lump))
    return shared_mm2 / (both_mm2 - shared_mm2)


def _covered_share(lump: Lump, air: list[_Patch]) -> float:
    """How much of the area inside the outline these patches cover, from 0 to 1."""
    if not air:
        return 0.0
    # A finely cut outline, clamped to a rectangle, encloses just the area that the two share.
    closed_mm = np.vstack([lump.outline_mm, lump.outline_mm[:1]])
    corners_mm = np.cumsum(np.hypot(*np.diff(closed_mm, axis=0, prepend=closed_mm[:1]).T))
    steps_mm = np.union1d(corners_mm, np.arange(0, corners_mm[-1], _OUTLINE_STEP_MM))
    fine_mm = np.column_stack([np.interp(steps_mm, corners_mm, axis) for axis in closed_mm.T])
    covered_mm2 = sum(
        _area_mm2(np.clip(fine_mm, (p.left_mm, p.lead_mm), (p.right_mm, p.tail_mm))) for p in air
    )
    return covered_mm2 / _area_mm2(closed_mm)


def _area_mm2(closed_mm: Points) -> float:
    x_mm, y_mm = (closed_mm - closed_mm[0]).T
    return abs(float(x_mm[:-1] @ y_mm[1:] - x_mm[1:] @ y_mm[:-1])) / 2
