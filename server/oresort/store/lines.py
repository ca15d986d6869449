"""What each line keeps: its odometer, its clods and its totals."""

from dataclasses import asdict

from sqlalchemy import func, select
from sqlalchemy.dialects.sqlite import insert

from oresort.line.records import Records
from oresort.store import tables
from oresort.store.database import Database, upsert, utc_now

PERIOD_MINUTES = 15  # every time zone's hours are made of whole quarters


def load_odometer(database: Database, line: str) -> int | None:
    query = select(tables.odometers.c.last_count).where(tables.odometers.c.line == line)
    with database.read() as connection:
        count: int | None = connection.scalar(query)
    return count


def save_records(database: Database, line: str, records: Records) -> None:
    now = utc_now()
    period_at = now.replace(
        minute=now.minute - now.minute % PERIOD_MINUTES, second=0, microsecond=0
    )
    with database.write() as connection:
        if records.odometer_count is not None:
            upsert(connection, tables.odometers, line=line, last_count=records.odometer_count)
        if records.clods:
            rows = [{"line": line, "settled_at": now, **asdict(clod)} for clod in records.clods]
            connection.execute(insert(tables.clods), rows)
        for name, amount in records.totals.items():
            connection.execute(
                insert(tables.totals)
                .values(line=line, period_at=period_at, name=name, amount=amount)
                .on_conflict_do_update(
                    index_elements=["line", "period_at", "name"],
                    set_={"amount": tables.totals.c.amount + amount},
                )
            )


def load_totals(database: Database, line: str) -> dict[str, float]:
    """Since the site was made."""
    columns = tables.totals.c
    query = select(columns.name, func.sum(columns.amount)).where(columns.line == line)
    with database.read() as connection:
        return dict(connection.execute(query.group_by(columns.name)).all())
