"""How the belt moves: a speed profile, and its exact integral."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise


class Motion:
    """Speeds at given times, `(t_s, speed_mm_s)`, joined by straight ramps.

    The first speed holds before the first point and the last for ever after. Two points at one
    time make a step. Travel is 0 at time 0, and falls while the speed is negative.
    """

    def __init__(self, points: Sequence[tuple[float, float]]) -> None:
        self.points = tuple((float(t_s), float(speed_mm_s)) for t_s, speed_mm_s in points)
        if not self.points or not all(math.isfinite(v) for point in self.points for v in point):
            raise ValueError(f"A motion needs finite (t_s, speed_mm_s) points, not {points}.")
        self._times_s = [t_s for t_s, _ in self.points]
        if self._times_s[0] < 0 or self._times_s != sorted(self._times_s):
            raise ValueError(f"A motion's times must rise from 0 or later, not {self._times_s}.")

        # One (from_s, travel_mm, speed_mm_s, acceleration_mm_s2) before, between and after them.
        first_s, first_mm_s = self.points[0]
        self._pieces = [(0.0, 0.0, first_mm_s, 0.0)]
        travel_mm = first_s * first_mm_s
        for (from_s, from_mm_s), (to_s, to_mm_s) in pairwise(self.points):
            span_s = to_s - from_s
            acceleration_mm_s2 = (to_mm_s - from_mm_s) / span_s if span_s else 0.0
            self._pieces.append((from_s, travel_mm, from_mm_s, acceleration_mm_s2))
            travel_mm += span_s * (from_mm_s + to_mm_s) / 2
        last_s, last_mm_s = self.points[-1]
        self._pieces.append((last_s, travel_mm, last_mm_s, 0.0))

    @classmethod
    def steady(cls, speed_mm_s: float) -> Motion:
        return cls([(0.0, speed_mm_s)])

    def __repr__(self) -> str:
        return f"Motion({list(self.points)})"

    def travel_mm(self, t_s: float) -> float:
        from_s, travel_mm, speed_mm_s, acceleration = self._pieces[bisect_right(self._times_s, t_s)]
        span_s = t_s - from_s
        return travel_mm + span_s * (speed_mm_s + span_s * acceleration / 2)

    def speed_mm_s(self, t_s: float) -> float:
        from_s, _, speed_mm_s, acceleration = self._pieces[bisect_right(self._times_s, t_s)]
        return speed_mm_s + (t_s - from_s) * acceleration

    def changed(self, at_s: float, speed_mm_s: float, ramp_s: float) -> Motion:
        """The same up to `at_s`, and then a ramp to this speed."""
        past = [point for point in self.points if point[0] < at_s]
        return Motion([*past, (at_s, self.speed_mm_s(at_s)), (at_s + ramp_s, speed_mm_s)])

    def from_rest(self, at_s: float, ramp_s: float) -> Motion:
        """This motion begun at `at_s`. If it begins at speed, a ramp of `ramp_s` comes first."""
        first_mm_s = self.speed_mm_s(0.0)
        delay_s = at_s + (ramp_s if first_mm_s else 0.0)
        later = [(delay_s + t_s, speed_mm_s) for t_s, speed_mm_s in self.points if t_s > 0]
        return Motion([(at_s, 0.0), (delay_s, first_mm_s), *later])
