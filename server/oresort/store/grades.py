"""A froth camera's grades over time, and the laboratory's assays to hold them against."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, func, select

from oresort.store import tables
from oresort.store.database import Database, epoch_ms, utc_at

NEAR = timedelta(minutes=15)  # an assay is compared with the grades this close to it


@dataclass(frozen=True)
class Point:
    at: datetime
    grade: float
    low: float
    high: float


@dataclass(frozen=True)
class Assay:
    taken_at: datetime
    concentrate: float
    who: str
    grade: float | None  # the model's, at about that time


def trend(
    connection: Connection, camera: str, start: datetime, end: datetime, most_count: int
) -> list[Point]:
    """Means over equal stretches of time."""
    columns, start_ms = tables.grades.c, epoch_ms(start)
    step_ms = (epoch_ms(end) - start_ms) // most_count + 1
    means = map(func.avg, (columns.at_ms - start_ms, columns.grade, columns.low, columns.high))
    query = select(*means).where(columns.camera == camera, columns.at_ms >= start_ms)
    query = query.where(columns.at_ms < epoch_ms(end))
    stretch = (columns.at_ms - start_ms) // step_ms
    rows = connection.execute(query.group_by(stretch).order_by(stretch))
    return [Point(start + timedelta(milliseconds=ms), *rest) for ms, *rest in rows]


def assays_between(
    connection: Connection, camera: str, start: datetime, end: datetime
) -> list[Assay]:
    ours, theirs, near_ms = tables.grades.c, tables.assays.c, NEAR // timedelta(milliseconds=1)
    is_near = ours.at_ms.between(theirs.at_ms - near_ms, theirs.at_ms + near_ms)
    grade = select(func.avg(ours.grade)).where(ours.camera == camera, is_near).scalar_subquery()
    query = select(theirs.at_ms, theirs.concentrate, theirs.who, grade).order_by(theirs.at_ms)
    query = query.where(theirs.camera == camera, theirs.at_ms >= epoch_ms(start))
    rows = connection.execute(query.where(theirs.at_ms < epoch_ms(end)))
    return [Assay(utc_at(ms), *rest) for ms, *rest in rows]


def save_assays(
    database: Database, camera: str, concentrates: Mapping[datetime, float], who: str
) -> None:
    """One for a time that has one replaces it, so a growing table can be sent again and again."""
    rows = [
        {"camera": camera, "at_ms": epoch_ms(at), "concentrate": grade, "who": who}
        for at, grade in concentrates.items()
    ]
    with database.write() as connection:
        connection.execute(tables.assays.insert().prefix_with("OR REPLACE"), rows)


def remove_assay(database: Database, camera: str, taken_at: datetime) -> float | None:
    columns = tables.assays.c
    query = delete(tables.assays).where(
        columns.camera == camera, columns.at_ms == epoch_ms(taken_at)
    )
    with database.write() as connection:
        return next(iter(connection.scalars(query.returning(columns.concentrate)).all()), None)
