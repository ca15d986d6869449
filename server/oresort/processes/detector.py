"""The detector process: one model, a fixed set of threads, and a queue of frames."""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable

from oresort import rpc
from oresort.config import Config
from oresort.inspection import DETECT_S, CannotLookError, Inspected, Inspection, uninspected
from oresort.processes.child import Launch, run_child
from oresort.processes.turns import Job, Turns
from oresort_models.backends import Backend
from oresort_models.bundle import Bundle
from oresort_models.errors import PictureError
from oresort_models.model import Model
from oresort_models.results import Grades, Result
from oresort_models.tasks import load_model

Inspect = Callable[[bytes, float | None, Grades | None], Result]
STUCK_S = 2 * DETECT_S  # on one input
NICENESS = 19  # of a model that fires no valve: a belt's frames always come first


def serve(
    launch: Launch,
    inspect: Inspect,
    bundle_sha256: str,
    frames_at_once: int = 2,
    *,
    is_ready: Callable[[], bool] = lambda: True,
) -> None:
    stuck_s = STUCK_S * (6 if os.nice(0) >= NICENESS else 1)
    turns = Turns()
    begun_s: dict[int, float] = {}  # each worker's job

    def look(job: Job) -> Inspection:
        try:
            result = inspect(
                job.picture, job.min_score, Grades(*job.grades) if job.grades else None
            )
        except (PictureError, CannotLookError) as error:
            return uninspected(error)
        return Inspected(result=result, bundle_sha256=bundle_sha256)

    def work() -> None:
        while True:
            job = turns.take()
            begun_s[threading.get_ident()] = time.monotonic()
            try:
                job.answer.set_result(look(job))
            except Exception as error:
                job.answer.set_exception(error)
            del begun_s[threading.get_ident()]

    def handle(message: rpc.Message, picture: bytes) -> object:
        op = message.pop("op")
        if op == "ready" and not is_ready():  # yet alive: a restart brings no lost pool back
            return False
        if op in ("alive", "ready"):
            return all(time.monotonic() - at_s < stuck_s for at_s in begun_s.copy().values())
        job = Job(picture=picture, **message)
        turns.put(job)
        return job.answer

    for _ in range(launch.config.detector.frames_at_once or frames_at_once):
        threading.Thread(target=work, daemon=True).start()
    rpc.serve(rpc.socket_path(launch.config.data_dir, "detector", launch.name), handle)
    threading.Event().wait()


def load_detector(bundle: Bundle, config: Config) -> Model[Backend]:
    return load_model(bundle, device=config.detector.device, threads=config.detector.threads)


def main(launch: Launch) -> None:
    sys.modules["openvino.tools"] = None  # type: ignore[assignment]  # its converters take 7 MB
    bundle = Bundle.open(launch.name)
    if bundle.manifest.task != "detect":
        os.nice(NICENESS)
    detector = load_detector(bundle, launch.config)
    detector.frame_s(most_count=1)  # the first frames are slow, and none may be real
    logging.getLogger("oresort").info("runs with %s", detector.backend.name)
    serve(launch, detector.inspect, bundle.sha256, detector.backend.frames_at_once)


if __name__ == "__main__":
    run_child("detector", main)
