"""From three passes to cut-outs, or to the reason why there are none."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from oresort_training.dataset import DataError
from oresort_training.split import thinned
from oresort_training.teach.cuts import Cuts, check_count
from oresort_training.teach.finders import Finder, fine_finder, rough_finder
from oresort_training.teach.ground import Ground
from oresort_training.teach.passes import Grid, Pass
from oresort_training.teach.scenes import any_of, compose
from oresort_training.teach.sightings import Sighting, sightings_in
from oresort_training.teach.tracks import lumps_of
from oresort_training.teach.travel import Stop, stops

_BELT_FRAMES = 60
_LEAST_BELT_FRAMES = 5
_MOST_SPOILT_SHARE = 0.25  # of the empty belt's frames, which are left out if they show a lump
_SAMPLE_FRAMES = 30  # of each loaded pass, for the finders to learn from
_MOST_STOPS = 1000  # of a pass, which bounds the time
_ROUNDS = 2  # the second learns from the harder lumps that the first has found
_LUMPS_OF_A_KIND = 7  # in each scene that a finder learns from
_LEAST_SIGHTINGS = 10


@dataclass(frozen=True)
class _Loaded:
    recording: Pass
    stops: Sequence[Stop]
    ground: Ground

    def frames(self, some: Sequence[Stop]) -> Iterator[Grid]:
        return (self.ground.levelled(self.recording.frame(stop.path)) for stop in some)


def cut_out(empty: Path, keep: Path, eject: Path, seed: int, say: Callable[[str], None]) -> Cuts:
    bare, *others = passes = [Pass.open(folder) for folder in (empty, keep, eject)]
    if len({one.folder.resolve() for one in passes}) < len(passes):
        raise DataError("Two of the passes are the same folder: give each its own recording")
    for one in others:
        bare.check_size(one.size, one.folder)
    say("Following the belt")
    belt = [bare.frame(stop.path) for stop in thinned(list(stops(bare)), _BELT_FRAMES)]
    if len(belt) < _LEAST_BELT_FRAMES:
        raise DataError(
            f"The belt hardly moves in {empty}, or cannot be seen: record it lit and running, "
            "for a whole turn if you can"
        )
    ground = Ground(belt)
    belt = [ground.levelled(frame) for frame in belt]
    loaded = [_Loaded(one, list(stops(one)), ground) for one in others]
    say("Learning to tell lumps from the belt")
    finder = _learn_finder(ground, belt, loaded, np.random.default_rng(seed))
    belt = _without_lumps(belt, finder, empty, say)
    to_keep, to_eject = (_cuts_of(one, finder, say) for one in loaded)
    return Cuts(belt=belt, keep=to_keep, eject=to_eject, rendered=any(p.rendered for p in passes))


def _learn_finder(
    ground: Ground, belt: Sequence[Grid], loaded: Sequence[_Loaded], rng: np.random.Generator
) -> Finder:
    """One finder for both passes, so that no outline gives the class away."""
    samples = [list(one.frames(thinned(one.stops, _SAMPLE_FRAMES))) for one in loaded]
    finder = rough_finder(ground, belt, [frame for some in samples for frame in some], rng)
    for _ in range(_ROUNDS):
        kinds = [
            _clean_cuts(frames, finder, one.recording.folder)
            for one, frames in zip(loaded, samples, strict=True)
        ]
        scenes = (
            compose(frame, [any_of(kind, rng) for kind in kinds * _LUMPS_OF_A_KIND], 0.3, rng)
            for frame in belt
        )
        finder = fine_finder(ground, scenes, rng)
    return finder


def _sightings(frame: Grid, finder: Finder) -> list[Sighting]:
    return sightings_in(frame, finder.certainty(frame))


def _clean_cuts(frames: Sequence[Grid], finder: Finder, folder: Path) -> list[Grid]:
    seen = [each for frame in frames for each in _sightings(frame, finder)]
    if len(cuts := [each.cut for each in seen if each.cut is not None]) < _LEAST_SIGHTINGS:
        raise DataError(
            f"Cannot tell lumps from the belt in {folder}: check that it shows lumps that lie "
            "apart, that the empty pass shows none, and that the light is good and the same in both"
        )
    return cuts


def _without_lumps(
    belt: Sequence[Grid], finder: Finder, folder: Path, say: Callable[[str], None]
) -> list[Grid]:
    """A clod that lay there would be learnt as belt."""
    clear = [frame for frame in belt if not _sightings(frame, finder)]
    spoilt = f"{len(belt) - len(clear)} of {len(belt)} frames"
    if len(clear) < (1 - _MOST_SPOILT_SHARE) * len(belt):
        raise DataError(
            f"The empty belt is not empty: {spoilt} in {folder} show lumps, or marks that look "
            "like them. Clear the belt, and record it again"
        )
    if len(clear) < len(belt):
        say(f"Left out {spoilt} of the empty belt, which seem to show a lump")
    return clear


def _cuts_of(loaded: _Loaded, finder: Finder, say: Callable[[str], None]) -> list[Grid]:
    folder, some = loaded.recording.folder, loaded.stops[:_MOST_STOPS]
    if len(some) < len(loaded.stops):
        say(f"{folder} is longer than needed: stopping at {some[-1].path.name}")
    if 2 * sum(stop.shift_px is None for stop in some) > len(some):
        say(f"The frames in {folder} do not seem to overlap, so each one's lumps count as new")
    seen = (_sightings(frame, finder) for frame in loaded.frames(some))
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
