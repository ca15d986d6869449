"""Notices a child that lives but has stopped working."""

import threading
import time
from contextlib import closing
from pathlib import Path

from oresort import rpc

ASK_EVERY_S = 1.0
HUNG_S = 8.0
START_S = {"detector": 600.0, "line": 60.0}  # a detector's first start may fetch a trunk


class Pulse:
    """Asks one child, in the background, until `stop`."""

    def __init__(self, path: Path, kind: str) -> None:
        self._due_s = time.monotonic() + START_S[kind]
        self.is_hung, self._stopping = False, threading.Event()
        threading.Thread(target=self._ask, args=(path,), daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _ask(self, path: Path) -> None:
        missed_count = 0
        with closing(rpc.Client(path)) as client:
            while not self._stopping.wait(ASK_EVERY_S):
                try:
                    is_alive = client.call({"op": "alive"}, timeout_s=ASK_EVERY_S)
                except rpc.UnavailableError:
                    is_alive = False
                if is_alive:
                    self._due_s, missed_count = time.monotonic() + HUNG_S, 0
                # By count as well as by time, for the whole machine may have been paused.
                missed_count += not is_alive
                self.is_hung = missed_count >= 3 and time.monotonic() > self._due_s
