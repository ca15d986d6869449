"""Small, short passes of a simulated belt, and plain shapes."""

import cv2
import numpy as np

from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure, Optics, true_boxes
from oresort_sim.render import Renderer
from oresort_sim.sites import SITES
from oresort_training.teach.sightings import BODY

OPTICS = Optics(width_px=480, height_px=270, view_width_mm=600)
STEP_MM = 90


def record(folder, seed, travels_mm, *, lumps_per_m, clod_share=0):
    """Returns how many lumps were wholly in view at some time."""
    belt = Belt(
        seed, width_mm=600, lumps_per_m=lumps_per_m, clod_share=clod_share, site=SITES["gravel"]
    )
    renderer, whole = Renderer(belt, OPTICS), set()
    folder.mkdir()
    for number, travel_mm in enumerate(travels_mm):
        exposure = Exposure(travel_mm, travel_mm + 50)
        (folder / f"frame_{number}.jpg").write_bytes(renderer.jpeg(exposure))
        for lump, (x0, y0, x1, y1) in true_boxes(belt, OPTICS, exposure):
            if min(x0, y0, OPTICS.width_px - x1, OPTICS.height_px - y1) > 2:
                whole.add(lump.id)
    return len(whole)


def running(frame_count):
    return [number * STEP_MM for number in range(frame_count)]


def oval(width_px, height_px, colour):
    """A cut-out in a shadow."""
    cut = np.zeros((height_px + 12, width_px + 12, 4), np.uint8)
    middle = (cut.shape[1] / 2, cut.shape[0] / 2)
    cv2.ellipse(cut, (middle, (width_px + 8, height_px + 8), 0), (0, 0, 0, 128), -1)
    return cv2.ellipse(cut, (middle, (width_px, height_px), 0), (*colour, BODY), -1)
