"""Teaching by example on simulated sites, and with real surfaces on a simulated belt.

    python -m benchmarks.teach render gravel build/gravel   # the passes, and a mixed stream
    python -m benchmarks.teach teach gravel build/gravel    # AP50 before and after
    python -m benchmarks.teach line gravel build/gravel     # the real server, in real time

For real surfaces, give the folder of coal-masks in place of the site's name.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.real_surfaces import PhotoBelt, PhotoRenderer, read_photos
from oresort_sim.belt import Belt
from oresort_sim.dataset import yolo_labels
from oresort_sim.optics import Exposure, Optics
from oresort_sim.passes import write_passes
from oresort_sim.render import Renderer
from oresort_sim.sites import SITES, WASHERY

LUMPS = 300
STREAM_FRAMES = 200
FRAME_PITCH_MM = 850  # frames share no lump


def oresort(*words: object) -> str:
    command = [sys.executable, "-m", "oresort", *map(str, words)]
    return subprocess.check_output(command, text=True).splitlines()[-1]


def write_stream(folder: Path, renderer: Renderer, belt: Belt) -> None:
    """The reference line's feed, with its true boxes."""
    optics = Optics()
    for kind in ("images", "labels"):
        (folder / kind / "val").mkdir(parents=True)
    for number in range(STREAM_FRAMES):
        travel_mm = number * FRAME_PITCH_MM
        exposure = Exposure(travel_mm, travel_mm + 1000 * optics.readout_s)
        (folder / f"images/val/{number:03}.jpg").write_bytes(renderer.jpeg(exposure))
        (folder / f"labels/val/{number:03}.txt").write_text(yolo_labels(belt, optics, exposure))
    (folder / "data.yaml").write_text("val: images/val\nnames: [mud]\nrendered: true\n")


def render(site: str, folder: Path, seed: int) -> None:
    """The passes' belts have seeds of their own, so the stream shows none of their lumps."""
    if site in SITES:
        write_passes(folder, SITES[site], LUMPS, seed)
        belt = Belt(seed, site=SITES[site])
        write_stream(folder / "stream", Renderer(belt, Optics()), belt)
        return
    train, val = (read_photos(Path(site), split) for split in ("train", "val"))
    for name, photos in (("train", train), ("val", val)):
        print(f"{name}: {len(photos[False])} photographs of coal, {len(photos[True])} of gangue")
    plant = replace(WASHERY, seed=seed)
    make_belt = partial(PhotoBelt, train)
    write_passes(folder, plant, LUMPS, seed, make_belt=make_belt, make_renderer=PhotoRenderer)
    belt = PhotoBelt(val, seed, site=plant)
    write_stream(folder / "stream", PhotoRenderer(belt, Optics()), belt)


def teach(folder: Path, steps: int | None) -> None:
    passes = [word for name in ("empty", "keep", "eject") for word in (f"--{name}", folder / name)]
    started_s = time.monotonic()
    print(oresort("teach", *passes, "--out", folder / "model", *["--steps", steps] * bool(steps)))
    cpu_s = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    print(f"{(time.monotonic() - started_s) / 60:.1f} minutes, and {cpu_s / 60:.1f} of CPU time")
    for model in ("mud", folder / "model"):
        print(model, oresort("eval", model, folder / "stream", "--json"))


def line(site: str, folder: Path, seed: int, seconds: float) -> None:
    options = {"site": site, "model": folder / "model", "seed": seed, "seconds": seconds, "port": 0}
    text = oresort("demo", "--json", *(f"--{name}={value}" for name, value in options.items()))
    score = json.loads(text)
    print(text)
    print(
        f"{score['clods_ejected'] / score['clods']:.1%} of the clods ejected, and "
        f"{score['ore_ejected'] / score['ore']:.1%} of the ore"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["render", "teach", "line"])
    parser.add_argument("site")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--steps", type=int, help="in place of ten minutes, on a busy machine")
    parser.add_argument("--seconds", type=float, default=105)
    given = parser.parse_args()
    if given.what == "render":
        render(given.site, given.folder, given.seed)
    elif given.what == "teach":
        teach(given.folder, given.steps)
    else:
        line(given.site, given.folder, given.seed + 1, given.seconds)
