"""Stores frames. A slow or broken disk costs pictures, and never holds up a frame."""

import contextlib
import logging
import os
import queue
import shutil
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from oresort.store import tables
from oresort.store.appender import Appender
from oresort.store.database import Database, sync_path
from oresort.store.frames import FrameRecord
from oresort.wording import say

WAIT_S = 1.0  # for the first frame that meets a stall; later ones do not wait at all
SYNC_S = 0.5
MAX_WAITING = 128
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Job:
    record: FrameRecord
    files: Mapping[str, bytes]
    stored: Future[bool]


@dataclass(frozen=True)
class _Draft:
    """A picture that is written before its result is known. Without bytes, it is taken back."""

    name: str
    jpeg: bytes | None


def _stem(frame_id: str, received_at: datetime) -> str:
    return f"pictures/{received_at:%Y-%m-%d/%H}/{frame_id}"


class FrameWriter:
    """One thread writes, so that frames which come together share a commit; another syncs."""

    def __init__(self, database: Database, min_free_gb: float) -> None:
        self._database, self._min_free_gb = database, min_free_gb
        self._appender = Appender(database)
        self._jobs: queue.SimpleQueue[_Job | _Draft] = queue.SimpleQueue()
        self._unsynced: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._unclaimed_ids: set[str] = set()  # of drafts, as the callers know them
        self._drafted: set[str] = set()  # files, as the writing thread knows them
        self._awaited: Future[bool] | None = None  # the job that showed the store to be stalled
        self._failure: str | None = None
        for work in (self._write_forever, self._sync_forever):
            threading.Thread(target=work, daemon=True).start()

    @property
    def problem(self) -> str | None:
        if self._is_stalled():
            return say("the disk or the database is stalled")
        return self._failure

    @contextlib.contextmanager
    def drafting(self, frame_id: str, received_at: datetime, jpeg: bytes) -> Iterator[None]:
        """Writes the picture meanwhile, so that `store` has only its row left to add."""
        name = _stem(frame_id, received_at) + ".jpg"
        if self._has_room() and not self._failure:
            self._unclaimed_ids.add(frame_id)
            self._jobs.put(_Draft(name, jpeg))
        try:
            yield
        finally:
            if frame_id in self._unclaimed_ids:
                self._unclaimed_ids.remove(frame_id)
                self._jobs.put(_Draft(name, None))

    def store(self, record: FrameRecord, jpeg: bytes, clip: Mapping[str, bytes] = {}) -> bool:
        """True once the files and their row are in the kernel's hands. A clip is by its suffix."""
        if not self._has_room():
            return False
        self._jobs.put(job := _Job(record, {".jpg": jpeg, **clip}, Future()))
        self._unclaimed_ids.discard(record.id)
        try:
            # After a failure, find out in the background whether the store is back.
            return job.stored.result(0.05 if self._failure else WAIT_S)
        except TimeoutError:
            self._awaited = job.stored
            return False

    def _has_room(self) -> bool:
        return self._jobs.qsize() < MAX_WAITING and not self._is_stalled()

    def _is_stalled(self) -> bool:
        return self._awaited is not None and not self._awaited.done()

    def _write_forever(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            waiting += [self._jobs.get() for _ in range(self._jobs.qsize())]
            for draft in (each for each in waiting if isinstance(each, _Draft)):
                self._draft(draft)
            if jobs := [each for each in waiting if isinstance(each, _Job)]:
                self._complete(jobs)

    def _draft(self, draft: _Draft) -> None:
        """A failure shows when the frame is stored, which tries again."""
        if draft.jpeg is not None:
            with contextlib.suppress(OSError):
                self._write_file(draft.name, draft.jpeg)
                self._drafted.add(draft.name)
                return
        self._remove_file(draft.name)

    def _complete(self, jobs: list[_Job]) -> None:
        try:
            self._write(jobs)
            failure = None
        except OSError as error:
            failure = str(error.strerror or error)
        except Exception as error:  # or this thread would end, and all storing with it
            log.exception("Frames were not stored")
            failure = type(error).__name__
        if failure != self._failure:
            log.warning(f"Cannot store frames: {failure}" if failure else "Storing again")
        self._failure = failure
        for job in jobs:
            job.stored.set_result(failure is None)

    def _write(self, jobs: list[_Job]) -> None:
        rows, files = [], {}
        for job in jobs:
            stem = _stem(job.record.id, job.record.received_at)
            files.update(own := {stem + suffix: data for suffix, data in job.files.items()})
            picture, clip, *_ = [*own, None]
            size_bytes = sum(map(len, own.values()))
            rows.append(
                vars(job.record) | {"picture": picture, "clip": clip, "size_bytes": size_bytes}
            )
        findings = [each for job in jobs for each in job.record.findings()]
        grades = [each for job in jobs for each in job.record.grades()]
        try:
            for name in files.keys() - self._drafted:
                self._write_file(name, files[name])
            self._appender.add(
                {tables.frames: rows, tables.findings: findings, tables.grades: grades}
            )
        except OSError:
            for name in files:
                self._remove_file(name)
            raise
        for name in files:
            self._drafted.discard(name)
            self._unsynced.put(f"{self._database.folder}/{name}")

    def _write_file(self, name: str, data: bytes) -> None:
        folder = self._database.folder
        if problem := lack_of_room(folder, self._min_free_gb):
            raise OSError(problem)
        try:
            (path := folder / name).write_bytes(data)
        except FileNotFoundError:  # the first of its hour
            (folder / "pictures").mkdir(0o700, exist_ok=True)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def _remove_file(self, name: str) -> None:
        self._drafted.discard(name)
        with contextlib.suppress(OSError):
            (self._database.folder / name).unlink()

    def _sync_forever(self) -> None:
        while True:
            paths = [self._unsynced.get()]
            time.sleep(SYNC_S)
            paths += [self._unsynced.get() for _ in range(self._unsynced.qsize())]
            hours = {path.rpartition("/")[0] for path in paths}
            folders = {each for hour in map(Path, hours) for each in (hour, *hour.parents[:3])}
            try:
                # Once all are on their way, the first sync's journal commit serves the rest.
                _for_each(paths, _let_go)
                _for_each([*paths, *map(str, folders)], sync_path)
                _for_each(paths, _let_go)
                self._database.sync()
            except OSError as error:
                log.warning("Cannot sync the newest frames: %s", error)


def _for_each(paths: list[str], step: Callable[[str], None]) -> None:
    for path in paths:
        with contextlib.suppress(FileNotFoundError):  # it has made way already
            step(path)


def _let_go(path: str) -> None:
    """Starts writing it out or, once it is, frees its memory: few pictures are read again."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.posix_fadvise(descriptor, 0, 0, os.POSIX_FADV_DONTNEED)
    finally:
        os.close(descriptor)


def lack_of_room(folder: Path, min_free_gb: float) -> str | None:
    if shutil.disk_usage(folder).free < min_free_gb * 1e9:
        return say("less than storage.min_free_gb is free")
    return None
