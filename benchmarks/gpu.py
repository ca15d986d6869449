"""Times each choice that the CUDA back end makes, and then the whole service over HTTP."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np
import requests
import torch
from torchvision.io import decode_jpeg

from benchmarks.nginx import nginx_before
from oresort.cli import reference
from oresort_models.backends.torch_net import Frame, TorchBackend, find_all
from oresort_models.bundle import Bundle
from oresort_models.fitting import fit
from oresort_models.nets.weights import load_net
from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure, Optics
from oresort_sim.plant import Plant
from oresort_sim.render import Renderer

GPU = torch.device("cuda", 0)


def median_ms(work: Callable[[], object], count: int = 100) -> float:
    times_s = []
    for _ in range(10 + count):
        started_s = time.perf_counter()
        work()
        torch.cuda.synchronize()
        times_s.append(time.perf_counter() - started_s)
    return 1000 * statistics.median(times_s[10:])


def time_parts(bundle: Bundle, jpeg: bytes) -> None:
    to = bundle.manifest.input
    frame = Frame(fit(jpeg, to).pixels, bundle.manifest.threshold)
    plain = load_net(bundle).to(GPU, memory_format=torch.channels_last)
    backend = TorchBackend(load_net(bundle), to, GPU)
    ways = {
        "32-bit": lambda pixels: plain.serve(pixels.to(GPU)),
        "16-bit": backend.forward,
        "16-bit, CUDA graph": backend.fastest,
    }
    for name, forward in ways.items():
        one, eight = (median_ms(partial(find_all, forward, to, [frame] * n)) for n in (1, 8))
        print(f"  pixels to boxes, {name}: {one:.2f} ms for one frame, {eight:.2f} ms for eight")

    def nvjpeg(data: bytes) -> torch.Tensor:
        picture = decode_jpeg(torch.frombuffer(bytearray(data), dtype=torch.uint8), device=GPU)
        size = frame.pixels.shape[:2]
        return torch.nn.functional.interpolate(picture[None].float(), size, mode="area")

    for name, decode in (("libjpeg-turbo", partial(fit, to=to)), ("nvJPEG", nvjpeg)):
        with ThreadPoolExecutor(8) as pool:
            eight = median_ms(lambda d=decode, p=pool: list(p.map(d, [jpeg] * 8)), 30)
        try:
            decode(jpeg[: len(jpeg) // 2] + b"\xff\xd9")
            verdict = "ACCEPTS"
        except (ValueError, RuntimeError):
            verdict = "refuses"
        print(
            f"  decode and scale, {name}: {median_ms(partial(decode, jpeg)):.2f} ms for one, "
            f"{eight:.2f} ms for eight in threads; {verdict} half a frame"
        )


def time_service(model: str, jpegs: list[bytes], nginx: str, seconds: float) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        plant = stack.enter_context(Plant(0))
        line = reference.line_for(plant.rig, plant.address)
        camera = reference.camera_for(plant.rig, plant.optics, model=model)
        site = stack.enter_context(reference.running_site(folder / "data", line, camera))
        url = stack.enter_context(nginx_before(site.url, folder, nginx)).cameras + "/api/v1/frames"
        headers = {"Authorization": f"Bearer {site.credentials.tokens[reference.CAMERA]}"}

        def upload(end_s: float) -> list[float]:
            times_s: list[float] = []
            with requests.Session() as session:
                session.trust_env = False
                while (started_s := time.perf_counter()) < end_s:
                    answer = session.post(url, jpegs[len(times_s) % len(jpegs)], headers=headers)
                    assert answer.json().get("stored"), answer.text
                    times_s.append(time.perf_counter() - started_s)
            return times_s

        for count in (1, 8):
            with ThreadPoolExecutor(count) as pool:
                ends_s = [time.perf_counter() + seconds] * count
                times_s = np.concatenate(list(pool.map(upload, ends_s)))
            p50, p99 = 1000 * np.percentile(times_s, [50, 99])
            print(
                f"  through nginx, {count} at once: {len(times_s) / seconds:.0f} frames/s, "
                f"p50 {p50:.1f} ms, p99 {p99:.1f} ms"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=["mud-ssd512", "mud"])
    parser.add_argument("--nginx", default="nginx")
    parser.add_argument("--seconds", type=float, default=5)
    options = parser.parse_args()
    torch.set_num_threads(1)
    renderer = Renderer(Belt(0), Optics())
    jpegs = [renderer.jpeg(Exposure(700.0 * n, 700.0 * n)) for n in range(8)]
    print(f"{torch.cuda.get_device_name(GPU)}, torch {torch.__version__}, rendered 1080p frames")
    for model in options.models:
        print(model)
        time_parts(Bundle.open(model), jpegs[0])
        time_service(model, jpegs, options.nginx, options.seconds)


if __name__ == "__main__":
    main()
