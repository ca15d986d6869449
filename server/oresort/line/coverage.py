"""Which belt was looked at before it reached the valves, and why the rest was not."""

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from oresort.line.frames import Blind
from oresort.line.geometry import Patch

STEP_MM = 100.0
RECENT_MM = 2000.0


@dataclass(frozen=True, kw_only=True)
class Look:
    frame_id: str
    camera: str
    view: Patch


def spans_lanes(views: Iterable[Patch], lanes_mm: Sequence[float]) -> bool:
    spans = {(view.left_mm, view.right_mm) for view in views}
    return all(any(left <= lane <= right for left, right in spans) for lane in lanes_mm)


def _joined(views: Iterable[Patch]) -> list[Patch]:
    """The same belt, with each run of overlapping views of one width as one."""
    joined: list[Patch] = []
    for view in sorted(views, key=lambda view: (view[1::2], view.lead_mm)):
        if joined and joined[-1][1::2] == view[1::2] and view.lead_mm <= joined[-1].tail_mm:
            joined[-1] = joined[-1]._replace(tail_mm=max(joined[-1].tail_mm, view.tail_mm))
        else:
            joined.append(view)
    return joined


class Coverage:
    """Belt counts as inspected where sound frames showed every lane of it."""

    def __init__(self, lanes_mm: Sequence[float], position_mm: float) -> None:
        self._lanes_mm = lanes_mm
        self.counted_mm = position_mm
        self._excuses: deque[tuple[float, float, Blind]] = deque(maxlen=1024)
        self._recent_gaps: deque[tuple[float, float]] = deque()
        self.looks: list[Look] = []
        self._leads_mm: defaultdict[str, list[float]] = defaultdict(list)  # by camera, in order

    def add(self, look: Look) -> None:
        self.looks.append(look)
        insort(self._leads_mm[look.camera], look.view.lead_mm)

    def has_look(self, camera: str, lead_mm: float, within_mm: float) -> bool:
        leads_mm = self._leads_mm[camera]
        return bisect_right(leads_mm, lead_mm - within_mm) < bisect_left(
            leads_mm, lead_mm + within_mm
        )

    def excuse(self, from_mm: float, to_mm: float, reason: Blind) -> None:
        """Give the reason for a stretch, should no sound frame show it."""
        if self._excuses and self._excuses[-1][2] is reason:
            last_from_mm, last_to_mm, _ = self._excuses[-1]
            if last_from_mm <= from_mm <= last_to_mm:
                self._excuses.pop()
                from_mm, to_mm = last_from_mm, max(to_mm, last_to_mm)
        self._excuses.append((from_mm, to_mm, reason))

    def advance(self, position_mm: float, otherwise: Blind) -> list[tuple[Blind | None, float]]:
        """Count the belt that has passed the valves: lengths in mm, with None for inspected."""
        if position_mm < self.counted_mm + STEP_MM:
            return []
        from_mm, self.counted_mm = self.counted_mm, position_mm
        views = _joined(look.view for look in self.looks if look.view.lead_mm < position_mm)
        excuses = [excuse for excuse in self._excuses if excuse[0] < position_mm]
        edges_mm = {edge for view in views for edge in (view.lead_mm, view.tail_mm)}
        edges_mm.update(edge for excuse in excuses for edge in excuse[:2])
        inner_mm = sorted(edge for edge in edges_mm if from_mm < edge < position_mm)

        stretches: list[tuple[Blind | None, float]] = []
        for start_mm, end_mm in pairwise([from_mm, *inner_mm, position_mm]):
            over = (view for view in views if view.lead_mm <= start_mm < view.tail_mm)
            reason = None
            if not spans_lanes(over, self._lanes_mm):
                given = (why for low_mm, high_mm, why in excuses if low_mm <= start_mm < high_mm)
                reason = next(given, otherwise)
                if reason is not Blind.DOWNTIME:
                    self._recent_gaps.append((end_mm, end_mm - start_mm))
            stretches.append((reason, end_mm - start_mm))

        for look in self.looks:
            if look.view.tail_mm <= position_mm:
                self._leads_mm[look.camera].remove(look.view.lead_mm)
        self.looks = [look for look in self.looks if look.view.tail_mm > position_mm]
        while self._excuses and self._excuses[0][1] <= position_mm:
            self._excuses.popleft()
        while self._recent_gaps and self._recent_gaps[0][0] < position_mm - RECENT_MM:
            self._recent_gaps.popleft()
        return stretches

    @property
    def recent_gap_share(self) -> float:
        return sum(length_mm for _, length_mm in self._recent_gaps) / RECENT_MM
