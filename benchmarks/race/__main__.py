"""Runs each contender alone. A machine's speed drifts, so we run before and after each peer."""

import argparse
import statistics
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.race import frames, ours, peers
from benchmarks.race.load import CAMERA_COUNT, Feed, Target, drive, memory_mb
from oresort_models.devices import has_cuda

Contender = Callable[[], AbstractContextManager[Target]]
YOLOS = {
    "640 px": peers.Yolo(640, 640),
    "320 px": peers.Yolo(320, 320),
    # Trimmed as we are: no padding to a square, and decoding at a reduced scale.
    "640x384, decoded at a half": peers.Yolo(640, 384, 2),
    "320x192, decoded at a quarter": peers.Yolo(320, 192, 4),
}
BOX_COUNT = 3  # about what we find in a frame
HEADING = (
    "| | One client: p50, p99 (ms) | Four: frames/s | Half load: p50, p99 (ms) | Boxes "
    "| Memory (MB) | Ready (s) | Our lead: p50, frames/s |"
)


class Figures(NamedTuple):
    p50_ms: float
    p99_ms: float
    frames_per_s: float
    half_p50_ms: float
    half_p99_ms: float
    box_count: float
    memory_mb: float
    ready_s: float

    def __str__(self) -> str:
        return "{:.1f}, {:.1f} | {:.3g} | {:.1f}, {:.1f} | {:.1f} | {:.0f} | {:.1f}".format(*self)


def measure(contender: Contender, feed: Feed, seconds: float) -> Figures:
    with contender() as target:
        drive(target, feed, 1, CAMERA_COUNT)
        lone, full = (drive(target, feed, seconds, count) for count in (1, CAMERA_COUNT))
        full_mb = memory_mb(target.process)
        half = drive(target, feed, seconds, CAMERA_COUNT, full.frames_per_s / 2)
        assert not lone.refused_count + half.refused_count
        return Figures(
            *(lone.ms(50), lone.ms(99), full.frames_per_s, half.ms(50), half.ms(99)),
            statistics.mean(lone.box_counts + full.box_counts),
            max(full_mb, memory_mb(target.process)),
            target.ready_s,
        )


def median(runs: list[Figures]) -> Figures:
    return Figures(*map(statistics.median, zip(*runs, strict=True)))


def race(
    title: str, we: Contender, others: Mapping[str, Contender], feed: Feed, seconds: float
) -> None:
    print(HEADING)
    own = [measure(we, feed, seconds)]
    for name, contender in others.items():
        peer = measure(contender, feed, seconds)
        own.append(measure(we, feed, seconds))
        near = median(own[-2:])
        leads = peer.p50_ms / near.p50_ms, near.frames_per_s / peer.frames_per_s
        print(f"| {name} | {peer} | {leads[0]:.2f}, {leads[1]:.2f} |", flush=True)
    print(f"| {title}: the median of {len(own)} runs | {median(own)} | |\n", flush=True)


def against_yolo(python: Path, feed: Feed, seconds: float) -> None:
    others = {
        f"YOLO26n, {title}; {tuning}": partial(peers.yolo, python, model, tuning, feed, BOX_COUNT)
        for title, model in YOLOS.items()
        for server in (("gunicorn", "litserve") if model.reduction == 1 else ("gunicorn",))
        for tuning in peers.tunings(server)
    }
    race("Oresort", ours.sorting, others, feed, seconds)


def against_eager(_: Path, feed: Feed, seconds: float) -> None:
    others = {"SSD512, eager": partial(peers.eager_ssd512, feed)}
    models = {"as shipped": "mud-ssd512"} | ({} if has_cuda() else {"exported": exported_ssd512()})
    for title, model in models.items():
        race(f"Our SSD512, {title}", partial(ours.sorting, model), others, feed, 2 * seconds)


def exported_ssd512() -> str:
    data, bundle = frames.CACHE / "calibration-belt", frames.CACHE / "ssd512"
    if not bundle.exists():
        for command in (
            ["render", data, "--frames", "32", "--seed", "3000"],
            ["export", "mud-ssd512", "--data", data, "--out", bundle],
        ):
            subprocess.run([sys.executable, "-m", "oresort", *command], check=True)
    return str(bundle)


if __name__ == "__main__":
    races = {"yolo": against_yolo, "ssd512": against_eager}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path, help="That of the environment with Ultralytics.")
    parser.add_argument("--only", choices=races)
    parser.add_argument("--seconds", type=float, default=2, help="For each kind of load.")
    given = parser.parse_args()
    for name in [given.only] if given.only else races:
        races[name](given.python.absolute(), frames.belt_feed(), given.seconds)
