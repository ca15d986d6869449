"""A detector process that reads the true boxes which `picture` packs into each upload."""

import json
from dataclasses import asdict

from benchmarks.scenarios import true_detections
from oresort.processes.child import run_child
from oresort.processes.detector import serve
from oresort_models.results import Detection, DetectResult
from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure, Optics

JPEG_START = b"\xff\xd8"
FRAME_BYTES = 200_000  # padded to a real frame's size, so that it takes as long on its way


def picture(belt: Belt, optics: Optics, exposure: Exposure) -> bytes:
    found = [asdict(each) for each in true_detections(belt, optics, exposure)]
    text = json.dumps([optics.width_px, optics.height_px, found, exposure.first_row_travel_mm])
    return JPEG_START + text.encode().ljust(FRAME_BYTES)


def inspect(upload: bytes, *_: object) -> DetectResult:
    width, height, found, _travel_mm = json.loads(upload.removeprefix(JPEG_START))
    return DetectResult(width, height, tuple(Detection(**each) for each in found), brightness=128)


if __name__ == "__main__":
    run_child("detector", lambda launch: serve(launch, inspect, "true boxes"))
