"""Looks over the site each second, from a thread of the supervisor, off every frame's way."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import timedelta

from oresort import rpc
from oresort.alarms.kinds import KINDS
from oresort.alarms.lens import LensWatch
from oresort.alarms.rules import Cause, Latch, is_unresolved, line_causes
from oresort.alarms.webhook import Outbox
from oresort.config import Config
from oresort.line.records import Figures, LineState
from oresort.peers import Peers
from oresort.processes.housekeeper import Housekeeper
from oresort.settings import Camera, Settings
from oresort.store import alarms, totals
from oresort.store.database import Database, StoreError, utc_now
from oresort.store.frames import newest_frame
from oresort.wording import say
from oresort_models.errors import PictureError

LOOK_S = 1.0
RESUME_S = 30.0
STUCK_S = 20.0
UNSTORED_S = 10.0
USUAL_SPAN = timedelta(days=7)
USUAL_EVERY_S = 300.0
log = logging.getLogger(__name__)


class Watchman:
    def __init__(
        self,
        config: Config,
        database: Database,
        settings: Callable[[], Settings],
        keeper: Housekeeper,
    ) -> None:
        self._config, self._database, self._settings = config, database, settings
        self._keeper = keeper
        self._peers, self._latch, self._outbox = Peers(config.data_dir), Latch(), Outbox()
        self._saved = {
            (row["kind"], row["subject"]): row["detail"]
            for row in alarms.open_alarms(database)
            if not row["cleared_at"]
        }
        self._latch.resume(self._saved, time.monotonic() + RESUME_S)
        self._looked_s = time.monotonic()
        self._lenses: dict[str, LensWatch] = {}
        self._seen_ids: dict[str, str] = {}
        self._usual: dict[str, tuple[float, Figures]] = {}

    def run(self, stopping: threading.Event) -> None:
        threading.Thread(target=self._outbox.run, args=(stopping,), daemon=True).start()
        rpc.serve(rpc.socket_path(self._config.data_dir, "alarms", ""), lambda *_: self._standing())
        with closing(self._peers):
            while not stopping.wait(LOOK_S):
                try:
                    self._look()
                    self._looked_s = time.monotonic()
                except Exception:
                    log.exception("The alarms were not checked")

    def _standing(self) -> list[Cause] | None:
        """For the pages, which must show them even when the database does not take them."""
        is_stuck = time.monotonic() - self._looked_s > STUCK_S
        return None if is_stuck else list(self._latch.standing.items())

    def _look(self) -> None:
        settings = self._settings()
        self._outbox.site = settings.site
        for cause, is_raised in self._latch.update(dict(self._causes(settings)), time.monotonic()):
            (kind, subject), detail = cause
            state = "Alarm" if is_raised else "Cleared"
            log.warning("%s: %s %s %s", state, KINDS[kind].title, subject, detail * is_raised)
            self._outbox.add(cause, is_raised)
        if self._saved != self._latch.standing:
            with suppress(StoreError):  # tried again each second, and the webhook has heard
                alarms.save_standing(self._database, self._latch.standing)
                self._saved = dict(self._latch.standing)

    def _causes(self, settings: Settings) -> Iterator[Cause]:
        if self._saved != self._latch.standing and not self._keeper.problem:
            yield ("not_recording", ""), ""
        if problem := self._keeper.problem:
            yield ("not_recording", ""), problem
        room_bytes, cap_gb = self._keeper.room_bytes, self._config.storage.max_gb or math.inf
        if room_bytes is not None and room_bytes < 1e9 * min(settings.site.low_disk_gb, cap_gb):
            size = f"{max(room_bytes, 0) / 1e9:.1f}"
            yield ("disk_low", ""), say("there is room for {size} GB of pictures", size=size)
        for model in settings.models_in_use:
            if not self._peers.is_detecting(model):
                yield ("service_down", model), ""
        for name in (name for name, line in self._config.lines.items() if line.plc):
            state = self._peers.line_state(name)
            yield from line_causes(name, state, settings.site, self._usual_of(name))
            cameras = settings.cameras_of(name)
            for camera_name, camera in cameras.items():
                yield from self._picture_causes(camera_name, camera, state)
            for key, detail in self._latch.standing.items():
                if is_unresolved(key, name, cameras, state):
                    yield key, detail

    def _usual_of(self, line: str) -> Figures:
        due_s, usual = self._usual.get(line, (0, Figures({})))
        if time.monotonic() > due_s:
            with suppress(StoreError), self._database.read() as connection:
                # Without the last half hour, or a long surge would soon be usual.
                end = utc_now() - timedelta(minutes=30)
                usual = Figures(totals.between(connection, line, end - USUAL_SPAN, end))
            self._usual[line] = (time.monotonic() + USUAL_EVERY_S, usual)
        return usual

    def _picture_causes(self, name: str, camera: Camera, state: LineState) -> Iterator[Cause]:
        lens, verdicts = self._lenses.pop(name, None), dict.fromkeys(("blurred", "dirty"))
        if state.belt_running and camera.calibration and name not in state.camera_faults:
            if not lens or lens.camera != camera:
                lens = LensWatch(camera, self._config.lines[camera.line or ""].actuators)
            self._lenses[name] = lens
            frame = None
            with suppress(OSError, PictureError):
                frame = newest_frame(self._database, name)
                if frame and frame["id"] != self._seen_ids.get(name):
                    self._seen_ids[name] = frame["id"]
                    lens.add((self._database.folder / frame["picture"]).read_bytes())
            # The line has sound frames, so the store should too.
            oldest_at = utc_now() - timedelta(seconds=UNSTORED_S + 1 / camera.frames_per_s)
            if not self._keeper.problem and (not frame or frame["received_at"] < oldest_at):
                yield ("not_recording", ""), ""
            verdicts = {"blurred": lens.is_blurred, "dirty": lens.is_dirty}
        for kind, verdict in verdicts.items():
            if verdict or (verdict is None and (kind, name) in self._latch.standing):
                yield (kind, name), ""
