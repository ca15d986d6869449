"""Where the belt was at any recent moment."""

from bisect import bisect_right
from dataclasses import dataclass

import numpy as np

from oresort.line.clocks import ClockOffset, wrapped_step
from oresort.line.frames import MAX_AGE_S
from oresort.line.homography import Floats

MAX_GAP_S = 1.0  # the belt's way between readings further apart is unknown
MAX_CURVE_MM = 10.0  # and so it is across a shorter gap, if the speed changed much in it
SPEED_SPAN_S = 0.15


@dataclass(frozen=True, kw_only=True)
class Reading:
    """The PLC's clock and count, taken at one instant between two moments of our clock."""

    earliest_s: float
    latest_s: float
    clock_ms: int
    position_count: int


class Encoder:
    """A history of readings. Positions are unbounded here, and cut to size only on the wire.

    It is kept on the PLC's clock, so delays on the link do not bend it.
    """

    def __init__(self, counts_per_mm: float, first: Reading) -> None:
        self._counts_per_mm = counts_per_mm
        self._clock = ClockOffset()
        self._clock.add(0.0, first.earliest_s, first.latest_s)
        self._times_s = [0.0]
        self._positions_mm = [first.position_count / counts_per_mm]
        self._count = first.position_count
        self.reading = first

    def is_plausible(self, reading: Reading, max_speed_mm_s: float) -> bool:
        """False if the count has jumped further than any belt could have moved."""
        step_count = wrapped_step(reading.position_count, self.reading.position_count, 32)
        longest_s = reading.latest_s - self.reading.earliest_s + SPEED_SPAN_S
        return abs(step_count) / self._counts_per_mm <= 3 * max_speed_mm_s * longest_s

    def add(self, reading: Reading) -> None:
        time_s = self._times_s[-1] + wrapped_step(reading.clock_ms, self.reading.clock_ms, 32) / 1e3
        self._count += wrapped_step(reading.position_count, self.reading.position_count, 32)
        self.reading = reading
        steady = self._clock.add(time_s, reading.earliest_s, reading.latest_s)
        if steady and time_s == self._times_s[-1]:
            return
        if steady and time_s > self._times_s[-1]:
            stale_count = max(bisect_right(self._times_s, time_s - MAX_AGE_S) - 1, 0)
        else:
            stale_count = len(self._times_s)
        del self._times_s[:stale_count], self._positions_mm[:stale_count]
        self._times_s.append(time_s)
        self._positions_mm.append(self._count / self._counts_per_mm)

    @property
    def time_s(self) -> float:
        """When the newest reading was taken, on our clock."""
        return self._times_s[-1] + self._clock.offset_s

    @property
    def position_mm(self) -> float:
        return self._positions_mm[-1]

    @property
    def oldest_mm(self) -> float:
        """No frame that can still be placed shows belt that had passed the valves by here."""
        return min(self._positions_mm[0], self._positions_mm[-1])

    @property
    def speed_mm_s(self) -> float:
        earlier = self._index_at(self._times_s[-1] - SPEED_SPAN_S)
        span_s = self._times_s[-1] - self._times_s[earlier]
        return (self.position_mm - self._positions_mm[earlier]) / span_s if span_s else 0.0

    def positions_mm(self, first_s: float, last_s: float) -> Floats | None:
        """The position at the start, middle and end of a span of our clock, if that is known."""
        found = [self._at(time_s) for time_s in (first_s, (first_s + last_s) / 2, last_s)]
        return None if None in found else np.array(found)

    def _index_at(self, plc_s: float) -> int:
        return max(bisect_right(self._times_s, plc_s) - 1, 0)

    def _at(self, time_s: float) -> float | None:
        times_s, positions_mm = self._times_s, self._positions_mm
        plc_s = time_s - self._clock.offset_s
        if not times_s[0] <= plc_s < times_s[-1]:
            return None
        before = self._index_at(plc_s)
        start_s, end_s = times_s[before : before + 2]
        start_mm, end_mm = positions_mm[before : before + 2]
        if end_s - start_s > MAX_GAP_S:
            return None
        speed_mm_s = (end_mm - start_mm) / (end_s - start_s)
        position_mm = start_mm + speed_mm_s * (plc_s - start_s)
        # A slow link reads seldom, so follow a ramp's curve through a third, earlier reading.
        earlier = self._index_at(2 * start_s - end_s)
        if start_s - times_s[earlier] >= end_s - start_s:
            earlier_mm_s = (start_mm - positions_mm[earlier]) / (start_s - times_s[earlier])
            bend = (speed_mm_s - earlier_mm_s) / (end_s - times_s[earlier])
            curve_mm = bend * (plc_s - start_s) * (plc_s - end_s)
            if abs(curve_mm) > MAX_CURVE_MM:
                return None
            position_mm += curve_mm
        return min(max(position_mm, min(start_mm, end_mm)), max(start_mm, end_mm))
