"""Starts the YOLO peer, in the environment that `make bench` gives it."""

import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from benchmarks.nginx import free_port
from benchmarks.race.load import Feed, Target, await_answer

SERVER = Path(__file__).with_name("yolo_server.py")


@dataclass(frozen=True)
class Model:
    width: int
    height: int
    reduction: int = 1  # of the picture, as it is decoded


@dataclass(frozen=True)
class Tuning:
    server: str
    workers: int
    web_threads: int
    threads: int  # of each worker's inference

    def __str__(self) -> str:
        return f"{self.server}, {self.workers} x {self.threads} threads"


def tunings() -> list[Tuning]:
    """All cores on one frame, for the least delay; or a frame on each, for the most frames."""
    cores = len(os.sched_getaffinity(0))
    return [
        Tuning("gunicorn", 1, 4, cores),
        Tuning("gunicorn", cores, 1, 1),
        Tuning("litserve", 1, 1, cores),
        Tuning("litserve", cores, 1, 1),
    ]


@contextmanager
def served(
    python: Path, cache: Path, model: Model, tuning: Tuning, feed: Feed, box_count: int
) -> Iterator[Target]:
    port, options = free_port(), asdict(model) | asdict(tuning)
    server = options.pop("server")
    options |= {"port": port, "boxes": box_count}
    arguments = [cache, *(f"--{name.replace('_', '-')}={n}" for name, n in options.items())]
    env = os.environ | {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "0", "YOLO_CONFIG_DIR": str(cache)}
    env["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    with (cache / "yolo.log").open("a") as log:
        how = {"cwd": cache, "env": env, "stdout": log, "stderr": log, "process_group": 0}
        if not (cache / f"yolo26n-{model.width}x{model.height}_openvino_model").exists():
            subprocess.run([python, SERVER, "export", *arguments], check=True, **how)
        with subprocess.Popen([python, SERVER, server, *arguments], **how) as process:
            try:
                url = f"http://127.0.0.1:{port}"
                await_answer(url, process, "/api/v1/frames", feed.jpegs[0])
                yield Target(url, process)
            finally:
                os.killpg(process.pid, signal.SIGKILL)
