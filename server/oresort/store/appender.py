"""Adds rows at a frame's pace. SQLAlchemy's own way takes longer than the inserts do."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import cache
from typing import Any

from sqlalchemy import Table, insert
from sqlalchemy.dialects import sqlite

from oresort.store.database import FILE, Database, StoreError

Rows = Sequence[Mapping[str, Any]]


@cache
def _prepared(table: Table, names: tuple[str, ...]) -> tuple[str, dict[str, Callable[[Any], Any]]]:
    """The statement, and what turns each value into its column's stored form."""
    dialect = sqlite.dialect(paramstyle="named")
    forms = {
        name: table.c[name].type.dialect_impl(dialect).bind_processor(dialect) for name in names
    }
    statement = str(insert(table).compile(dialect=dialect, column_keys=names))
    return statement, {name: form for name, form in forms.items() if form}


class Appender:
    """For one thread. What it adds survives any kill, and a power cut after `Database.sync`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: sqlite3.Connection | None = None

    def add(self, rows_by_table: Mapping[Table, Rows]) -> None:
        """All or nothing."""
        try:
            with self._database.reporting(), self._connected() as connection:
                for table, rows in rows_by_table.items():
                    if rows:
                        statement, forms = _prepared(table, tuple(rows[0]))
                        stored = [{**row, **{n: forms[n](row[n]) for n in forms}} for row in rows]
                        connection.executemany(statement, stored)
        except StoreError:
            if self._connection:  # it may have been opened read-only
                with closing(self._connection):
                    self._connection = None
            raise

    def _connected(self) -> sqlite3.Connection:
        if not self._connection:
            address = f"{(self._database.folder / FILE).resolve().as_uri()}?mode=rw"
            self._connection = sqlite3.connect(address, isolation_level="IMMEDIATE", uri=True)
            self._connection.execute("PRAGMA synchronous = NORMAL")
            self._connection.execute("PRAGMA wal_autocheckpoint = 0")  # or a frame would wait
        return self._connection
