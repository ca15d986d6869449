"""Ends recordings, clears up after jobs and fills the review queue, from a supervisor's thread."""

import itertools
import logging
import threading
from collections.abc import Callable

from oresort.config import Config
from oresort.improving import jobs_folder
from oresort.improving.lesson import Lesson
from oresort.improving.scout import Scouts
from oresort.store import audit, recordings
from oresort.store.database import Database
from oresort.store.snapshots import Snapshot
from oresort.wording import say

REST_S = 0.5
LOOK_EVERY_COUNT = 10  # rests
WHO = "oresort:"  # in the audit log. No account's name has a colon
log = logging.getLogger(__name__)


class Coach:
    def __init__(
        self, config: Config, database: Database, snapshot: Callable[[], Snapshot]
    ) -> None:
        self._config, self._database, self._snapshot = config, database, snapshot

    def run(self, stopping: threading.Event) -> None:
        scouts = Scouts(self._database)
        for count in itertools.count(1):
            if stopping.wait(REST_S):
                return
            try:
                self._end_recordings(snapshot := self._snapshot())
                if count % LOOK_EVERY_COUNT == 0:
                    jobs_folder.sweep(self._database)
                    scouts.look(snapshot.settings)
            except OSError:
                pass  # an alarm says that the disk or the database fails
            except Exception:
                log.exception("The review queue was not filled")

    def _end_recordings(self, snapshot: Snapshot) -> None:
        for name, kind in snapshot.recordings.items():
            camera = snapshot.settings.cameras.get(name)
            lesson = Lesson(self._config.data_dir, name)
            reason = lesson.why_not_record(self._config, camera, kind) if camera else ""
            if reason is not None and recordings.stop(self._database, name):
                audit.record(
                    self._database, WHO, say("stopped recording {name}", name=name), reason
                )
