"""Wrapping counters, and the PLC's clock as seen from ours."""

from collections import deque

WINDOW_S = 8.0  # long enough to catch a quick exchange, short enough that drift stays under 1 ms
STEP_S = 0.05


def wrapped_step(new: int, old: int, bits: int) -> int:
    """The shortest signed way from `old` to `new` on a counter that wraps."""
    half = 1 << (bits - 1)
    return (new - old + half) % (2 * half) - half


class ClockOffset:
    """Our clock minus another, from readings known only to lie between two of our moments.

    The tightest bound on each side is kept, so a delay in either direction does no harm.
    """

    def __init__(self) -> None:
        self._bounds: deque[tuple[float, float, float]] = deque()
        self.offset_s = 0.0

    def add(self, theirs_s: float, earliest_s: float, latest_s: float) -> bool:
        """Take a reading. False if their clock has stepped, which voids the older ones."""
        while self._bounds and self._bounds[0][0] < latest_s - WINDOW_S:
            self._bounds.popleft()
        low_s, high_s = earliest_s - theirs_s, latest_s - theirs_s
        steady = not self._bounds or low_s - STEP_S <= self.offset_s <= high_s + STEP_S
        if not steady:
            self._bounds.clear()
        self._bounds.append((latest_s, low_s, high_s))
        _, lows_s, highs_s = zip(*self._bounds, strict=True)
        self.offset_s = (max(lows_s) + min(highs_s)) / 2
        return steady
