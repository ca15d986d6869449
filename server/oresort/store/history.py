"""Looking stored frames up. Their ids are in order of time, so that is what is searched."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from oresort.store import tables
from oresort.store.database import Database
from oresort.store.frames import id_at
from oresort.store.tables import Stay

MOST_SEARCHED = 200_000  # for one page, so that a rare class or score cannot hold up the server
Row = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Search:
    camera: str | None = None
    label: str | None = None
    min_score: float | None = None  # with either of these two, only frames with a detection match
    start: datetime | None = None
    end: datetime | None = None
    before_id: str | None = None


@dataclass(frozen=True)
class Page:
    frames: list[Row]  # newest first
    before_id: str | None  # where the next page's search begins, if there may be more


def _found_ids(connection: Connection, search: Search, count: int) -> tuple[list[str], str | None]:
    """The ids that match, and the oldest that was looked at if the search was cut short."""
    by_finding = search.label is not None or search.min_score is not None
    columns = (tables.findings if by_finding else tables.frames).c
    ids = columns.frame_id if by_finding else columns.id
    ends = [search.before_id or "g", id_at(search.end) if search.end else "g"]
    wanted: list[ColumnElement[bool]] = [ids < min(ends)]
    first_id, last_searched = id_at(search.start) if search.start else "", None
    if by_finding:
        far = select(ids).where(*wanted, ids >= first_id).order_by(ids.desc())
        last_searched = connection.scalar(far.offset(MOST_SEARCHED).limit(1))
        wanted.append(columns.score >= (search.min_score or 0))
    else:
        wanted.append(columns.stay != Stay.PASSING)
    wanted.append(ids >= (last_searched or first_id))
    if search.label is not None:
        wanted.append(columns.label == search.label)
    if search.camera is not None:
        wanted.append(columns.camera == search.camera)
    query = select(ids).where(*wanted).distinct().order_by(ids.desc()).limit(count)
    return list(connection.scalars(query)), last_searched


def find_frames(database: Database, search: Search, count: int) -> Page:
    columns = tables.frames.c
    with database.read() as connection:
        ids, last_searched = _found_ids(connection, search, count + 1)
        query = select(tables.frames).where(columns.id.in_(ids[:count])).order_by(columns.id.desc())
        rows = [dict(row) for row in connection.execute(query).mappings()]
    return Page(rows, ids[count - 1] if len(ids) > count else last_searched)


def load_frame(database: Database, frame_id: str) -> Row | None:
    query = select(tables.frames).where(tables.frames.c.id == frame_id)
    with database.read() as connection:
        row = connection.execute(query).mappings().first()
    return dict(row) if row else None


def neighbours(database: Database, frame: Row) -> tuple[str | None, str | None]:
    """The ids of the same camera's frames before and after."""
    ids = tables.frames.c.id
    same = select(ids).where(tables.frames.c.camera == frame["camera"]).limit(1)
    same = same.where(tables.frames.c.stay != Stay.PASSING)
    with database.read() as connection:
        return (
            connection.scalar(same.where(ids < frame["id"]).order_by(ids.desc())),
            connection.scalar(same.where(ids > frame["id"]).order_by(ids)),
        )


def clods_in(database: Database, frame_id: str) -> dict[int, Row]:
    """By the number of their detection in this frame."""
    columns = tables.sightings.c
    query = select(columns.detection, tables.clods).join(
        tables.clods, tables.clods.c.number == columns.clod
    )
    with database.read() as connection:
        rows = connection.execute(query.where(columns.frame_id == frame_id)).mappings()
        return {row["detection"]: dict(row) for row in rows}
