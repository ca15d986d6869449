"""The folder that `--out` names. What it holds is never lost to a run that fails."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from oresort_models.bundle import FILES, MANIFEST_FILE, Bundle
from oresort_models.errors import BundleError, InputError

UNFINISHED = "oresort-unfinished"  # no name that a user's own folder would have: it gets deleted
FAILED = "failed"
REPORT = "report"


@contextmanager
def claim(out: Path) -> Iterator[None]:
    """Find out now, not after the work, whether a bundle can go to `out`, and keep others out."""
    out.mkdir(parents=True, exist_ok=True)
    lock = os.open(out, os.O_RDONLY)
    try:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not (out / UNFINISHED).exists() and any(out.iterdir()):
                Bundle.open(out.resolve())
        except BlockingIOError as error:
            raise InputError(
                f"Another command is still writing to {out}: wait for it, or give --out another "
                "folder"
            ) from error
        except BundleError as error:
            raise InputError(
                f"{out} is not empty and is not a bundle: give --out a new folder"
            ) from error
        tempfile.TemporaryFile(dir=out).close()
        yield
    except OSError as error:
        if error.filename:
            raise
        raise InputError(
            f"Cannot finish writing {out} ({error.strerror}): make room there and in "
            f"{tempfile.gettempdir()}, and repeat the command"
        ) from error
    finally:
        os.close(lock)


def publish(folder: Path, out: Path) -> Bundle:
    """All is copied before anything is replaced, so a full disk leaves an older bundle whole."""
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        names = [name for name in (*FILES, MANIFEST_FILE) if (folder / name).exists()]
        for name in names:
            shutil.copyfile(folder / name, Path(scratch, name))
        # The manifest leaves first and comes last, so a half-replaced bundle never opens.
        for name in (MANIFEST_FILE, *FILES):
            (out / name).unlink(missing_ok=True)
        for name in names:
            Path(scratch, name).replace(out / name)
    return Bundle.open(out.resolve())
