"""Sets of files: as a zip that is made while it is sent, or as a folder."""

import os
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from oresort.store.frames import time_of

Entry = tuple[str, bytes | Path]  # its path in the set, and its content or the file that has it
CHUNK_BYTES = 1 << 18


def stem_of(frame_id: str) -> str:
    """A name that sorts by time also where its digits are read as numbers, which an id does not."""
    return f"{time_of(frame_id):%Y%m%d-%H%M%S-%f}"[:-3] + f"-{frame_id}"


def within(folder: str, entries: Iterable[Entry]) -> Iterator[Entry]:
    return ((f"{folder}/{name}", content) for name, content in entries)


def entries_of(folder: Path) -> Iterator[Entry]:
    """All but what is hidden."""
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") for part in name.parts):
            yield name.as_posix(), path


class _Pipe:
    def __init__(self) -> None:
        self._chunks: list[bytes] = []

    def write(self, data: bytes, /) -> int:
        self._chunks.append(data)
        return len(data)

    def take(self) -> bytes:
        chunks, self._chunks = self._chunks, []
        return b"".join(chunks)

    def flush(self) -> None:
        pass

    close = flush


def zipped(entries: Iterable[Entry]) -> Iterator[bytes]:
    """Not compressed: pictures and weights would gain little, and the line needs the cores."""
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as archive:
        for name, content in entries:
            if isinstance(content, bytes):
                archive.writestr(name, content)
                continue
            info = zipfile.ZipInfo.from_file(content, name, strict_timestamps=False)
            with content.open("rb") as source, archive.open(info, "w") as target:
                while chunk := source.read(CHUNK_BYTES):
                    target.write(chunk)
                    yield pipe.take()
    yield pipe.take()


def write_folder(entries: Iterable[Entry], folder: Path, *, may_link: bool = False) -> None:
    """Links take no room, but are only for files that nobody will edit."""
    for name, content in entries:
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
        elif not (may_link and _link(content, path)):
            shutil.copyfile(content, path)


def _link(source: Path, target: Path) -> bool:
    try:
        os.link(source, target)
    except OSError:  # another disk, or one that has no links
        return False
    return True


def replace_folder(new: Path, folder: Path) -> None:
    """The old one is deleted only once the new one is in its place."""
    old = folder.with_name(f".old-{folder.name}")
    folder.parent.mkdir(parents=True, exist_ok=True)
    if folder.exists():
        shutil.rmtree(old, ignore_errors=True)
        folder.rename(old)
    shutil.move(new, folder)
    shutil.rmtree(old, ignore_errors=True)
