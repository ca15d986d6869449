"""Joins the sightings of one lump, so that it is counted, shown and held out as one."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from oresort_training.teach.sightings import Sighting
from oresort_training.teach.travel import Shift

_SLIP_SHARE = 0.12  # of the belt's move: a lump's top is nearer the lens, and moves further


@dataclass
class Track:
    best: Sighting
    at_px: tuple[float, float]  # where it should be in the latest frame
    radius_px: float
    slack_px: float = 0.0
    missed_count: int = 0

    def gap(self, sighting: Sighting) -> float:
        """Under 1 if this could be the same lump."""
        reach_px = max(self.radius_px, sighting.radius_px) + self.slack_px
        return math.dist(self.at_px, sighting.centre_px) / reach_px

    def add(self, sighting: Sighting) -> None:
        self.best = max(self.best, sighting, key=_merit)
        self.at_px, self.radius_px = sighting.centre_px, sighting.radius_px
        self.slack_px, self.missed_count = 0.0, 0


def lumps_of(frames: Iterable[tuple[Shift, Sequence[Sighting]]]) -> list[Sighting]:
    """The best sighting of each lump, in order of passing. Each shift is since the frame before."""
    tracks: list[Track] = []
    active: list[Track] = []
    for shift_px, sightings in frames:
        active = [track for track in active if shift_px and track.missed_count < 3]
        for track in active:
            assert shift_px
            track.at_px = (track.at_px[0] + shift_px[0], track.at_px[1] + shift_px[1])
            track.slack_px += _SLIP_SHARE * math.hypot(*shift_px)
            track.missed_count += 1
        pairs = sorted(
            (track.gap(sighting), track_index, index)
            for track_index, track in enumerate(active)
            for index, sighting in enumerate(sightings)
        )
        new = dict(enumerate(sightings))
        for gap, track_index, index in pairs:
            if gap < 1 and index in new and active[track_index].missed_count:
                active[track_index].add(new.pop(index))
        started = [Track(one, one.centre_px, one.radius_px) for one in new.values()]
        active += started
        tracks += started
    return [track.best for track in tracks]


def _merit(sighting: Sighting) -> tuple[bool, bool, float]:
    # Of two outlines, the larger has usually lost less to the lump's own shade.
    return sighting.is_whole, sighting.is_single, sighting.certainty * sighting.radius_px
