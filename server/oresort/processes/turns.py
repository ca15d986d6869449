"""The detector's queue: cameras take turns, and under overload a camera's newest frame wins."""

import threading
import time
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field

from oresort.inspection import Inspection, Uninspected

MAX_WAITING = 16  # for each camera
PATIENCE_S = 0.5  # a frame that has waited this long gives way to a newer one
_SKIPPED = Uninspected(
    cause="busy", text="The detector is overloaded and skipped this frame: send fewer a second"
)


@dataclass(frozen=True, kw_only=True)
class Job:
    camera: str
    picture: bytes
    min_score: float | None
    deadline_s: float
    queued_s: float = field(default_factory=time.monotonic)
    answer: Future[Inspection] = field(default_factory=Future)


class Turns:
    def __init__(self) -> None:
        self._waiting: dict[str, deque[Job]] = {}  # in order of turn
        self._changed = threading.Condition()

    def put(self, job: Job) -> None:
        with self._changed:
            jobs = self._waiting.setdefault(job.camera, deque())
            jobs.append(job)
            if len(jobs) > MAX_WAITING:
                jobs.popleft().answer.set_result(_SKIPPED)
            self._changed.notify()

    def take(self) -> Job:
        with self._changed:
            while True:
                self._changed.wait_for(lambda: self._waiting)
                camera = next(iter(self._waiting))
                jobs = self._waiting.pop(camera)
                now_s = time.monotonic()
                while len(jobs) > 1 and now_s - jobs[0].queued_s > PATIENCE_S:
                    jobs.popleft().answer.set_result(_SKIPPED)
                job = jobs.popleft()
                if jobs:
                    self._waiting[camera] = jobs
                if now_s < job.deadline_s:
                    return job
                job.answer.set_result(_SKIPPED)
