"""Long work that people have asked for. The supervisor runs it, one job at a time and in order."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal, get_args

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from oresort.store import tables
from oresort.store.database import Database, utc_now
from oresort.store.history import Row
from oresort.wording import say
from oresort_models.errors import InputError

Kind = Literal["cut", "train", "upload", "compare"]
Prepare = Callable[[int], None] | None  # is given a job's number before the job can start


class State(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


OPEN = (State.WAITING, State.RUNNING)
_JOBS = tables.jobs.c
_IS_OPEN = _JOBS.state.in_(OPEN)
_NEXT = select(func.min(_JOBS.number)).where(_IS_OPEN)


def add(
    database: Database, kind: Kind, camera: str, who: str, arguments: Row, prepare: Prepare = None
) -> int:
    same = select(_JOBS.arguments).where(_IS_OPEN, _JOBS.kind == kind, _JOBS.camera == camera)
    row = {"kind": kind, "camera": camera, "who": who, "arguments": arguments}
    with database.write() as connection:
        if arguments in connection.scalars(same).all():  # a button that was pressed twice
            raise InputError(say("this is already under way: wait for it, or cancel it"))
        new = insert(tables.jobs).values(state=State.WAITING, asked_at=utc_now(), start_count=0)
        number: int = connection.execute(new, row).lastrowid
        if prepare:
            prepare(number)
    return number


def next_number(connection: Connection) -> int | None:
    number: int | None = connection.scalar(_NEXT)
    return number


def change(database: Database, number: int, *, sync: bool = True, **values: object) -> bool:
    """False if it has ended, or was cancelled."""
    with database.write(sync=sync) as connection:
        query = update(tables.jobs).where(_JOBS.number == number, _IS_OPEN)
        return bool(connection.execute(query.values(values)).rowcount)


def begin(database: Database, number: int) -> Row | None:
    is_open = change(database, number, state=State.RUNNING, start_count=_JOBS.start_count + 1)
    return load(database, number) if is_open else None


def cancel_all(database: Database) -> None:
    with database.write() as connection:
        connection.execute(update(tables.jobs).where(_IS_OPEN).values(state=State.CANCELLED))


def _newest(database: Database, *conditions: ColumnElement[bool], count: int) -> list[Row]:
    query = select(tables.jobs).where(*conditions).order_by(_JOBS.number.desc()).limit(count)
    with database.read() as connection:
        return [dict(row) for row in connection.execute(query).mappings()]


def load(database: Database, number: int) -> Row | None:
    return next(iter(_newest(database, _JOBS.number == number, count=1)), None)


def open_jobs(database: Database) -> list[Row]:
    """In the order in which they run."""
    return _newest(database, _IS_OPEN, count=100)[::-1]


def last_ended(database: Database, camera: str, *kinds: Kind) -> Row | None:
    """Of these kinds, or of any."""
    wanted = (_JOBS.camera == camera, _JOBS.kind.in_(kinds or get_args(Kind)), ~_IS_OPEN)
    return next(iter(_newest(database, *wanted, count=1)), None)


def last_done(database: Database, model: str, *kinds: Kind, camera: str = "") -> Row | None:
    """The job that made the model of this name, or that last compared it."""
    wanted = [_JOBS.model == model, _JOBS.kind.in_(kinds), _JOBS.state == State.DONE]
    wanted += [_JOBS.camera == camera] if camera else []
    return next(iter(_newest(database, *wanted, count=1)), None)
