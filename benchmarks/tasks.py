"""Each bundle's speed through `predict` and HTTP, and what it costs a belt's detector beside it.

    python -m benchmarks.tasks MODEL=INPUTS...

INPUTS is a folder of JPEGs, or of clips. Each is also tried at 1920x1080 and at 12 megapixels.
"""

import argparse
import io
import itertools
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import requests
from PIL import Image

from oresort.config import Config, Web
from oresort.peers import Peers
from oresort.processes.supervisor import Supervisor
from oresort.settings import Camera, Settings
from oresort.site import create_data
from oresort_models.bundle import Bundle
from oresort_models.grade import clips
from oresort_models.pictures import find_pictures
from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure, Optics
from oresort_sim.render import Renderer

COUNT = 30
GRADES = {"feed": 0.4, "tailings": 0.06}
HD, PHONE = (1920, 1080), (4000, 3000)


def enlarged(image: Image.Image, size: tuple[int, int]) -> bytes:
    image.convert("RGB").resize(size).save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue()


def predict_s(model: str, paths: Sequence[Path], options: Sequence[str]) -> float:
    started_s = time.perf_counter()
    command = [sys.executable, "-m", "oresort", "predict", *paths, "--model", model, *options]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started_s


def times_ms(post: Callable[[bytes], None], uploads: Sequence[bytes], gap_s: float = 0) -> str:
    times = []
    for data in uploads:
        time.sleep(gap_s)
        started_s = time.perf_counter()
        post(data)
        times.append(1000 * (time.perf_counter() - started_s))
    return f"{statistics.median(times):.1f}"


def row(model: str, folder: Path, data_dir: Path) -> list[str]:
    manifest = Bundle.open(model).manifest
    paths = (clips.find_clips if manifest.grade else find_pictures)(folder)[:COUNT]
    own = [clips.clip_bytes(path) for path in paths]
    if manifest.grade:
        frames = clips.read_clip(own[0], (640, 480)).frames
        large = [[clips.pack([enlarged(Image.fromarray(one), HD) for one in frames])] * 5, []]
    else:
        large = [[enlarged(Image.open(p), size) for p in paths[:9]] for size in (HD, PHONE)]
    options = [f"--{name}={grade}" for name, grade in GRADES.items() if manifest.grade]
    one_s, all_s = (predict_s(model, some, options) for some in (paths[:1], paths))
    cells = [manifest.arch, f"{one_s:.1f}", f"{1000 * (all_s - one_s) / (len(paths) - 1):.0f}"]

    config = Config(data_dir=data_dir, web=Web(port=0))
    settings = Settings(cameras={"it": Camera(model=model), "belt": Camera()})
    tokens, stopping = create_data(config, settings).tokens, threading.Event()
    with Supervisor(config) as service, closing(Peers(data_dir)) as peers:
        while not all(map(peers.is_detecting, (model, "mud"))):
            time.sleep(0.1)

        def poster(camera: str) -> Callable[[bytes], None]:
            session = requests.Session()
            session.headers["Authorization"] = f"Bearer {tokens[camera]}"
            url = f"{service.url}/api/v1/frames"
            return lambda data: session.post(url, data, params=GRADES).raise_for_status()

        def flood() -> None:
            for data in itertools.takewhile(lambda _: not stopping.is_set(), itertools.cycle(own)):
                post(data)

        post, post_belt = poster("it"), poster("belt")
        cells += [times_ms(post, uploads) if uploads else "" for uploads in (own, *large)]
        belt = [Renderer(Belt(3), Optics()).jpeg(Exposure(0, 0))] * 80
        alone = times_ms(post_belt, belt, 0.09)
        (flooding := threading.Thread(target=flood)).start()
        cells.append(f"{alone}, {times_ms(post_belt, belt, 0.09)}")
        stopping.set()
        flooding.join()
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="+", metavar="MODEL=INPUTS")
    print(
        "| Network | `predict`, one input (s) | Each further (ms) | HTTP p50 (ms) | At 1920x1080 "
        "| At 12 megapixels | A belt's frame: alone, and beside it (ms) |"
    )
    for model, folder in (pair.split("=") for pair in parser.parse_args().pairs):
        with tempfile.TemporaryDirectory() as scratch:
            print("|", " | ".join(row(model, Path(folder), Path(scratch, "data"))), "|", flush=True)


if __name__ == "__main__":
    main()
