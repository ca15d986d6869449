"""Writes rendered clips of flotation froth, and the assays that go with them."""

import csv
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path

import cv2
import numpy as np

from oresort_sim.flotation import hourly_samples
from oresort_sim.render.cell import FRAMES_PER_S, CellCamera
from oresort_sim.render.noise import Picture

_FIRST_SAMPLE = datetime(2026, 1, 1, 8)
_LEAST_SIDE_PX = 32


def write_froth(
    folder: Path,
    clip_count: int,
    seed: int,
    *,
    frame_count: int = 75,
    size_px: tuple[int, int] = (320, 240),
) -> None:
    """One clip and one row of `assays.csv` an hour. `size_px` is the width, then the height."""
    if min(clip_count, frame_count) < 1:
        raise ValueError(f"{clip_count} clips of {frame_count} frames: ask for 1 or more of each.")
    # The codec would crop an odd side without a word.
    if any(side < _LEAST_SIDE_PX or side % 2 for side in size_px):
        raise ValueError(f"A clip's sides must be even and {_LEAST_SIDE_PX} or more: {size_px}.")
    samples = hourly_samples(clip_count, seed)
    (folder / "clips").mkdir(parents=True, exist_ok=True)
    (folder / "SIMULATED").touch()
    camera = CellCamera(size_px, np.random.default_rng([seed, 1]))
    rows = [["time", "clip", "feed", "tailings", "concentrate"]]
    for hour, sample in enumerate(samples):
        time = _FIRST_SAMPLE + timedelta(hours=hour)
        name = f"{time:%Y-%m-%d_%H%M}.mp4"
        frames = camera.film(sample.froth, frame_count, np.random.default_rng([seed, 2, hour]))
        _write_clip(folder / "clips" / name, frames, size_px)
        feed, tailings = f"{sample.feed_percent:.3f}", f"{sample.tailings_percent:.3f}"
        rows.append([time.isoformat(), name, feed, tailings, f"{sample.concentrate_percent:.2f}"])
    # Written last, so that an interrupted run does not pass for a data set.
    with (folder / "assays.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def _write_clip(path: Path, frames: Iterable[Picture], size_px: tuple[int, int]) -> None:
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), FRAMES_PER_S, size_px)
    if not writer.isOpened():
        raise OSError(f"OpenCV cannot write MPEG-4 video to {path}.")
    try:
        for frame in frames:
            writer.write(cv2.cvtColor(frame, cv2.COLOR_RGB2BGR))
    finally:
        writer.release()
