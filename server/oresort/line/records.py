"""What the line has to report: its state, each clod's fate, and the belt that passed."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from enum import StrEnum

from oresort.line.frames import Blind
from oresort.line.sightings import Clod


@dataclass(frozen=True, kw_only=True)
class LineState:
    armed: bool | None  # None when the line cannot be asked
    problem: str | None  # why it could not sort, even if armed
    refusal: str | None = None  # why it may not be armed
    warning: str | None = None  # why clods may be passing, though it is armed
    disarmed_because: str | None = None  # if no person did it
    speed_mm_s: float | None = None
    air_kpa: int | None = None
    valve_limited: bool = False
    totals: dict[str, float] = field(default_factory=dict)  # see Records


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


@dataclass
class Records:
    """Totals are named `clods.<fate>`, `belt_mm.inspected` and `belt_mm.<reason>`."""

    totals: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    clods: deque[ClodRecord] = field(default_factory=lambda: deque(maxlen=10_000))
    odometer_count: int | None = None

    def add_clod(self, clod: Clod, fate: Fate) -> None:
        patch = clod.patch
        self.totals[f"clods.{fate}"] += 1
        self.clods.append(
            ClodRecord(
                frame_id=clod.best.frame_id,
                label=clod.best.label,
                score=clod.best.score,
                across_mm=(patch.left_mm + patch.right_mm) / 2,
                width_mm=patch.right_mm - patch.left_mm,
                length_mm=patch.tail_mm - patch.lead_mm,
                fate=fate,
            )
        )

    def add_belt(self, reason: Blind | None, length_mm: float) -> None:
        self.totals[f"belt_mm.{reason or 'inspected'}"] += length_mm

    def absorb(self, newer: "Records") -> None:
        for name, amount in newer.totals.items():
            self.totals[name] += amount
        self.clods.extend(newer.clods)
        if newer.odometer_count is not None:
            self.odometer_count = newer.odometer_count
