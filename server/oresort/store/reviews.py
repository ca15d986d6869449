"""The review queue: for each camera and each reason, the few frames most worth a look."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import zip_longest

from sqlalchemy import ColumnElement, delete, exists, insert, or_, select, update

from oresort.store import tables
from oresort.store.database import Database
from oresort.store.frames import id_at
from oresort.store.history import Row
from oresort.store.labels import is_near
from oresort.store.tables import Stay


class Reason(StrEnum):
    DISAGREEING = "disagreeing"
    UNSURE = "unsure"
    UNLIKE = "unlike"
    RANDOM = "random"


MOST_COUNTS = {Reason.DISAGREEING: 15, Reason.UNSURE: 15, Reason.UNLIKE: 12, Reason.RANDOM: 6}
MOST_AGE = timedelta(days=7)
_REVIEWS, _FRAMES = tables.reviews.c, tables.frames.c


@dataclass(frozen=True)
class Offer:
    frame_id: str
    reason: Reason
    worth: float


def offer(database: Database, camera: str, new: Offer) -> None:
    """It takes the place of a less worthy one, and never joins a frame of the same lumps."""
    rivals = select(_REVIEWS.frame_id, _REVIEWS.worth).order_by(_REVIEWS.worth)
    rivals = rivals.where(_REVIEWS.camera == camera, _REVIEWS.reason == new.reason)
    has_neighbour = or_(
        *(
            exists().where(table.c.camera == camera, is_near(table.c.frame_id, new.frame_id))
            for table in (tables.reviews, tables.labels)
        )
    )
    with database.read() as connection:  # most are turned down, and those take no lock
        held = connection.execute(rivals).all()
        is_full = len(held) >= MOST_COUNTS[new.reason]
        if (is_full and new.worth <= held[0].worth) or connection.scalar(select(has_neighbour)):
            return
    with database.write(sync=False) as connection:
        if is_full:
            connection.execute(delete(tables.reviews).where(_REVIEWS.frame_id == held[0].frame_id))
        connection.execute(insert(tables.reviews).values(camera=camera, **vars(new)))
        # A frame in which the model saw nothing would be the first to make way.
        spare = update(tables.frames).where(_FRAMES.id == new.frame_id, _FRAMES.stay == Stay.SPARE)
        connection.execute(spare.values(stay=Stay.USUAL))


def _drop(database: Database, condition: ColumnElement[bool]) -> None:
    with database.read() as connection:
        ids = connection.scalars(select(_REVIEWS.frame_id).where(condition)).all()
    if ids:
        with database.write(sync=False) as connection:
            connection.execute(delete(tables.reviews).where(_REVIEWS.frame_id.in_(ids)))


def drop_stale(database: Database, now: datetime) -> None:
    is_gone = ~exists().where(_FRAMES.id == _REVIEWS.frame_id)
    _drop(database, is_gone | (_REVIEWS.frame_id < id_at(now - MOST_AGE)))


def drop_frame(database: Database, frame_id: str) -> None:
    _drop(database, _REVIEWS.frame_id == frame_id)


def drop_doubts(database: Database, camera: str) -> None:
    """One model's doubts are not the next one's."""
    is_doubt = _REVIEWS.reason.in_([Reason.UNSURE, Reason.DISAGREEING])
    _drop(database, (_REVIEWS.camera == camera) & is_doubt)


def queue(database: Database, camera: str) -> list[Row]:
    """Frames, each with its `reason`. The reasons take turns, the worthiest of each first."""
    query = select(tables.frames, _REVIEWS.reason).select_from(tables.reviews)
    query = query.join(tables.frames, _FRAMES.id == _REVIEWS.frame_id)
    with database.read() as connection:
        ranked = query.where(_REVIEWS.camera == camera).order_by(_REVIEWS.worth.desc())
        rows = [dict(row) for row in connection.execute(ranked).mappings()]
    turns = zip_longest(*([row for row in rows if row["reason"] == each] for each in Reason))
    return [row for turn in turns for row in turn if row]
