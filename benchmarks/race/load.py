"""The one HTTP client that every contender meets, and what it measures."""

import http.client
import itertools
import json
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from subprocess import Popen
from urllib.parse import urlsplit

import numpy as np
import psutil

CAMERA_COUNT = 4
DRIFT_SHARE = 0.01  # between cameras' rates, so that their frames meet in every phase
READY_S = 180


@dataclass(frozen=True)
class Feed:
    """A loop of frames in the order of their exposure, `gap_s` apart."""

    jpegs: Sequence[bytes]
    gap_s: float


@dataclass(frozen=True)
class Target:
    url: str
    process: Popen
    ready_s: float  # from its start
    tokens: Sequence[str] = ("none",)  # one for each camera
    clock_id: str = "none"


@dataclass
class Run:
    seconds: float
    times_s: list[float] = field(default_factory=list)
    box_counts: list[int] = field(default_factory=list)
    refused_count: int = 0

    @property
    def frames_per_s(self) -> float:
        return len(self.times_s) / self.seconds

    def ms(self, percent: float) -> float:
        return 1000 * float(np.percentile(self.times_s, percent))


def request(
    connection: http.client.HTTPConnection, path: str, body: bytes | None, headers: Mapping = {}
) -> tuple[int, dict]:
    connection.request("POST" if body else "GET", path, body, headers)
    response = connection.getresponse()
    return response.status, json.loads(response.read())


def connect(url: str) -> closing[http.client.HTTPConnection]:
    return closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=60))


def await_answer(url: str, process: Popen, path: str, body: bytes | None = None) -> None:
    end_s = time.monotonic() + READY_S
    while process.poll() is None and time.monotonic() < end_s:
        with suppress(OSError, ValueError), connect(url) as connection:
            if request(connection, path, body)[0] == 200:
                return
        time.sleep(0.02)
    raise RuntimeError(f"{process.args} did not start")


def drive(target: Target, feed: Feed, seconds: float, count: int, frames_per_s: float = 0) -> Run:
    """`count` cameras send flat out, or else share a rate. Then a late start counts as delay."""
    run, started_s = Run(seconds), time.monotonic()

    def camera(number: int) -> None:
        period_s = frames_per_s and count / frames_per_s * (1 + DRIFT_SHARE * (number - count / 2))
        with connect(target.url) as connection:
            for sequence in itertools.count():
                now_s = time.monotonic()
                due_s = started_s + (sequence + number / count) * period_s if period_s else now_s
                if due_s > started_s + seconds:
                    return
                if due_s > now_s:
                    time.sleep(due_s - now_s)
                    due_s = time.monotonic()
                tick = int(due_s / feed.gap_s) - 1
                headers = {
                    "Authorization": f"Bearer {target.tokens[number % len(target.tokens)]}",
                    "Content-Type": "image/jpeg",
                    "X-Boot-Id": "race",
                    "X-Sequence": str(tick),
                    "X-Clock-Id": target.clock_id,
                    "X-Captured-Us": str(round(tick * feed.gap_s * 1e6) - 120_000),
                }
                jpeg = feed.jpegs[tick % len(feed.jpegs)]
                status, answer = request(connection, "/api/v1/frames", jpeg, headers)
                if status == 200 and answer.get("stored", True):
                    run.times_s.append(time.monotonic() - due_s)
                    run.box_counts.append(len(answer["detections"]))
                else:
                    run.refused_count += 1

    with ThreadPoolExecutor(count) as pool:
        list(pool.map(camera, range(count)))
    run.seconds = time.monotonic() - started_s
    return run


def memory_mb(process: Popen) -> float:
    """What all its processes hold. A library's pages count once, however many use them."""
    root = psutil.Process(process.pid)
    own_bytes, file_bytes = 0, Counter[str]()
    for member in (root, *root.children(recursive=True)):
        for part in member.memory_maps():
            own_bytes += part.anonymous
            file_bytes[part.path] = max(file_bytes[part.path], part.rss - part.anonymous)
    return (own_bytes + file_bytes.total()) / 1e6
