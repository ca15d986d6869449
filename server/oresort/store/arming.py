"""A line's arming. It is a file of its own, because a full disk can still remove a file."""

import json
from dataclasses import asdict
from pathlib import Path

from oresort.line.arming import Arming
from oresort.store.database import sync_path


def armed_lines(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.armed"))


class ArmingFile:
    def __init__(self, folder: Path, line: str) -> None:
        self._path = folder / f"{line}.armed"

    def load(self) -> Arming | None:
        try:
            return Arming(**json.loads(self._path.read_bytes()))
        except (FileNotFoundError, ValueError):  # half written means not armed
            return None

    def save(self, arming: Arming) -> None:
        with self._path.open("w") as file:
            json.dump(asdict(arming), file)
        sync_path(self._path)
        sync_path(self._path.parent)

    def remove(self) -> bool:
        """False if there was none."""
        if not self._path.exists():
            return False
        self._path.unlink(missing_ok=True)
        sync_path(self._path.parent)
        return True
