"""One running service to a data folder."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from oresort_models.errors import InputError

FILE = "serve.lock"


@contextmanager
def sole_owner(folder: Path) -> Iterator[None]:
    with (folder / FILE).open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another Oresort is serving {folder}: stop it first") from None
        yield


def is_served(folder: Path) -> bool:
    try:
        with sole_owner(folder):
            return False
    except InputError:
        return True
