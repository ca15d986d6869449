"""Frames whose boxes a person has confirmed. They are kept for good."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, TypedDict

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from oresort.store import tables
from oresort.store.database import Database, upsert, utc_now
from oresort.store.frames import id_at, time_of
from oresort.store.history import Row
from oresort.store.tables import Stay
from oresort.wording import say
from oresort_models.errors import InputError

SAME_LUMPS_SPAN = timedelta(seconds=3)  # frames this near each other may show the same lumps
HELD_BACK_ONE_IN = 3
_LABELS, _FRAMES = tables.labels.c, tables.frames.c
_WITH_FRAMES = tables.labels.join(tables.frames, _FRAMES.id == _LABELS.frame_id)


class Label(TypedDict):
    label: str
    box: list[float]
    source: Literal["model", "person"]  # who drew it. A person has confirmed either


@dataclass(frozen=True)
class Counts:
    frames: int
    held_back: int


def is_near(ids: ColumnElement[str], frame_id: str) -> ColumnElement[bool]:
    at = time_of(frame_id)
    return ids.between(id_at(at - SAME_LUMPS_SPAN), id_at(at + SAME_LUMPS_SPAN))


def version_of(label: Row | None) -> str:
    return label["confirmed_at"].isoformat() if label else ""


def confirm(
    database: Database,
    frame: Row,
    boxes: Sequence[Label],
    *,
    who: str,
    model: str,
    version: str,
    is_taught: bool = False,
) -> None:
    """`version` is that of the labels which the person started from.

    A frame of a teaching pass shows lumps that are learnt, so it is never held back.
    """
    frame_id = frame["id"]
    with database.write() as connection:
        kept = update(tables.frames).where(_FRAMES.id == frame_id).values(stay=Stay.KEPT)
        if not connection.execute(kept).rowcount:
            raise InputError(say("This picture has been removed from the disk"))
        old = _load(connection, frame_id)
        if old and version_of(old) != version:
            raise InputError(
                say("{name} has confirmed this picture meanwhile: load it again", name=old["who"])
            )
        upsert(
            connection,
            tables.labels,
            frame_id=frame_id,
            camera=frame["camera"],
            boxes=list(boxes),
            model=model,
            who=who,
            confirmed_at=utc_now(),
            is_held_back=old["is_held_back"]
            if old
            else not is_taught and _is_to_be_held_back(connection, frame),
        )
        connection.execute(delete(tables.reviews).where(tables.reviews.c.frame_id == frame_id))


def _is_to_be_held_back(connection: Connection, frame: Row) -> bool:
    """Neighbours go together, or a model would be scored on lumps that it has learnt."""
    same = select(_LABELS.is_held_back).where(_LABELS.camera == frame["camera"])
    neighbours = connection.scalar(same.where(is_near(_LABELS.frame_id, frame["id"])).limit(1))
    if neighbours is not None:
        return bool(neighbours)
    counts = _count(connection, frame["camera"])
    return counts.held_back * HELD_BACK_ONE_IN < counts.frames


def to_learn_from(database: Database, camera: str) -> list[Row]:
    """One that was confirmed between two others may lie near a frame that is held back."""
    rows = confirmed(database, camera)
    held_at = sorted(time_of(row["frame_id"]) for row in rows if row["is_held_back"])

    def is_apart(at: datetime) -> bool:
        span = SAME_LUMPS_SPAN
        return bisect_left(held_at, at - span) == bisect_right(held_at, at + span)

    return [row for row in rows if is_apart(time_of(row["frame_id"]))]


def remove(database: Database, frame_id: str) -> bool:
    """The picture stays kept. False if it had no labels."""
    with database.write() as connection:
        query = delete(tables.labels).where(_LABELS.frame_id == frame_id)
        return bool(connection.execute(query).rowcount)


def _load(connection: Connection, frame_id: str) -> Row | None:
    query = select(tables.labels).where(_LABELS.frame_id == frame_id)
    row = connection.execute(query).mappings().first()
    return dict(row) if row else None


def load(database: Database, frame_id: str) -> Row | None:
    with database.read() as connection:
        return _load(connection, frame_id)


def _count(connection: Connection, camera: str) -> Counts:
    query = select(func.count(), func.count().filter(_LABELS.is_held_back))
    return Counts(*connection.execute(query.where(_LABELS.camera == camera)).one())


def count(database: Database, camera: str) -> Counts:
    with database.read() as connection:
        return _count(connection, camera)


def confirmed(
    database: Database,
    camera: str | None,
    *,
    is_held_back: bool | None = None,
    before_id: str = "",
    most_count: int | None = None,
) -> list[Row]:
    """Newest first, each with its frame's `picture`, `width` and `height`."""
    sides = (_FRAMES.result[side].as_integer().label(side) for side in ("width", "height"))
    query = select(tables.labels, _FRAMES.picture, *sides).select_from(_WITH_FRAMES)
    if camera is not None:
        query = query.where(_LABELS.camera == camera)
    if is_held_back is not None:
        query = query.where(_LABELS.is_held_back == is_held_back)
    if before_id:
        query = query.where(_LABELS.frame_id < before_id)
    with database.read() as connection:
        rows = connection.execute(query.order_by(_LABELS.frame_id.desc()).limit(most_count))
        return [dict(row) for row in rows.mappings()]
