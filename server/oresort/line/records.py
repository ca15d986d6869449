"""What the line has to report: its state, each clod's fate, and the belt that passed."""

from bisect import bisect
from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import Literal

from oresort.line.frames import Blind
from oresort.line.sightings import Clod

SIZES_MM = (0, 25, 50, 75, 100, 150, 200)  # where each class of size begins


@dataclass(frozen=True, kw_only=True)
class LineState:
    armed: bool | None  # None when the line cannot be asked
    problem: str | None  # why it could not sort, even if armed
    refusal: str | None = None  # why it may not be armed
    warning: str | None = None  # why clods may be passing, though it is armed
    disarmed_because: str | None = None  # if no person did it
    disarmed_by_hand: bool = False  # since the line's process started
    key: Literal["run", "test", "off"] | None = None  # None unless the PLC answers
    cycle_ms: float | None = None
    belt_running: bool = False
    speed_mm_s: float | None = None
    spare_ms: float | None = None  # for a clod first seen at a picture's downstream end
    air_kpa: int | None = None
    valve_limited: bool = False
    firing_lanes: list[int] = field(default_factory=list)  # just now
    camera_faults: dict[str, str] = field(default_factory=dict)  # a Blind, for each that has one
    values_problem: str | None = None  # why the PLC gets no class or grade
    totals: dict[str, float] = field(default_factory=dict)  # see Records
    last_minute: dict[str, float] = field(default_factory=dict)  # likewise


class Fate(StrEnum):
    FIRED = "fired"  # the PLC said so
    LATE = "late"
    DROPPED = "dropped"  # by the PLC: its key, a limit, a lost link or a restart
    DISARMED = "disarmed"
    OFF_SPEED = "off_speed"
    NO_LANE = "no_lane"
    DOUBTFUL = "doubtful"  # most frames that showed the spot saw no clod on it


@dataclass(frozen=True, kw_only=True)
class ClodRecord:
    frame_id: str
    label: str
    score: float
    across_mm: float
    width_mm: float
    length_mm: float
    fate: Fate
    sightings: Mapping[str, int]  # each frame that showed it, and which detection it was there


@dataclass
class Records:
    """Totals are `clods.<fate>`, `belt_mm.inspected`, `belt_mm.<reason>`, `sorted_mm` (inspected
    while armed and able) and `running_s`. Details are `size.<mm>.seen` and `.fired`, and
    `lane.<number>.seen`, `.fired` and `.air_s`."""

    totals: defaultdict[str, float] = field(default_factory=partial(defaultdict, float))
    details: defaultdict[str, float] = field(default_factory=partial(defaultdict, float))
    clods: deque[ClodRecord] = field(default_factory=lambda: deque(maxlen=10_000))
    odometer_count: int | None = None

    def add_clod(self, clod: Clod, fate: Fate, lane: int | None) -> None:
        """`lane` is the one under its middle."""
        patch = clod.patch
        record = ClodRecord(
            frame_id=clod.best.frame_id,
            label=clod.best.label,
            score=clod.best.score,
            across_mm=(patch.left_mm + patch.right_mm) / 2,
            width_mm=patch.right_mm - patch.left_mm,
            length_mm=patch.tail_mm - patch.lead_mm,
            fate=fate,
            sightings=dict(clod.sightings),
        )
        self.clods.append(record)
        self.totals[f"clods.{fate}"] += 1
        if fate is Fate.DOUBTFUL:
            return
        size_mm = SIZES_MM[bisect(SIZES_MM, max(record.width_mm, record.length_mm)) - 1]
        for group in (f"size.{size_mm}", f"lane.{lane}") if lane else (f"size.{size_mm}",):
            self.details[f"{group}.seen"] += 1
            if fate is Fate.FIRED:
                self.details[f"{group}.fired"] += 1
        for blown_lane in clod.lanes if fate is Fate.FIRED else ():
            self.details[f"lane.{blown_lane}.air_s"] += clod.air_s

    def add_belt(self, reason: Blind | None, length_mm: float, *, sorting: bool = False) -> None:
        self.totals[f"belt_mm.{reason or 'inspected'}"] += length_mm
        if sorting and not reason:
            self.totals["sorted_mm"] += length_mm

    def absorb(self, newer: "Records") -> None:
        for ours, theirs in ((self.totals, newer.totals), (self.details, newer.details)):
            for name, amount in theirs.items():
                ours[name] += amount
        self.clods.extend(newer.clods)
        if newer.odometer_count is not None:
            self.odometer_count = newer.odometer_count


@dataclass(frozen=True)
class Figures:
    """What follows from some totals. A share is None while there is nothing to divide by."""

    totals: Mapping[str, float]

    def _parts(self, prefix: str, *but: str) -> dict[str, float]:
        parts = ((name.partition("."), amount) for name, amount in self.totals.items())
        return {rest: n for (start, _, rest), n in parts if start == prefix and rest not in but}

    def _share_of_belt(self, name: str) -> float | None:
        return self.totals.get(name, 0) / self.belt_mm if self.belt_mm else None

    @property
    def belt_mm(self) -> float:
        return sum(self._parts("belt_mm").values())

    @property
    def uninspected_mm(self) -> dict[str, float]:
        return self._parts("belt_mm", "inspected")

    @property
    def inspected_share(self) -> float | None:
        return self._share_of_belt("belt_mm.inspected")

    @property
    def availability(self) -> float | None:
        return self._share_of_belt("sorted_mm")

    @property
    def running_s(self) -> float:
        return self.totals.get("running_s", 0)

    @property
    def seen_count(self) -> int:
        return round(sum(self._parts("clods", Fate.DOUBTFUL).values()))

    @property
    def fired_count(self) -> int:
        return round(self.totals.get("clods.fired", 0))

    @property
    def unfired_counts(self) -> dict[str, float]:
        return self._parts("clods", Fate.FIRED, Fate.DOUBTFUL)

    @property
    def clods_per_m(self) -> float | None:
        inspected_mm = self.totals.get("belt_mm.inspected")
        return 1000 * self.seen_count / inspected_mm if inspected_mm else None
