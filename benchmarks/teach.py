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
from functools import partial
from pathlib import Path
from typing import Any

from oresort_sim.belt import Belt
from oresort_sim.dataset import yolo_labels
from oresort_sim.optics import Exposure, Optics
from oresort_sim.passes import write_passes
from oresort_sim.render import Renderer
from oresort_sim.sites import SITES

LUMPS = 300
STREAM_FRAMES = 250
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
    write_passes(folder, SITES[site], LUMPS, seed)
    belt = Belt(seed, site=SITES[site])
    write_stream(folder / "stream", Renderer(belt, Optics()), belt)
