"""A copy of a site that is whole though the site is running, and a new site made from one."""

import fcntl
import os
import re
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from sqlalchemy import Row, func, select

from oresort import tomlfile
from oresort.config import Config
from oresort.improving import lesson
from oresort.improving.files import replace_folder
from oresort.improving.lesson import Lesson
from oresort.improving.shelf import Shelf, name_of
from oresort.settings import Settings
from oresort.site import CONFIG_FILE
from oresort.store import jobs, recordings, tables
from oresort.store.accounts import cookie_key
from oresort.store.database import FILE, Database, StoreError
from oresort.store.frames import delete_rows
from oresort.store.retention import room_bytes, used_bytes
from oresort.store.snapshots import change_settings, load_snapshot, token_digest
from oresort.store.tables import Stay
from oresort_models.bundle import Bundle, shipped_folders
from oresort_models.errors import InputError

# Not the database's usual name, so that a backup is never served, and so changed, by mistake.
BACKUP_FILE = "backup.sqlite"
_MARK_FILE, _MODELS, _UNFINISHED = "oresort-backup", "models", ".unfinished-"
_MADE = "made"  # laid out like the data folder
_PAGE_COUNT = 2000


@dataclass
class Copied:
    count: int = 0
    lost_ids: list[str] = field(default_factory=list)  # kept for good, but missing or damaged


def back_up(
    config_path: Path, config: Config, database: Database, to: Path, *, kept_only: bool
) -> Copied:
    """An earlier backup of this site in `to` is brought up to date."""
    least = Stay.KEPT if kept_only else Stay.SPARE
    to.mkdir(0o700, parents=True, exist_ok=True)
    mark = f"{token_digest(cookie_key(database))} {least.name}\n"
    if not (to / _MARK_FILE).exists():
        if any(path.name != "lost+found" for path in to.iterdir()):
            raise InputError(f"{to} is not empty and is not a backup: give a new folder")
        (to / _MARK_FILE).write_text(mark)
    if (to / _MARK_FILE).read_text() != mark:
        raise InputError(
            f"{to} is another site's backup, or differs in --kept-only: give a new folder"
        )
    to.chmod(0o700)
    _check_room(config, database, to, least)
    with (to / _MARK_FILE).open() as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another backup is writing to {to}: wait for it") from None
        with _copied(database.folder / FILE, to / BACKUP_FILE) as copy:
            shelved = Shelf(database.folder).models()
            settings = load_snapshot(copy).settings
            for model in _own_models(settings).difference(shelved):
                if model not in settings.models_in_use and not Path(model).exists():
                    continue  # a standby that is gone must not stop the backups
                shutil.copytree(Bundle.open(model).folder, _home(to, model), dirs_exist_ok=True)
            _copy_teaching(database.folder, to / _MADE)
            shutil.copyfile(config_path, to / CONFIG_FILE)
            return _copy_pictures(copy, database.folder, to, least)


def _check_room(config: Config, database: Database, to: Path, least: Stay) -> None:
    """On the site's own disk, the originals would make way for their copies."""
    if to.stat().st_dev == database.folder.stat().st_dev:
        sizes = select(func.total(tables.frames.c.size_bytes)).where(tables.frames.c.stay >= least)
        with database.read() as connection:
            needed_bytes = (
                connection.execute(sizes).scalar_one() + (database.folder / FILE).stat().st_size
            )
        uncapped = config.storage.model_copy(update={"max_gb": None})
        if needed_bytes > room_bytes(database, uncapped) - used_bytes(database):
            raise InputError(f"{to} is on the site's own disk, which has no room: use another disk")


def restore(backup: Path, folder: Path, who: str) -> Copied:
    """No arming is in a backup, so every line starts disarmed."""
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
        for camera, key in product(content["cameras"].values(), ("model", "standby_model")):
            if (model := camera[key]) not in _own_models(settings):
                continue
            home = Shelf(data).folder / name_of(model)
            if _home(backup, model).exists() or (key == "model" and not home.exists()):
                home = _home(folder, model).resolve()
                shutil.copytree(_home(backup, model), home, dirs_exist_ok=True)
            camera[key] = str(home) if home.exists() else None
        return tomlfile.validate(content, Settings, str(backup))

    with _copied(backup / BACKUP_FILE, data / FILE) as copy:
        _copy_teaching(backup / _MADE, data)
        change_settings(copy, who, moved)
        jobs.cancel_all(copy)  # their folders are not in a backup
        for camera in load_snapshot(copy).recordings:
            recordings.stop(copy, camera)
        copied = _copy_pictures(copy, backup, data, Stay.SPARE)
    (folder / CONFIG_FILE).write_text(text, "utf-8")
    return copied


def _own_models(settings: Settings) -> set[str]:
    return settings.models - shipped_folders().keys()


def _copy_teaching(source: Path, target: Path) -> None:
    """The models that were made on the site, and the cut-outs with which it can make more."""
    cuts = [Lesson(source, each.name).cuts for each in source.glob(f"{lesson.FOLDER}/*")]
    for folder in (*map(Path, Shelf(source).models()), *(c.resolve() for c in cuts if c.is_dir())):
        target.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target, prefix=_UNFINISHED) as scratch:
            copy = shutil.copytree(folder, Path(scratch, "copy"))
            replace_folder(copy, target / folder.relative_to(source.resolve()))


def _home(folder: Path, model: str) -> Path:
    """Two bundles may share a name, so their folders' checksum tells them apart."""
    return folder / _MODELS / f"{Path(model).name}-{zlib.crc32(os.fsencode(model)):08x}"


@contextmanager
def _copied(source: Path, target: Path) -> Iterator[Database]:
    """The database as of one moment. It takes its name only once all else is on the disk."""
    for interrupted in target.parent.glob(f"{_UNFINISHED}*"):
        shutil.rmtree(interrupted)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=_UNFINISHED) as scratch:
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


def _copy_pictures(database: Database, source: Path, target: Path, least: Stay) -> Copied:
    """Those of the database's frames. A frame whose picture is not copied is struck out."""
    frames, copied, last = tables.frames.c, Copied(), -(2**63)
    query = select(*(frames[n] for n in ("number", "id", "stay", "picture", "clip", "size_bytes")))
    while True:
        with database.write(sync=False) as connection:
            page = query.where(frames.number > last).order_by(frames.number).limit(_PAGE_COUNT)
            if not (rows := connection.execute(page).all()):
                return copied
            gone = [row for row in rows if row.stay < least or not _copy(row, source, target)]
            delete_rows(connection, [row.id for row in gone])
        copied.count, last = copied.count + len(rows) - len(gone), rows[-1].number
        copied.lost_ids += [row.id for row in gone if row.stay == Stay.KEPT]


def _copy(frame: Row[Any], source: Path, target: Path) -> bool:
    """Whether `target` now has it whole. A picture never changes, so a whole copy is left alone."""
    names = [name for name in (frame.picture, frame.clip) if name]

    def is_whole(folder: Path) -> bool:
        with suppress(FileNotFoundError):
            return bool(sum((folder / name).stat().st_size for name in names) == frame.size_bytes)
        return False

    if not is_whole(target) and is_whole(source):
        (target / frame.picture).parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):  # it has made way just now
            for name in names:
                shutil.copyfile(source / name, target / name)
    return is_whole(target)
