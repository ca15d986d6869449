"""Records what an operator shows the camera to teach it: the empty belt, good ore, then clods."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from oresort_sim.belt import Belt
from oresort_sim.dataset import RESERVED_SEEDS
from oresort_sim.optics import Exposure, Optics, Projection
from oresort_sim.render import Renderer
from oresort_sim.sites import Site

_SPEED_MM_S = 1000.0
_FRAMES_PER_S = 10.0
_LUMPS_PER_M = 10.0  # fed thinly, though some still touch
_EMPTY_FRAMES_PER_LUMP = 0.5


def write_passes(
    folder: Path,
    site: Site,
    lump_count: int,
    seed: int,
    *,
    make_belt: Callable[..., Belt] = Belt,
    make_renderer: Callable[..., Renderer] = Renderer,
) -> None:
    """Folders of frames and nothing else. A pass shows `lump_count` lumps at most, even in part."""
    optics = Optics()
    if site.seed is None:  # the three passes share their lamps
        site = replace(site, seed=seed)
    seeds = np.random.default_rng(seed).integers(RESERVED_SEEDS, 2**48, 3).tolist()
    feeds = {"empty": (0.0, 0), "keep": (_LUMPS_PER_M, 0), "eject": (_LUMPS_PER_M, 1)}
    for belt_seed, (name, (lumps_per_m, clod_share)) in zip(seeds, feeds.items(), strict=True):
        belt = make_belt(belt_seed, lumps_per_m=lumps_per_m, clod_share=clod_share, site=site)
        renderer = make_renderer(belt, optics)
        exposures = _until_full(belt, optics, lump_count)
        if not lumps_per_m:
            exposures = itertools.islice(exposures, round(lump_count * _EMPTY_FRAMES_PER_LUMP))
        (folder / name).mkdir(parents=True)
        for number, exposure in enumerate(exposures):
            (folder / name / f"{number:05}.jpg").write_bytes(renderer.jpeg(exposure))


def _until_full(belt: Belt, optics: Optics, lump_count: int) -> Iterator[Exposure]:
    seen: set[int] = set()
    for travel_mm in itertools.count(0.0, _SPEED_MM_S / _FRAMES_PER_S):
        exposure = Exposure(travel_mm, travel_mm + _SPEED_MM_S * optics.readout_s)
        view = Projection.of(belt, optics, exposure)
        seen.update(lump.id for lump in belt.lumps(view.top_mm, view.along_mm(optics.height_px)))
        if len(seen) > lump_count:
            return
        yield exposure
