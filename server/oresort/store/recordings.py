"""Which cameras' frames are going into a pass just now. Web workers learn it with the settings."""

from sqlalchemy import Connection, delete, select

from oresort.store import tables
from oresort.store.database import Database, upsert

_ALL = select(tables.recordings)


def start(database: Database, camera: str, kind: str) -> None:
    with database.write() as connection:
        upsert(connection, tables.recordings, camera=camera, kind=kind)


def stop(database: Database, camera: str) -> bool:
    """False if there was none."""
    query = delete(tables.recordings).where(tables.recordings.c.camera == camera)
    with database.write() as connection:
        return bool(connection.execute(query).rowcount)


def kinds_by_camera(connection: Connection) -> dict[str, str]:
    return {row.camera: row.kind for row in connection.execute(_ALL)}
