"""Writes rendered frames and their clods' boxes as a YOLO data set."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure, Optics, true_boxes
from oresort_sim.render import Renderer
from oresort_sim.sites import WASHERY, Site

RESERVED_SEEDS = 1000  # belts below this seed score the line, so no model may train on them

_VAL_SHARE = 0.15
_FRAMES_PER_BELT = 8
_FRAME_PITCH_MM = 1200.0  # more than a frame spans at the top speed, plus the largest lump
_TOP_SPEED_MM_S = 3000.0
_SLIVER_PX = 10.0  # a clod cut thinner than this by the picture's edge cannot be told from ore
_DESCRIPTION = "train: images/train\nval: images/val\nnames: [mud]\nrendered: true\n"


@dataclass(frozen=True, kw_only=True)
class Shoot:
    """A few frames of one belt."""

    split: str
    belt_seed: int
    frame_count: int


def write_dataset(folder: Path | str, frame_count: int, seed: int, site: Site = WASHERY) -> None:
    """Render `frame_count` frames in all, on every core.

    The workers are spawned, so a script that calls this needs a `__main__` guard.
    """
    folder = Path(folder)
    shoots = plan_shoots(frame_count, seed)
    for kind in ("images", "labels"):
        for split in ("train", "val"):
            (folder / kind / split).mkdir(parents=True, exist_ok=True)
    worker_count = min(_core_count(), len(shoots))
    with ProcessPoolExecutor(worker_count, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(partial(_write_shoot, folder, site), shoots))
    # Written last, so that an interrupted run does not pass for a data set.
    (folder / "data.yaml").write_text(_DESCRIPTION)


def plan_shoots(frame_count: int, seed: int) -> list[Shoot]:
    """Share the frames among belts, each of which serves only one split."""
    if frame_count < 2:
        raise ValueError(f"{frame_count} frames cannot fill both train and val: ask for 2 or more.")
    val_count = max(1, round(frame_count * _VAL_SHARE))
    rng = np.random.default_rng(seed)
    return [
        Shoot(
            split=split,
            belt_seed=int(rng.integers(RESERVED_SEEDS, 2**48)),
            frame_count=min(_FRAMES_PER_BELT, count - done),
        )
        for split, count in (("train", frame_count - val_count), ("val", val_count))
        for done in range(0, count, _FRAMES_PER_BELT)
    ]


def yolo_labels(belt: Belt, optics: Optics, exposure: Exposure) -> str:
    """One line a clod: class, centre and size, as shares of the picture."""
    width, height = optics.width_px, optics.height_px
    return "".join(
        f"0 {(x0 + x1) / 2 / width:.6f} {(y0 + y1) / 2 / height:.6f}"
        f" {(x1 - x0) / width:.6f} {(y1 - y0) / height:.6f}\n"
        for lump, (x0, y0, x1, y1) in true_boxes(belt, optics, exposure)
        if lump.is_clod and min(x1 - x0, y1 - y0) >= _SLIVER_PX
    )


def _write_shoot(folder: Path, site: Site, shoot: Shoot) -> None:
    rng = np.random.default_rng(shoot.belt_seed)
    belt = Belt(
        shoot.belt_seed,
        lumps_per_m=rng.uniform(10, 50),
        clod_share=rng.uniform(0.03, 0.35),
        site=site,
    )
    optics = Optics()
    renderer = Renderer(belt, optics)
    for number in range(shoot.frame_count):
        # Reaches a little below zero, so that some frames show a standing belt.
        speed_mm_s = max(rng.triangular(-0.15, 0.25, 1.0), 0.0) * _TOP_SPEED_MM_S
        travel_mm = number * _FRAME_PITCH_MM
        exposure = Exposure(travel_mm, travel_mm + speed_mm_s * optics.readout_s)
        name = f"{shoot.belt_seed:012x}-{number}"
        jpeg = renderer.jpeg(exposure, marked=False)  # the description says it for all
        (folder / "images" / shoot.split / f"{name}.jpg").write_bytes(jpeg)
        labels = yolo_labels(belt, optics, exposure)
        (folder / "labels" / shoot.split / f"{name}.txt").write_text(labels)


def _core_count() -> int:
    # In a container, cpu_count() is the host's.
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
