"""Every version of the settings, the cameras' tokens, and a view of both that never waits."""

import contextlib
import hashlib
import secrets
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from sqlalchemy import Connection, delete, insert, select

from oresort.settings import Settings
from oresort.store import audit, jobs, recordings, tables
from oresort.store.database import Database, StoreError, upsert, utc_now
from oresort.wording import say

POLL_S = 0.5
_NEWEST = select(tables.settings).order_by(tables.settings.c.version.desc()).limit(1)


def token_digest(token: str) -> str:
    # Tokens are random and long, so a fast hash is enough, and each frame can afford it.
    return hashlib.sha256(token.encode()).hexdigest()


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    version: int
    settings: Settings
    cameras_by_digest: Mapping[str, str]
    recordings: Mapping[str, str] = field(default_factory=dict)  # the kind of pass, by camera
    job_number: int | None = None  # of the one that is to run

    def camera_of(self, token: str) -> str | None:
        name = self.cameras_by_digest.get(token_digest(token))
        return name if name in self.settings.cameras else None


def save_settings(database: Database, settings: Settings) -> None:
    """Cameras that are no longer in the settings lose their tokens."""
    with database.write() as connection:
        _save(connection, settings)


def _save(connection: Connection, settings: Settings) -> None:
    content = settings.model_dump(mode="json")
    connection.execute(insert(tables.settings).values(saved_at=utc_now(), content=content))
    gone = tables.camera_tokens.c.camera.not_in(settings.cameras)
    connection.execute(delete(tables.camera_tokens).where(gone))


def change_settings(
    database: Database, who: str, change: Callable[[Settings], Settings]
) -> Settings:
    """In one transaction, so that two people's changes both hold. Gives the old settings."""
    with database.write() as connection:
        old = Settings.model_validate(connection.execute(_NEWEST).one().content)
        if (new := change(old)) == old:
            return old
        _save(connection, new)
    audit.record(database, who, say("changed the settings"), audit.differences(old, new))
    return old


def settings_at(database: Database, version: int) -> Settings:
    query = select(tables.settings.c.content).where(tables.settings.c.version == version)
    with database.read() as connection:
        return Settings.model_validate(connection.scalar(query))


def revoke_token(database: Database, camera: str) -> None:
    table = tables.camera_tokens
    with database.write() as connection:
        connection.execute(delete(table).where(table.c.camera == camera))


def issue_token(database: Database, camera: str) -> str:
    """A new token, which ends the camera's old one. Only its hash is kept."""
    token = secrets.token_hex(20)
    with database.write() as connection:
        upsert(connection, tables.camera_tokens, camera=camera, sha256=token_digest(token))
    return token


def load_snapshot(database: Database, last: Snapshot | None = None) -> Snapshot:
    with database.read() as connection:
        row = connection.execute(_NEWEST).one()
        tokens = connection.execute(select(tables.camera_tokens)).all()
        kinds, job_number = recordings.kinds_by_camera(connection), jobs.next_number(connection)
    unchanged = last and last.version == row.version
    return Snapshot(
        version=row.version,
        settings=last.settings if last and unchanged else Settings.model_validate(row.content),
        cameras_by_digest={token.sha256: token.camera for token in tokens},
        recordings=kinds,
        job_number=job_number,
    )


class Watcher:
    """Follows the database in the background, so that no frame waits for it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._on_new_settings: Callable[[Settings], None] = lambda _: None
        self.snapshot = load_snapshot(database)

    def start(self, on_new_settings: Callable[[Settings], None] = lambda _: None) -> None:
        self._on_new_settings = on_new_settings
        threading.Thread(target=self.follow, args=(threading.Event(),), daemon=True).start()

    def refresh(self) -> None:
        with self._lock:
            last = self.snapshot
            with contextlib.suppress(StoreError):  # sorting goes on with the last settings
                self.snapshot = load_snapshot(self._database, last)
            if self.snapshot.version != last.version:
                self._on_new_settings(self.snapshot.settings)

    def follow(self, stopping: threading.Event) -> None:
        while not stopping.wait(POLL_S):
            self.refresh()
