"""Pictures and their results."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, delete, select

from oresort.store import tables
from oresort.store.database import Database, epoch_ms, utc_at, utc_now
from oresort.store.tables import Stay
from oresort_models.marks import marks_of


def new_frame_id() -> str:
    """Unique, and in order of time, which keeps the index and the folders tidy."""
    return id_at(utc_now()) + secrets.token_hex(6)


def id_at(utc: datetime) -> str:
    """How the ids of that millisecond begin."""
    return f"{max(epoch_ms(utc), 0):012x}"


def time_of(frame_id: str) -> datetime:
    return utc_at(int(frame_id[:12], 16))


@dataclass(frozen=True, kw_only=True)
class FrameRecord:
    id: str
    camera: str
    received_at: datetime
    boot_id: str | None
    sequence: int | None
    settings_version: int
    bundle_sha256: str
    task: str
    result: dict[str, Any]
    blind: str | None
    report: dict[str, int | str]
    stay: Stay = Stay.USUAL

    def findings(self) -> list[dict[str, Any]]:
        if self.stay is Stay.PASSING:
            return []
        marks = sorted(marks_of(self.result).boxes, key=lambda mark: mark.score)
        scores = {mark.label: mark.score for mark in marks}
        frame = {"frame_id": self.id, "camera": self.camera}
        return [frame | {"label": label, "score": score} for label, score in scores.items()]

    def grades(self) -> list[dict[str, Any]]:
        if not self.result.get("familiar"):
            return []
        low, high = self.result["interval"]
        frame = {"frame_id": self.id, "camera": self.camera, "at_ms": epoch_ms(self.received_at)}
        return [frame | {"grade": self.result["grade"], "low": low, "high": high}]


def delete_rows(connection: Connection, frame_ids: Collection[str]) -> None:
    for key in (tables.findings.c.frame_id, tables.sightings.c.frame_id, tables.frames.c.id):
        connection.execute(delete(key.table).where(key.in_(frame_ids)))


def newest_frame(database: Database, camera: str) -> dict[str, Any] | None:
    columns = tables.frames.c
    query = select(tables.frames).where(columns.camera == camera).order_by(columns.number.desc())
    with database.read() as connection:
        row = connection.execute(query.limit(1)).mappings().first()
    return dict(row) if row else None
