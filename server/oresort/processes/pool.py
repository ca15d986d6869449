"""The detector process of a site that uses a pool: the same queue, with the model elsewhere."""

import logging
import threading
import time

from oresort.cluster.client import PoolModel
from oresort.inspection import CannotLookError
from oresort.processes.child import Launch, run_child
from oresort.processes.detector import serve
from oresort_models.bundle import Bundle

GREET_EVERY_S = 0.5
log = logging.getLogger("oresort")


def _watch(model: PoolModel, ready: threading.Event) -> None:
    """Health must be known between frames too. Frames try the pool whatever this finds."""
    said = ""
    while True:
        try:
            model.greet()
            ready.set()
            news, level = "runs on the pool", logging.INFO
        except CannotLookError as error:
            ready.clear()
            news, level = str(error), logging.WARNING
        if news != said:
            log.log(level, "%s", said := news)
        time.sleep(GREET_EVERY_S)


def main(launch: Launch) -> None:
    assert launch.config.detector.pool
    bundle, ready = Bundle.open(launch.name), threading.Event()
    model = PoolModel(bundle, launch.config.detector.pool)
    threading.Thread(target=_watch, args=(model, ready), daemon=True).start()
    serve(launch, model.inspect, bundle.sha256, model.backend.frames_at_once, is_ready=ready.is_set)


if __name__ == "__main__":
    run_child("detector", main)
