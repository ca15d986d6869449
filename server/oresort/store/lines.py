"""What each line keeps: its arming, its odometer, its clods and its totals."""

from dataclasses import asdict

from sqlalchemy import Connection, func, select
from sqlalchemy.dialects.sqlite import insert

from oresort.line.arming import Arming
from oresort.line.records import Records
from oresort.store import tables
from oresort.store.database import Database, utc_now

PERIOD_MINUTES = 15  # every time zone's hours are made of whole quarters


def _set(connection: Connection, line: str, **values: object) -> None:
    connection.execute(
        insert(tables.lines)
        .values(name=line, **values)
        .on_conflict_do_update(index_elements=["name"], set_=values)
    )


def load_line(database: Database, line: str) -> tuple[Arming | None, int | None]:
    """The arming and the odometer's count, as last stored."""
    with database.read() as connection:
        row = connection.execute(select(tables.lines).where(tables.lines.c.name == line)).first()
    if not row:
        return None, None
    if row.armed_session is None:
        return None, row.odometer_count
    arming = Arming(session=row.armed_session, geometry_hash=row.armed_geometry_hash)
    return arming, row.odometer_count


def save_arming(database: Database, line: str, arming: Arming | None) -> None:
    with database.write() as connection:
        _set(
            connection,
            line,
            armed_session=arming and arming.session,
            armed_geometry_hash=arming and arming.geometry_hash,
        )


def save_records(database: Database, line: str, records: Records) -> None:
    now = utc_now()
    period_at = now.replace(
        minute=now.minute - now.minute % PERIOD_MINUTES, second=0, microsecond=0
    )
    with database.write() as connection:
        if records.odometer_count is not None:
            _set(connection, line, odometer_count=records.odometer_count)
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
