"""A detector process that reads the true boxes which `picture` packs into an upload.

It starts as the real one does, and gives any other upload to the real model.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict

from benchmarks.scenarios import true_detections
from oresort.processes.child import Launch, run_child
from oresort.processes.detector import load_detector, serve
from oresort_models.bundle import Bundle
from oresort_models.results import Detection, DetectResult, Result
from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure, Optics

JPEG_START = b"\xff\xd8"
FRAME_BYTES = 200_000  # padded to a real frame's size, so that it takes as long on its way


def picture(belt: Belt, optics: Optics, exposure: Exposure) -> bytes:
    return packed(true_detections(belt, optics, exposure), optics, exposure.first_row_travel_mm)


def packed(detections: Sequence[Detection], optics: Optics, unique: float) -> bytes:
    text = json.dumps([optics.width_px, optics.height_px, list(map(asdict, detections)), unique])
    return JPEG_START + text.encode().ljust(FRAME_BYTES)


def main(launch: Launch) -> None:
    model = load_detector(Bundle.open(launch.name), launch.config)
    model.frame_s(most_count=1)

    def inspect(upload: bytes, min_score: float | None, _: object) -> Result:
        if not upload.startswith(JPEG_START + b"["):
            return model.inspect(upload, min_score)
        width, height, found, _ = json.loads(upload.removeprefix(JPEG_START))
        return DetectResult(width, height, tuple(Detection(**each) for each in found), 128)

    serve(launch, inspect, "true boxes")


if __name__ == "__main__":
    run_child("detector", main)
