"""What a camera has been shown: three passes of frames, and the lumps that were cut from them."""

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path

from oresort.config import Config
from oresort.improving.files import replace_folder, stem_of
from oresort.settings import Camera
from oresort.store.arming import armed_lines
from oresort.store.writer import lack_of_room
from oresort.wording import say
from oresort_models.names import in_order

FOLDER = "teaching"
PASSES = ("empty", "keep", "eject")
CLASSES = PASSES[1:]
MOST_FRAME_COUNT = 3000  # in a pass
_STRUCK = ".struck"  # `oresort teach` passes over what is hidden
_SPARE_GB = 0.2  # so that recording ends before storing would


def _names(folder: Path, suffix: str) -> list[str]:
    with suppress(FileNotFoundError):
        return [each.name for each in os.scandir(folder) if each.name.endswith(suffix)]
    return []


class Lesson:
    def __init__(self, data_dir: Path, camera: str) -> None:
        self.folder = data_dir / FOLDER / camera
        self.cuts = self.folder / "cuts"

    def add_frame(self, kind: str, frame_id: str, jpeg: bytes) -> None:
        """A copy, so that no rule of the store reaches it. A failure shows in the pass's count."""
        path = self.folder / kind / f"{stem_of(frame_id)}.jpg"
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            (draft := path.with_suffix(".part")).write_bytes(jpeg)
            draft.rename(path)

    def has_frame(self, frame_id: str) -> bool:
        return any((self.folder / kind / f"{stem_of(frame_id)}.jpg").exists() for kind in PASSES)

    def sample(self, kind: str, count: int) -> list[Path]:
        """Frames from all through the pass, its last one first."""
        names = sorted(_names(self.folder / kind, ".jpg"), reverse=True)
        return [self.folder / kind / n for n in names[:: max(len(names) // count, 1)][:count]]

    def frame_count(self, kind: str) -> int:
        return len(_names(self.folder / kind, ".jpg"))

    def clear(self, kind: str) -> None:
        """One pass, or with "cuts" the cut-outs."""
        with suppress(FileNotFoundError):
            shutil.rmtree(self.folder / kind)

    def why_not_record(self, config: Config, camera: Camera, kind: str) -> str | None:
        if camera.line in armed_lines(config.data_dir):
            return say("the line is armed: disarm it first")
        if self.frame_count(kind) >= MOST_FRAME_COUNT:
            return say("this pass is full: clear it to record it again")
        if lack_of_room(config.data_dir, config.storage.min_free_gb + _SPARE_GB):
            return say("the disk is nearly full: make room on it")
        return None

    @property
    def has_cuts(self) -> bool:
        return self.cuts.is_dir()

    @property
    def are_cuts_stale(self) -> bool:
        """Whether frames were recorded after the lumps were found."""
        newest = [path for kind in PASSES for path in self.sample(kind, 1)]
        with suppress(FileNotFoundError):
            return any(path.stat().st_mtime > self.cuts.stat().st_mtime for path in newest)
        return False

    def cut_outs(self, kind: str) -> dict[str, bool]:
        """Whether each is struck out, by its name."""
        struck = set(_names(self.cuts / kind / _STRUCK, ".png"))
        names = in_order(struck.union(_names(self.cuts / kind, ".png")))
        return {name: name in struck for name in names}

    def cut_out(self, kind: str, name: str) -> Path | None:
        """Struck out or not."""
        if Path(name).name != name or not name.endswith(".png"):
            return None
        paths = (self.cuts / kind / name, self.cuts / kind / _STRUCK / name)
        with suppress(OSError):  # a name that is too long
            return next((path for path in paths if path.is_file()), None)
        return None

    def strike(self, kind: str, path: Path, *, is_struck: bool) -> None:
        (self.cuts / kind / _STRUCK).mkdir(exist_ok=True)
        path.rename(self.cuts / kind / (_STRUCK if is_struck else "") / path.name)

    def take_cuts(self, new: Path) -> None:
        """A cut-out that was struck out stays so, if it is found again to the pixel."""
        for kind in CLASSES:
            if struck := {_digest(path) for path in (self.cuts / kind / _STRUCK).glob("*.png")}:
                (new / kind / _STRUCK).mkdir(exist_ok=True)
                for path in list((new / kind).glob("*.png")):
                    if _digest(path) in struck:
                        path.rename(new / kind / _STRUCK / path.name)
        replace_folder(new, self.cuts)


def _digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()
