"""Where jobs work. A job's folder outlasts a restart, and goes once the job has ended."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from oresort.store import jobs
from oresort.store.database import Database

FOLDER = "jobs"
UPLOAD_FILE = "upload.zip"
_INCOMING = ".incoming-"
_ABANDONED_S = 3600


def of(data_dir: Path, number: int) -> Path:
    return data_dir.resolve() / FOLDER / str(number)


@contextmanager
def incoming(data_dir: Path) -> Iterator[Path]:
    """For an upload that has no job yet."""
    (data_dir / FOLDER).mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=_INCOMING, dir=data_dir / FOLDER) as folder:
        yield Path(folder, UPLOAD_FILE)


def sweep(database: Database) -> None:
    for folder in database.folder.glob(f"{FOLDER}/*"):
        if folder.name.isdecimal():
            job = jobs.load(database, int(folder.name))
            is_over = job is not None and job["state"] not in jobs.OPEN
        else:  # left by a web worker that was killed
            is_over = folder.stat().st_mtime < time.time() - _ABANDONED_S
        if is_over:
            shutil.rmtree(folder, ignore_errors=True)
