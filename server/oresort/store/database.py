"""Opening, upgrading and writing to the database."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, create_engine, inspect, text
from sqlalchemy.exc import DBAPIError

from oresort_models.errors import InputError

FILE = "oresort.sqlite"
_MIGRATIONS = Path(__file__).parent / "migrations/versions"  # each named by its revision


class StoreError(OSError):
    """The database could not be read or written."""


def utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def epoch_ms(utc: datetime) -> int:
    return (utc - datetime(1970, 1, 1)) // timedelta(milliseconds=1)


def utc_at(ms: int) -> datetime:
    """The inverse of `epoch_ms`."""
    return datetime.fromtimestamp(ms / 1000, UTC).replace(tzinfo=None)


def sync_path(path: str | Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def upsert(connection: Connection, table: Table, **values: object) -> None:
    """Add the row, or replace the one with its key."""
    connection.execute(table.insert().prefix_with("OR REPLACE").values(values))


def newest_rows(
    database: "Database", table: Table, before: int | None, count: int
) -> list[dict[str, Any]]:
    """A page of a table that has a `number`."""
    query = table.select().order_by(table.c.number.desc()).limit(count)
    with database.read() as connection:
        rows = connection.execute(query.where(table.c.number < before) if before else query)
        return [dict(row) for row in rows.mappings()]


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        path = folder / FILE
        if not path.is_file():
            raise InputError(f"{folder} holds no database: correct data_dir, or run `oresort init`")
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            isolation_level="AUTOCOMMIT",  # `write` begins its own transactions
            max_overflow=-1,
            hide_parameters=True,
        )

    @classmethod
    def create(cls, folder: Path) -> "Database":
        folder.mkdir(0o700, parents=True, exist_ok=True)
        (folder / FILE).touch(0o600, exist_ok=False)
        return cls(folder).upgrade()

    def upgrade(self) -> "Database":
        """Bring the tables up to date, all or nothing. A newer format is left untouched."""
        known = sorted(path.name[:4] for path in _MIGRATIONS.glob("[0-9]*.py"))
        with self.read() as connection:
            if inspect(connection).has_table("alembic_version"):
                current = connection.scalar(text("SELECT version_num FROM alembic_version"))
                if current == known[-1]:
                    return self
                if current and current not in known:
                    raise InputError(
                        f"{self.folder} was written by a newer Oresort: upgrade this one"
                    )
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # Alembic is large and slow to load, and is seldom needed.
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", "oresort.store:migrations")
        with self.write() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        return self

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self.reporting(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turns SQLite's errors into ours."""
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            if "READONLY" in getattr(cause, "sqlite_errorname", ""):
                self._engine.dispose()  # one that was opened read-only keeps the process so
            raise StoreError(f"the database in {self.folder} failed: {cause}") from error

    @contextmanager
    def write(self, *, sync: bool = True) -> Iterator[Connection]:
        """One transaction. Unsynced, it survives any kill but perhaps not a power cut."""
        with self.read() as connection:
            connection.exec_driver_sql(f"PRAGMA synchronous = {'FULL' if sync else 'NORMAL'}")
            # A read that turns into a write would fail at once, in spite of the busy time-out.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            try:
                yield connection
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    def sync(self) -> None:
        """Put all that was committed on the disk."""
        with self.read() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()

    def close(self) -> None:
        self._engine.dispose()
