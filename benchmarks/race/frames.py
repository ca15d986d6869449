"""The frames that the contenders are sent."""

from pathlib import Path

from benchmarks.race.load import Feed
from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure, Optics
from oresort_sim.render import Renderer

CACHE = Path(__file__).resolve().parents[2] / "build/race"
SPEED_MM_S = 1000
STEP_MM = 5.2  # the line plans on a frame only if the belt has moved 5 mm since its camera's last
COUNT = 500


def belt_feed() -> Feed:
    """Of the reference line, so close together that a camera can send new belt flat out."""
    optics = Optics()
    (folder := CACHE / "frames").mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{number:04}.jpg" for number in range(COUNT)]
    renderer = Renderer(Belt(7), optics)
    for number, path in enumerate(paths):
        if not path.exists():
            first_mm = number * STEP_MM
            last_mm = first_mm + SPEED_MM_S * optics.readout_s
            path.write_bytes(renderer.jpeg(Exposure(first_mm, last_mm)))
    return Feed([path.read_bytes() for path in paths], STEP_MM / SPEED_MM_S)
