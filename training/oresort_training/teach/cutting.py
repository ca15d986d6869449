"""From three passes to cut-outs, or to the reason why there are none."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from oresort_training.dataset import DataError
from oresort_training.split import thinned
from oresort_training.teach.cuts import LEAST_LUMPS, Cuts, check_count
from oresort_training.teach.finders import Finder, fine_finder, rough_finder
from oresort_training.teach.ground import Ground
from oresort_training.teach.passes import Grid, Pass
from oresort_training.teach.scenes import Scene, compose
from oresort_training.teach.sightings import Sighting, sightings_in
from oresort_training.teach.tracks import lumps_of
from oresort_training.teach.travel import Stop, stops

_BELT_FRAMES = 60
_SAMPLE_FRAMES = 30  # of each loaded pass, for the finders to learn from
_MOST_STOPS = 1000  # of a pass, which bounds the time
_LESSON_SCENES = 60
_LESSON_LUMPS = 14  # in each
_LEAST_CLEAN = 5


def cut_out(empty: Path, keep: Path, eject: Path, seed: int, say: Callable[[str], None]) -> Cuts:
    bare, *loaded = passes = [Pass.open(folder) for folder in (empty, keep, eject)]
    for one in loaded:
        bare.check_size(one.size, one.folder)
    say("Following the belt")
    bare_stops, *loaded_stops = (list(stops(one)) for one in passes)
    belt = [bare.frame(stop.path) for stop in thinned(bare_stops, _BELT_FRAMES)]
    ground = Ground(belt)
    belt = [ground.levelled(frame) for frame in belt]

    def frames(recording: Pass, some: Sequence[Stop]) -> Iterator[Grid]:
        return (ground.levelled(recording.frame(stop.path)) for stop in some)

    say("Learning to tell lumps from the belt")
    samples = {
        one: list(frames(one, thinned(its_stops, _SAMPLE_FRAMES)))
        for one, its_stops in zip(loaded, loaded_stops, strict=True)
    }
    finder = _learn_finder(ground, belt, samples, np.random.default_rng(seed))
    kinds = []
    for one, its_stops in zip(loaded, loaded_stops, strict=True):
        some = its_stops[:_MOST_STOPS]
        seen = (_sightings(finder, frame) for frame in frames(one, some))
        lumps = lumps_of(zip((stop.shift_px for stop in some), seen, strict=True))
        kinds.append(_usable(lumps, one.folder, say))
    return Cuts(belt=belt, keep=kinds[0], eject=kinds[1], rendered=any(p.rendered for p in passes))


def _sightings(finder: Finder, frame: Grid) -> list[Sighting]:
    return sightings_in(frame, finder.certainty(frame))


def _learn_finder(
    ground: Ground, belt: Sequence[Grid], samples: dict[Pass, list[Grid]], rng: np.random.Generator
) -> Finder:
    finder = rough_finder(ground, belt, (f for frames in samples.values() for f in frames), rng)
    for _ in range(2):
        kinds = []
        for one, frames in samples.items():
            seen = (each for frame in frames for each in _sightings(finder, frame))
            kinds.append([each.cut for each in seen if each.cut is not None])
            if len(kinds[-1]) < _LEAST_CLEAN:
                raise DataError(f"Cannot tell lumps from the belt in {one.folder}")
        finder = fine_finder(ground, _lessons(belt, kinds, rng), rng)
    return finder


def _lessons(
    belt: Sequence[Grid], kinds: Sequence[Sequence[Grid]], rng: np.random.Generator
) -> Iterator[Scene]:
    for number in range(_LESSON_SCENES):
        cuts = [kind[rng.integers(len(kind))] for _ in range(_LESSON_LUMPS // 2) for kind in kinds]
        yield compose(belt[number % len(belt)], cuts, 0.3, rng)


def _usable(lumps: Sequence[Sighting], folder: Path, say: Callable[[str], None]) -> list[Grid]:
    cuts = [lump.cut for lump in lumps if lump.cut is not None]
    touching_count = sum(lump.is_whole and not lump.is_single for lump in lumps)
    edge_count = len(lumps) - len(cuts) - touching_count
    say(
        f"Found {len(cuts)} lumps in {folder}, and left out {touching_count} that touch or have no "
        f"clear outline and {edge_count} at the picture's edge"
    )
    check_count(len(cuts), folder, "record a longer pass")
    return cuts
