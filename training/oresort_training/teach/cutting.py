"""From three passes to cut-outs, or to the reason why there are none."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from oresort_training.dataset import DataError
from oresort_training.split import thinned
from oresort_training.teach.cuts import Cuts, check_count
from oresort_training.teach.finders import Finder, fine_finder, rough_finder
from oresort_training.teach.ground import Ground, weathered
from oresort_training.teach.passes import Grid, Pass
from oresort_training.teach.scenes import any_of, compose
from oresort_training.teach.sightings import Sighting
from oresort_training.teach.tracks import lumps_of
from oresort_training.teach.travel import stops

_BELT_FRAMES = 60
_LEAST_BELT_FRAMES = 5
_MOST_SPOILT_SHARE = 0.25  # of the empty belt's frames, which are left out if they show a lump
_SAMPLE_FRAMES = 30  # of each loaded pass, for the finders to learn from
_MOST_STOPS = 1000  # of a pass, which bounds the time
_LUMPS_OF_A_KIND = 7  # in each scene that a finder learns from
_LEAST_SIGHTINGS = 10
_LEAST_LEAD = 2.5  # times as much must be found in a loaded pass as on the empty belt
_CRUMB_SHARE = 0.27  # of a usual lump's size

Say = Callable[[str], None]


class _Survey:
    """A pass, with a sample of its frames. All are exposed like the `first` pass's."""

    def __init__(self, recording: Pass, count: int, first: Ground | None = None) -> None:
        self.recording, self.folder, self.stops = recording, recording.folder, [*stops(recording)]
        frames = [recording.frame(stop.path) for stop in thinned(self.stops, count)]
        self.levelled = (first or Ground(frames)).levelled
        self.frames = list(map(self.levelled, frames))
        self.ground = Ground(self.frames)  # its own, as a belt gets wetter and dirtier

    def sightings(self, finder: Finder) -> list[list[Sighting]]:
        return [finder.sightings(self.ground, frame) for frame in self.frames]


def cut_out(empty: Path, keep: Path, eject: Path, seed: int, say: Say) -> Cuts:
    first, *others = passes = [Pass.open(folder) for folder in (empty, keep, eject)]
    if len({one.folder.resolve() for one in passes}) < len(passes):
        raise DataError("Two of the passes are the same folder: give each its own recording")
    for one in others:
        first.check_size(one.size, one.folder)
    say("Following the belt")
    bare = _Survey(first, _BELT_FRAMES)
    if len(bare.frames) < _LEAST_BELT_FRAMES:
        raise DataError(
            f"The belt hardly moves in {empty}, or cannot be seen: record it lit and running, "
            "for a whole turn if you can"
        )
    loaded = [_Survey(one, _SAMPLE_FRAMES, bare.ground) for one in others]
    say("Learning to tell lumps from the belt")
    finder, belt = _learn_finder(bare, loaded, np.random.default_rng(seed))
    if spoilt_count := len(bare.frames) - len(belt):
        say(f"Left out frames of the empty belt that seem to show a lump: {spoilt_count}")
    to_keep, to_eject = (_cuts_of(one, finder, say) for one in loaded)
    return Cuts(belt=belt, keep=to_keep, eject=to_eject, rendered=any(p.rendered for p in passes))


def _learn_finder(
    bare: _Survey, loaded: Sequence[_Survey], rng: np.random.Generator
) -> tuple[Finder, list[Grid]]:
    """One for both passes, so that no outline gives the class away. Also the belt that is clear.

    Each round learns from the harder lumps that the last has found. A finder takes a stray in its
    own lessons for belt, so each half of the empty pass is searched by one that never saw it.
    """

    def improved(finder: Finder, belt: Sequence[Grid], least_kinds: int) -> Finder:
        kinds = _kinds(finder, bare, loaded, least_kinds)
        least_radius_px = _CRUMB_SHARE * min(map(_usual_radius_px, kinds))
        cuts = [
            [x.cut for x in kind if x.cut is not None and x.radius_px >= least_radius_px]
            for kind in kinds
        ]
        scenes = (
            compose(frame, [any_of(kind, rng) for kind in cuts * _LUMPS_OF_A_KIND], 0.3, rng)
            for frame in (weathered(any_of(belt, rng), rng) for _ in bare.frames)
        )
        return replace(fine_finder(bare.ground, scenes, rng), least_radius_px=least_radius_px)

    def clear(finder: Finder, frames: Sequence[Grid]) -> list[Grid]:
        return [frame for frame in frames if not finder.sightings(bare.ground, frame)]

    views = [(one.ground, frame) for one in loaded for frame in one.frames]
    middle = len(bare.frames) // 2
    early, late = bare.frames[:middle], bare.frames[middle:]
    # One kind is enough to begin with: it shows the fine finder what a lump is.
    finder = improved(rough_finder(bare.ground, bare.frames, views, rng), early, 1)
    clear_late = clear(finder, late)
    finder = improved(finder, clear_late or late, len(loaded))
    belt = clear(finder, [*early, *clear_late])
    if len(belt) < (1 - _MOST_SPOILT_SHARE) * len(bare.frames):
        raise DataError(
            f"The empty belt is not empty: {len(bare.frames) - len(belt)} of {len(bare.frames)} "
            f"frames in {bare.folder} show lumps, or marks that look like them. Clear the belt, "
            "and record it again"
        )
    return improved(finder, belt, len(loaded)), belt


def _kinds(
    finder: Finder, bare: _Survey, loaded: Sequence[_Survey], least_count: int
) -> list[list[Sighting]]:
    """The clean lumps of each pass in which they stand out."""
    bare_area = _area(bare.sightings(finder))
    found = {one.folder: _clean(one.sightings(finder), bare_area) for one in loaded}
    if len(kinds := [kind for kind in found.values() if kind]) < least_count:
        unclear = " or ".join(str(folder) for folder, kind in found.items() if not kind)
        raise DataError(
            f"Cannot tell lumps from the belt in {unclear}: check that they lie apart there, "
            f"that {bare.folder} shows none, and that the light is good and does not change"
        )
    return kinds


def _area(frames: Sequence[Sequence[Sighting]]) -> float:
    return sum(one.radius_px**2 for frame in frames for one in frame) / len(frames)


def _usual_radius_px(lumps: Sequence[Sighting]) -> float:
    """The median by area, which any number of crumbs hardly moves."""
    radii_px = np.array([one.radius_px for one in lumps])
    return float(np.quantile(radii_px, 0.5, weights=radii_px**2, method="inverted_cdf"))


def _clean(frames: Sequence[Sequence[Sighting]], bare_area: float) -> list[Sighting]:
    """The whole, single lumps, or none if what was found may well be belt."""
    clean = [one for frame in frames for one in frame if one.cut is not None]
    is_clear = len(clean) >= _LEAST_SIGHTINGS and _area(frames) >= _LEAST_LEAD * bare_area
    return clean if is_clear else []


def _cuts_of(loaded: _Survey, finder: Finder, say: Say) -> list[Grid]:
    folder, some = loaded.folder, loaded.stops[:_MOST_STOPS]
    if len(some) < len(loaded.stops):
        say(f"{folder} is longer than needed: stopping at {some[-1].path.name}")
    if 2 * sum(stop.shift_px is None for stop in some) > len(some):
        say(f"The frames in {folder} do not seem to overlap, so each one's lumps count as new")
    frames = (loaded.levelled(loaded.recording.frame(stop.path)) for stop in some)
    seen = (finder.sightings(loaded.ground, frame) for frame in frames)
    lumps = lumps_of(zip((stop.shift_px for stop in some), seen, strict=True))
    cuts = [lump.cut for lump in lumps if lump.cut is not None]
    clump_count = sum(lump.is_whole and not lump.is_single for lump in lumps)
    # A clump is two lumps or more, so here most of them are lost.
    if 2 * clump_count > len(cuts):
        raise DataError(
            f"Most lumps in {folder} touch each other, or have no clear outline ({clump_count} "
            f"clumps, {len(cuts)} single lumps): feed them more thinly, and record the pass again"
        )
    say(
        f"Found {len(cuts)} lumps in {folder}. Left out: {clump_count} clumps or unclear outlines, "
        f"and {len(lumps) - len(cuts) - clump_count} at the picture's edge"
    )
    check_count(len(cuts), folder, "record a longer pass")
    return cuts
