"""The valves' physics: when air really blows, given when the coils are switched."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Blast:
    """Air on one lane, between two values of the belt's travel."""

    lane: int
    from_mm: float
    to_mm: float


class Valves:
    def __init__(
        self,
        travel_mm: Callable[[float], float],
        *,
        open_lag_s: float,
        close_lag_s: float,
        recovery_s: float,
    ) -> None:
        self.switched_on: set[int] = set()
        self._travel_mm = travel_mm
        self._open_lag_s = open_lag_s
        self._close_lag_s = close_lag_s
        self._recovery_s = recovery_s
        self._opens_at_s: dict[int, float] = {}
        self._recovered_at_s: dict[int, float] = {}
        self._finished: list[Blast] = []

    def switch(self, lanes: set[int], t_s: float) -> None:
        """Power the coils of these lanes, and no others."""
        for lane in sorted(self.switched_on - lanes):
            if blast := self._blast(lane, t_s):
                self._finished.append(blast)
                self._recovered_at_s[lane] = t_s + self._close_lag_s + self._recovery_s
        for lane in lanes - self.switched_on:
            recovered_at_s = self._recovered_at_s.get(lane, -math.inf)
            self._opens_at_s[lane] = max(t_s + self._open_lag_s, recovered_at_s)
        self.switched_on = set(lanes)

    def take_finished(self) -> list[Blast]:
        finished, self._finished = self._finished, []
        return finished

    def unfinished(self, t_s: float) -> list[Blast]:
        """The air that the powered valves will have blown even if switched off at once."""
        return [blast for lane in sorted(self.switched_on) if (blast := self._blast(lane, t_s))]

    def _blast(self, lane: int, off_at_s: float) -> Blast | None:
        opens_at_s, closes_at_s = self._opens_at_s[lane], off_at_s + self._close_lag_s
        if closes_at_s <= opens_at_s:
            return None
        return Blast(lane, *sorted((self._travel_mm(opens_at_s), self._travel_mm(closes_at_s))))
