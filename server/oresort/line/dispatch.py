"""When each clod's shot leaves for the PLC, or why it never will.

A shot goes as late as is safe: by then it has all its sightings, and the belt speed that its
lead rests on is fresh. With time in hand it goes a little early, to outlast a stall.
"""

from collections import deque
from dataclasses import dataclass, field

from oresort.config import Line
from oresort.line.records import Fate
from oresort.line.shots import MAX_AHEAD_COUNT, Shot, bridge, plan
from oresort.line.sightings import Clod
from oresort.line.survey import Survey

URGENT_S = 0.1
EARLY_S = 0.5
ACCELERATION_MM_S2 = 500.0  # allowed for, so that a belt that starts finds its shots waiting
SPEED_TOLERANCE = 0.05


@dataclass
class Decisions:
    shots: list[tuple[Clod, Shot]] = field(default_factory=list)
    fates: list[tuple[Clod, Fate]] = field(default_factory=list)


class Dispatcher:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._sent: deque[Shot] = deque(maxlen=64)

    def is_too_fast(self, speed_mm_s: float) -> bool:
        return speed_mm_s > self._line.belt.max_speed_mm_s * (1 + SPEED_TOLERANCE)

    def is_in_range(self, speed_mm_s: float) -> bool:
        slowest_mm_s = self._line.belt.min_speed_mm_s * (1 - SPEED_TOLERANCE)
        return speed_mm_s >= slowest_mm_s and not self.is_too_fast(speed_mm_s)

    def decide(self, survey: Survey, *, armed: bool, room: int, cycle_s: float) -> Decisions:
        """Settle the clods that are due, nearest first. At most `room` of them get a shot."""
        counts_per_mm = self._line.belt.counts_per_mm
        speed_mm_s = max(survey.encoder.speed_mm_s, 0.0)
        now_count = survey.encoder.position_mm * counts_per_mm
        in_range = self.is_in_range(speed_mm_s)

        def count_after(spare_s: float) -> float:
            # One cycle until the next chance to send, and one for that write to fail.
            time_s = spare_s + 2 * cycle_s
            reach_mm = speed_mm_s * time_s + ACCELERATION_MM_S2 * time_s**2 / 2
            return now_count + min(reach_mm * counts_per_mm, MAX_AHEAD_COUNT)

        urgent_count, early_count = count_after(URGENT_S), count_after(EARLY_S)
        decisions = Decisions()
        waiting = (clod for clod in survey.tracker.clods if not clod.decided)
        for clod in sorted(waiting, key=lambda clod: clod.patch.lead_mm):
            shot = plan(
                clod.patch, self._line, speed_mm_s=speed_mm_s, margin_mm=survey.sorting.margin_mm
            )
            open_count = shot.open_count if shot else clod.patch.lead_mm * counts_per_mm
            if open_count > (early_count if survey.is_out_of_sight(clod) else urgent_count):
                continue
            if not survey.is_confirmed(clod):
                obstacle = Fate.DOUBTFUL
            elif not shot:
                obstacle = Fate.NO_LANE
            elif not armed:
                obstacle = Fate.DISARMED
            elif not in_range:
                obstacle = Fate.OFF_SPEED
            elif open_count < now_count or len(decisions.shots) >= room:
                obstacle = Fate.LATE
            else:
                joined = bridge(shot, self._sent, self._line, speed_mm_s=speed_mm_s)
                if joined.open_count > count_after(-cycle_s):  # joining must not make it late
                    shot = joined
                self._sent.append(shot)
                decisions.shots.append((clod, shot))
                clod.decided = True
                continue
            # Any obstacle may still clear, until the clod is at the valves.
            if open_count < now_count:
                decisions.fates.append((clod, obstacle))
                clod.decided = True
        return decisions
