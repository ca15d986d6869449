"""How each sibling starts, and how it ends with its supervisor."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

from oresort.config import Config
from oresort_models.errors import InputError

LOG_FORMAT = "%(asctime)s %(levelname)s {who}: %(message)s"


class Launch(BaseModel):
    """Sent on standard input, so a restarted child has the config that its siblings have."""

    config: Config
    name: str  # of its line or model
    clock_id: str
    listener_fd: int
    memory_dir: Path  # for files that must be writable whatever befalls the disk


def log_as(who: str) -> None:
    logging.basicConfig(format=LOG_FORMAT.format(who=who.replace("%", "%%")))
    logging.getLogger("oresort").setLevel(logging.INFO)
    logging.getLogger("pymodbus").setLevel(logging.CRITICAL)  # the link reports its own faults


def run_child(kind: str, work: Callable[[Launch], None]) -> None:
    launch = Launch.model_validate_json(sys.stdin.buffer.readline())
    log_as(f"{kind} {launch.name}".strip())

    def end_with_supervisor() -> None:
        os.read(0, 1)  # the pipe closes however the supervisor ends
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=end_with_supervisor, daemon=True).start()
    try:
        work(launch)
    except (InputError, OSError) as error:
        logging.error("%s", error)
        sys.exit(1)
