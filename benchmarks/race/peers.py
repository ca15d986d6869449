"""Starts the peers."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from benchmarks.nginx import free_port
from benchmarks.race.frames import CACHE
from benchmarks.race.load import Feed, Target, await_answer
from oresort_models.parallel import core_count

HERE = Path(__file__).resolve().parent
OFFLINE = {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "0", "OPENVINO_TELEMETRY_OPTOUT": "1"}


@dataclass(frozen=True)
class Yolo:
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


def tunings(server: str) -> list[Tuning]:
    """All cores on one frame, for the least delay; or a frame on each, for the most frames."""
    return [Tuning(server, 1, 4, core_count()), Tuning(server, core_count(), 1, 1)]


def _place() -> dict:
    return {"cwd": CACHE, "env": os.environ | OFFLINE | {"YOLO_CONFIG_DIR": str(CACHE)}}


@contextmanager
def _started(command: Sequence[object], port: int, feed: Feed) -> Iterator[Target]:
    with (CACHE / "peers.log").open("a") as log:
        how = _place() | {"stdout": log, "stderr": log, "process_group": 0}
        with subprocess.Popen(list(map(str, command)), **how) as process:
            try:
                url, started_s = f"http://127.0.0.1:{port}", time.monotonic()
                await_answer(url, process, "/api/v1/frames", feed.jpegs[0])
                yield Target(url, process, time.monotonic() - started_s)
            finally:
                os.killpg(process.pid, signal.SIGKILL)


def yolo(
    python: Path, model: Yolo, tuning: Tuning, feed: Feed, box_count: int
) -> AbstractContextManager[Target]:
    options = asdict(model) | asdict(tuning) | {"port": free_port(), "boxes": box_count}
    arguments = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    command = [python, HERE / "yolo_server.py", CACHE, *arguments]
    subprocess.run([*command, "--server=none"], check=True, capture_output=True, **_place())
    return _started(command, options["port"], feed)


def eager_ssd512(feed: Feed) -> AbstractContextManager[Target]:
    port = free_port()
    options = ["--no-control-socket", "--timeout=300", f"--bind=127.0.0.1:{port}"]
    command = [sys.executable, "-m", "gunicorn", *options, f"--pythonpath={HERE}"]
    return _started([*command, "eager_server:app"], port, feed)
