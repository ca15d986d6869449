"""The files under a data set's folder, and which picture a label means."""

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from oresort_models.names import in_order
from oresort_models.pictures import find_pictures
from oresort_training.dataset import DataError
from oresort_training.formats.parts import part_named

_MASK_FOLDERS = {"segmentationclass", "segmentationobject"}  # VOC names masks after pictures
_PICTURE_FOLDERS = {"images", "jpegimages"}


class Tree:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files: dict[str, list[Path]] = defaultdict(list)
        self._folder_keys: dict[Path, set[str]] = {}
        self._by_name: dict[str, list[Path]] = defaultdict(list)
        for top in [folder, *self._walk(folder)]:
            if top != folder:  # a linked folder; links within it are not followed, so no loops
                self._walk(top)
            for picture in find_pictures(top):
                if not (keys := _keys(self.folders_of(picture))) & _MASK_FOLDERS:
                    self._folder_keys[picture] = keys
                    self._by_name[picture.name.casefold()].append(picture)
                    self._by_name[picture.stem.casefold()].append(picture)
        self.pictures = self._folder_keys.keys()
        self._keys_with_pictures = set[str]().union(*self._folder_keys.values())

    def _walk(self, top: Path) -> list[Path]:
        """Note the files that are not hidden, and return the links to folders."""
        links = []
        for name, folders, files in os.walk(top):
            here = Path(name)
            folders[:] = [each for each in folders if not each.startswith(".")]
            links += [here / each for each in folders if (here / each).is_symlink()]
            for path in (here / each for each in files if not each.startswith(".")):
                self._files[path.suffix.lower()].append(path)
        return links

    def files(self, suffix: str) -> list[Path]:
        return in_order(self._files[suffix])

    def count_paired(self, suffix: str) -> int:
        """How many files of one kind are named after a picture."""
        return sum(path.stem.casefold() in self._by_name for path in self._files[suffix])

    def folders_of(self, path: Path) -> tuple[str, ...]:
        return path.parts[len(self.folder.parts) : -1]

    def find_picture(self, written: str, label_file: Path, part: str | None = None) -> Path:
        """The picture that `label_file` calls `written`, a path with or without its suffix.

        Paths are often another computer's, so the name counts and folders only choose among
        namesakes. A label in day2/ never gets a picture from day1/ while day2/ has pictures.
        """
        *folders, name = written.replace("\\", "/").split("/")
        namesakes = self._by_name.get(name.casefold(), [])
        if folders and (exact := self.folder.joinpath(*folders, name)) in namesakes:
            return exact
        home = self.folders_of(label_file)
        needed = _keys([*home, *folders, part or ""]) & self._keys_with_pictures
        ranked: dict[tuple[int, ...], list[Path]] = defaultdict(list)
        for picture in namesakes:
            if needed <= (keys := self._folder_keys[picture]):
                beside = self.folders_of(picture) == home
                usual = bool(keys & _PICTURE_FOLDERS)
                same_case = name in (picture.name, picture.stem)
                ranked[beside, usual, -len(keys), same_case].append(picture)
        if not ranked:
            raise DataError(f"its picture, {written}, is not there: add it, or remove this label")
        best, *rivals = ranked[max(ranked)]
        if rivals:
            raise DataError(f"{written} could be {best} or {rivals[0]}: rename or remove one")
        return best


def _keys(folders: Iterable[str]) -> set[str]:
    return {part_named(name) or name.casefold() for name in folders}
