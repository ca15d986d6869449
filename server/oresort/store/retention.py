"""Which frames go when room is short or they are too old. Totals, grades and assays stay."""

import logging
import shutil
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Row, delete, exists, func, select, update

from oresort.config import Storage
from oresort.store import tables
from oresort.store.database import Database, StoreError
from oresort.store.frames import delete_rows, id_at
from oresort.store.tables import GOES_FIRST, Stay

BATCH_COUNT = 200  # so that the frames that are coming in never wait long for the database
PASSING_SPAN = timedelta(seconds=10)
LEAST_CLOD_SPAN = timedelta(hours=1)
UNTHINNED_SHARE = 0.1  # the newest, which someone may be about to look through
CLOCK_GAIN = 2  # the most that age may grow in a second of running, whatever the clock says
_FRAMES = tables.frames.c
_MAY_GO = _FRAMES.stay.between(Stay.SPARE, Stay.USUAL)
log = logging.getLogger(__name__)

Frames = Sequence[Row[Any]]


def used_bytes(database: Database) -> int:
    with database.read() as connection:
        return int(connection.execute(select(tables.storage.c.used_bytes)).scalar_one())


def room_bytes(database: Database, storage: Storage) -> float:
    """What pictures may take in all, with those that are there."""
    # Deleting starts a little before storing would stop.
    least_free_gb = storage.min_free_gb + min(max(storage.min_free_gb, 0.005), 1)
    free_bytes = shutil.disk_usage(database.folder).free - least_free_gb * 1e9
    return min(used_bytes(database) + free_bytes, (storage.max_gb or float("inf")) * 1e9)


def set_stay(database: Database, frame_id: str, stay: Stay) -> None:
    with database.write() as connection:
        connection.execute(update(tables.frames).where(_FRAMES.id == frame_id).values(stay=stay))


def _unlink(paths: Sequence[Path]) -> None:
    """One that will not go must not hold up the rest. If none will, the disk is at fault."""
    errors = []
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            errors.append(error)
    if errors and len(errors) == len(paths):
        raise errors[0]
    for stuck in errors:
        log.warning("%s is left behind: %s", stuck.filename, stuck.strerror)


class Retention:
    def __init__(self, database: Database, storage: Storage) -> None:
        self._database, self._storage = database, storage

    def tidy(self, now: datetime, ran_s: float) -> bool:
        """One batch of each kind. `ran_s` is since the last call. True if there may be more."""
        batches = [self._passed(now), self._for_room(), self._too_old(now, ran_s)]
        for frames in batches:
            self._remove(frames)
        return self._remove_clods(now) or any(batches[1:]) or len(batches[0]) == BATCH_COUNT

    def _oldest(self, *conditions: ColumnElement[bool]) -> Frames:
        names = ("id", "picture", "clip", "size_bytes", "received_at")
        query = select(*(_FRAMES[name] for name in names)).where(*conditions)
        with self._database.read() as connection:
            return connection.execute(query.order_by(_FRAMES.number).limit(BATCH_COUNT)).all()

    def _passed(self, now: datetime) -> Frames:
        """A camera's last one stays, for the live page."""
        later = tables.frames.alias().c
        return self._oldest(
            GOES_FIRST,
            _FRAMES.stay == Stay.PASSING,
            ~_FRAMES.received_at.between(now - PASSING_SPAN, now + PASSING_SPAN),
            exists().where(later.camera == _FRAMES.camera, later.number > _FRAMES.number),
        )

    def _for_room(self) -> Frames:
        excess_bytes = used_bytes(self._database) - room_bytes(self._database, self._storage)
        # More than the whole disk is a slip of the pen, and no deleting could make it free.
        is_hopeless = (
            self._storage.min_free_gb * 1e9 > shutil.disk_usage(self._database.folder).total
        )
        if excess_bytes <= 0 or is_hopeless:
            return []
        with self._database.read() as connection:
            oldest = select(_FRAMES.number).where(_MAY_GO).order_by(_FRAMES.number).limit(1)
            first, last = (
                connection.scalar(q) or 0 for q in (oldest, select(func.max(_FRAMES.number)))
            )
        is_old = _FRAMES.number <= last - UNTHINNED_SHARE * (last - first)
        frames = self._oldest(GOES_FIRST, _FRAMES.stay == Stay.SPARE, is_old) or self._oldest(
            _MAY_GO
        )
        for count, frame in enumerate(frames, start=1):
            if (excess_bytes := excess_bytes - frame.size_bytes) <= 0:
                return frames[:count]
        return frames

    def _too_old(self, now: datetime, ran_s: float) -> Frames:
        """A clock that leaps ahead must not empty the store, so age goes by one that cannot."""
        if not self._storage.max_days:
            return []
        trusted_at = tables.storage.c.trusted_at
        with suppress(StoreError), self._database.write(sync=False) as connection:
            newest = select(_FRAMES.received_at).order_by(_FRAMES.number.desc()).limit(1)
            last = connection.scalar(select(trusted_at)) or connection.scalar(newest) or now
            trusted = max(last, min(now, last + timedelta(seconds=CLOCK_GAIN * ran_s)))
            connection.execute(update(tables.storage).values(trusted_at=trusted))
            edge = min(trusted, now) - timedelta(days=self._storage.max_days)
            # In order of arrival, so one that a wrong clock dated 1970 waits for its turn.
            frames = self._oldest(_MAY_GO, _FRAMES.received_at <= now)
            return frames[
                : next((n for n, one in enumerate(frames) if one.received_at >= edge), None)
            ]
        return []

    def _remove(self, frames: Frames) -> None:
        """Files go first: on a full disk, that is what lets the database be written."""
        if not frames:
            return
        folder = self._database.folder
        # Someone may have chosen to keep one just now, so the database is held meanwhile.
        with self._database.write(sync=False) as connection:
            unkept = select(_FRAMES.id).where(_FRAMES.id.in_([frame.id for frame in frames]))
            ids = set(connection.scalars(unkept.where(_FRAMES.stay < Stay.KEPT)))
            paths = [folder / p for f in frames if f.id in ids for p in (f.picture, f.clip) if p]
            _unlink(paths)
            delete_rows(connection, ids)
        newest = max(folder.glob("pictures/*/*"), default=None)
        for hour in {path.parent for path in paths} - {newest}:
            with suppress(OSError):  # unless they are empty
                hour.rmdir()
                hour.parent.rmdir()

    def _remove_clods(self, now: datetime) -> bool:
        """Those from before the oldest frame, but not those that a kept frame shows."""
        clods, sightings = tables.clods.c, tables.sightings.c
        with self._database.read() as connection:
            oldest = select(_FRAMES.received_at).where(_MAY_GO).order_by(_FRAMES.number).limit(1)
            edge = min(connection.scalar(oldest) or now, now - LEAST_CLOD_SPAN)
            is_early = sightings.frame_id < id_at(edge)
            has_frame = exists().where(_FRAMES.id == sightings.frame_id)
            query = select(sightings.frame_id).where(is_early, ~has_frame).limit(BATCH_COUNT)
            frame_ids = connection.scalars(query).all()
            query = select(clods.number, clods.settled_at).order_by(clods.number).limit(BATCH_COUNT)
            rows = connection.execute(
                query.where(clods.number.not_in(select(sightings.clod).where(is_early)))
            )
            numbers = [row.number for row in rows if row.settled_at < edge]
        if frame_ids or numbers:
            with self._database.write(sync=False) as connection:
                connection.execute(
                    delete(tables.sightings).where(sightings.frame_id.in_(frame_ids))
                )
                connection.execute(delete(tables.clods).where(clods.number.in_(numbers)))
        return max(len(frame_ids), len(numbers)) >= BATCH_COUNT // 2
