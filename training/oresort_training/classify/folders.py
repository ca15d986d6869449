"""Reads a folder for each class, with or without `train` and `val` above them."""

import re
from dataclasses import dataclass
from pathlib import Path

from oresort_models.names import in_order
from oresort_models.pictures import SIMULATED, find_pictures, is_picture_name
from oresort_models.results import UNSURE
from oresort_training.dataset import DataError, Dataset, left_out
from oresort_training.formats.parts import Parts, part_among
from oresort_training.formats.text import name_key, tidy_name

_NO_CLASSES = {"images", "jpegimages", "labels", "annotations"}


@dataclass(frozen=True)
class Sorted:
    picture: Path
    class_index: int


def _folders(parent: Path) -> list[Path]:
    found = (path for path in parent.iterdir() if not path.name.startswith((".", "__MACOSX")))
    return in_order(path for path in found if path.is_dir())


def _part(folder: Path) -> str | None:
    """Also for names such as `seg_train`."""
    return part_among(re.split(r"[\W_]+", folder.name))


def _homes(source: Path) -> list[Path]:
    """The folders that hold the classes' folders."""
    return [each for each in _folders(source) if _part(each) and _folders(each)] or [source]


def has_class_folders(source: Path) -> bool:
    homes = _homes(source) if source.is_dir() else []
    names = {name_key(each.name) for home in homes for each in _folders(home)}
    return len(names) > 1 and not names & _NO_CLASSES


def read_folders(source: Path, *, val_is_enough: bool) -> Dataset[Sorted]:
    if not source.is_dir():
        raise DataError(f"{source} is not a folder: give the one with a folder for each class")
    parts, names, homes = Parts(), {}, _homes(source)
    loose = [path for home in homes for path in home.iterdir() if is_picture_name(path)]
    for folder in _folders(source) if homes != [source] else ():
        loose += [] if folder in homes else find_pictures(folder)
    for home in homes:
        for folder in _folders(home):
            for picture in find_pictures(folder):
                names[picture] = folder.name
                within = part_among(picture.relative_to(folder).parts[:-1])  # as in coal/val/
                parts.add(_part(home) if home != source else within, picture)
    train, val = parts.choose(val_is_enough=val_is_enough)
    classes = {name_key(names[path]): tidy_name(names[path]) for path in in_order(train or val)}
    if UNSURE in classes:
        raise DataError(f'"{UNSURE}" is an answer, and cannot be a class: rename or move it')
    if len(classes) < (1 if val_is_enough else 2):
        raise DataError(f"{source} needs a folder of pictures for each of two classes or more")
    for path in in_order(val):
        if name_key(names[path]) not in classes:
            raise DataError(f"{path} is of a class that train lacks: correct its folder's name")
    indices = {key: index for index, key in enumerate(classes)}

    def samples(paths: set[Path]) -> tuple[Sorted, ...]:
        return tuple(Sorted(path, indices[name_key(names[path])]) for path in in_order(paths))

    return Dataset(
        folder=source,
        classes=tuple(classes.values()),
        train=samples(train),
        val=samples(val),
        unlabelled=tuple(loose),
        rendered=(source / SIMULATED).exists(),
        notes=left_out(loose, "as being in no class's folder"),
    )
