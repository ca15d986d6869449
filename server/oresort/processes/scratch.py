"""The running service's own folders, which only its owner can open."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from oresort.rpc import SOCKETS_LINK

_PREFIX = "oresort-"
_IN_MEMORY = Path("/dev/shm")
_MEMORY_LINK, _OWNER_LINK = "memory", "data"


@contextmanager
def scratch_folders(data_dir: Path) -> Iterator[Path]:
    """Links the data folder to one for the sockets, and gives one that no disk's fault reaches."""
    link = data_dir / SOCKETS_LINK
    _remove(link)  # what a killed service left
    sockets = Path(tempfile.mkdtemp(prefix=_PREFIX))
    link.symlink_to(sockets)
    try:
        (sockets / _OWNER_LINK).symlink_to(data_dir.resolve())
        memory = tempfile.mkdtemp(prefix=_PREFIX, dir=_IN_MEMORY if _IN_MEMORY.is_dir() else None)
        (sockets / _MEMORY_LINK).symlink_to(memory)
        yield Path(memory)
    finally:
        _remove(link)


def _remove(link: Path) -> None:
    # A copy of a running site's folder has a link to the original's sockets.
    if (link / _OWNER_LINK).resolve() == link.parent.resolve():
        for folder in (link / _MEMORY_LINK, link):
            shutil.rmtree(folder.resolve(), ignore_errors=True)
    link.unlink(missing_ok=True)
