"""The detector's queue: cameras take turns, and under overload a camera's newest frame wins."""

import threading
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

from oresort.inspection import Inspection, Uninspected

PEOPLE = "(people)"  # no camera has this name. Their pictures may be slow, so go one at a time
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
    grades: Sequence[float] | None = None
    deadline_s: float
    queued_s: float = field(default_factory=time.monotonic)
    answer: Future[Inspection] = field(default_factory=Future)


class Turns:
    def __init__(self) -> None:
        self._waiting: dict[str, deque[Job]] = {}  # in order of turn
        self._changed = threading.Condition()
        self._serves_people = False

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
                camera = self._changed.wait_for(self._next_camera)
                jobs = self._waiting.pop(camera)
                now_s = time.monotonic()
                while len(jobs) > 1 and now_s - jobs[0].queued_s > PATIENCE_S:
                    jobs.popleft().answer.set_result(_SKIPPED)
                job = jobs.popleft()
                if jobs:
                    self._waiting[camera] = jobs
                if now_s < job.deadline_s:
                    if camera == PEOPLE:
                        self._serves_people = True
                        job.answer.add_done_callback(self._end_peoples_turn)
                    return job
                job.answer.set_result(_SKIPPED)

    def _next_camera(self) -> str:
        return next((n for n in self._waiting if not (n == PEOPLE and self._serves_people)), "")

    def _end_peoples_turn(self, _: object) -> None:
        with self._changed:
            self._serves_people = False
            self._changed.notify()
