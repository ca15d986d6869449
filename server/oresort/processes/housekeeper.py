"""Makes room and tries the disk, from a thread of the supervisor, off every frame's way."""

import logging
import threading
import time

from oresort.config import Storage
from oresort.store.database import Database, utc_now
from oresort.store.retention import Retention, room_bytes
from oresort.store.writer import lack_of_room

REST_S = 1.0
BREATH_S = 0.02  # between batches, for those who wait for the database
_PROBE_FILE = "disk.probe"
log = logging.getLogger(__name__)


class Housekeeper:
    def __init__(self, database: Database, storage: Storage) -> None:
        self._database, self._storage = database, storage
        self.problem: str | None = None  # why nothing can be stored
        self.room_bytes: float | None = None

    def run(self, stopping: threading.Event) -> None:
        retention, has_more, last_s = (
            Retention(self._database, self._storage),
            True,
            time.monotonic(),
        )
        while not stopping.wait(BREATH_S if has_more else REST_S):
            now_s, has_more = time.monotonic(), False
            try:
                has_more = retention.tidy(utc_now(), now_s - last_s)
                self.room_bytes = room_bytes(self._database, self._storage)
                self.problem = self._try_disk()
            except OSError as error:
                self.problem = str(error.strerror or error)
            except Exception:
                log.exception("No room was made")
            last_s = now_s

    def _try_disk(self) -> str | None:
        folder = self._database.folder
        if problem := lack_of_room(folder, self._storage.min_free_gb):
            return problem
        (probe := folder / _PROBE_FILE).write_bytes(b"probe")
        probe.unlink()
        return None
