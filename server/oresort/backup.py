"""A copy of a site that is whole though the site is running, and a new site made from one."""

import os
import re
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import select

from oresort import tomlfile
from oresort.config import Config
from oresort.settings import Settings
from oresort.site import CONFIG_FILE
from oresort.store import tables
from oresort.store.database import FILE, Database, StoreError
from oresort.store.frames import delete_rows
from oresort.store.snapshots import change_settings, load_snapshot
from oresort.store.tables import Stay
from oresort_models.bundle import Bundle, shipped_folders
from oresort_models.errors import InputError

# Not the database's usual name, so that a backup is never served, and so changed, by mistake.
BACKUP_FILE = "backup.sqlite"
_MODELS = "models"
_PAGE_COUNT = 2000


def back_up(config_path: Path, database: Database, to: Path, *, kept_only: bool) -> int:
    """Returns the count of frames. An earlier backup in `to` is brought up to date."""
    to.mkdir(0o700, parents=True, exist_ok=True)
    if not (to / BACKUP_FILE).exists() and not (to / _MODELS).exists() and any(to.iterdir()):
        raise InputError(f"{to} is not empty and is not a backup: give a new folder")
    (to / _MODELS).mkdir(exist_ok=True)
    with _copied(database.folder / FILE, to / BACKUP_FILE) as copy:
        for model in _own_models(load_snapshot(copy).settings):
            shutil.copytree(Bundle.open(model).folder, _home(to, model), dirs_exist_ok=True)
        shutil.copyfile(config_path, to / CONFIG_FILE)
        return _copy_pictures(copy, database.folder, to, Stay.KEPT if kept_only else Stay.SPARE)


def restore(backup: Path, folder: Path, who: str) -> int:
    """Returns the count of frames. No arming is in a backup, so every line starts disarmed."""
    if not (backup / BACKUP_FILE).is_file():
        raise InputError(f"{backup} is not a backup: give a folder that `oresort backup` finished")
    data = folder / Config().data_dir
    for path in (folder / CONFIG_FILE, data / FILE):
        if path.exists():
            raise InputError(f"{path} is already there: give a new folder")
    # The old data folder may still be in use, and must not be the new site's too.
    text = (backup / CONFIG_FILE).read_text("utf-8-sig")
    text = re.sub(r"""(?m)^\s*["']?data_dir["']?\s*=.*""", f'data_dir = "{data.name}"', text)
    data.mkdir(0o700, parents=True, exist_ok=True)

    def moved(settings: Settings) -> Settings:
        content = settings.model_dump(mode="json")
        for camera in content["cameras"].values():
            if (model := camera["model"]) in _own_models(settings):
                shutil.copytree(_home(backup, model), _home(folder, model), dirs_exist_ok=True)
                camera["model"] = str(_home(folder, model).resolve())
        return tomlfile.validate(content, Settings, str(backup))

    with _copied(backup / BACKUP_FILE, data / FILE) as copy:
        change_settings(copy, who, moved)
        count = _copy_pictures(copy, backup, data, Stay.SPARE)
    (folder / CONFIG_FILE).write_text(text, "utf-8")
    return count


def _own_models(settings: Settings) -> set[str]:
    return {camera.model for camera in settings.cameras.values()} - shipped_folders().keys()


def _home(folder: Path, model: str) -> Path:
    """Two bundles may share a name, so their folders' checksum tells them apart."""
    return folder / _MODELS / f"{Path(model).name}-{zlib.crc32(os.fsencode(model)):08x}"


@contextmanager
def _copied(source: Path, target: Path) -> Iterator[Database]:
    """The database as of one moment. It takes its name only once all else is on the disk."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".unfinished-") as scratch:
        (draft := Path(scratch, FILE)).touch(0o600)
        try:
            with (
                closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as old,
                closing(sqlite3.connect(draft)) as new,
            ):
                old.backup(new)
        except sqlite3.Error as error:
            raise StoreError(f"{source} cannot be copied to {target.parent}: {error}") from error
        with closing(Database(draft.parent)) as copy:
            yield copy.upgrade()
        if target.name == BACKUP_FILE:  # one plain file, which can be read from a read-only disk
            with closing(sqlite3.connect(draft)) as new:
                new.execute("PRAGMA journal_mode = DELETE")
        os.sync()
        draft.replace(target)


def _copy_pictures(database: Database, source: Path, target: Path, least: Stay) -> int:
    """Those of the database's frames. A frame whose picture is not copied is struck out."""
    frames, count, last = tables.frames.c, 0, -(2**63)
    query = select(frames.number, frames.id, frames.stay, frames.picture, frames.clip)
    while True:
        with database.write(sync=False) as connection:
            page = query.where(frames.number > last).order_by(frames.number).limit(_PAGE_COUNT)
            if not (rows := connection.execute(page).all()):
                return count
            gone = [
                row.id
                for row in rows
                if row.stay < least
                or not all(_copy(source / n, target / n) for n in (row.picture, row.clip) if n)
            ]
            delete_rows(connection, gone)
        count, last = count + len(rows) - len(gone), rows[-1].number


def _copy(source: Path, target: Path) -> bool:
    """False if it has made way since the database was copied. A picture never changes."""
    try:
        if not target.exists() or target.stat().st_size != source.stat().st_size:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    except FileNotFoundError:
        return False
    return True
