"""Reads a data set in the YOLO layout."""

import math
import re
from collections.abc import Iterable
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from oresort_models.errors import first_problem
from oresort_models.pictures import find_pictures
from oresort_training.dataset import DataError, Dataset, Label, Sample, class_key

_DESCRIPTIONS = ("data.yaml", "data.yml", "dataset.yaml")
_CLASS_LISTS = ("classes.txt", "labels/classes.txt", "labels/train/classes.txt")
_TRAIN_FOLDERS = ("images/train", "train", "images", ".")
_VAL_FOLDERS = ("images/val", "images/valid", "val", "valid")
_OVERHANG = 0.05  # labelling tools let a box stray a little outside the picture


class _Description(BaseModel):
    """data.yaml. Other tools keep keys of their own in it."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    names: list[str] | dict[int, str]
    train: str | list[str] | None = None
    val: str | list[str] | None = None
    path: str | None = None
    rendered: bool = False


def read_yolo(source: Path, *, val_is_enough: bool = False) -> Dataset:
    """Read and check every label. `source` is the data set's folder or its data.yaml.

    With `val_is_enough`, `train` is read, and need exist, only if there is no `val`.
    """
    index = _find_index(source)
    folder = index.parent if source.is_file() else source
    description = _read_class_list(index) if index.suffix == ".txt" else _read_description(index)
    classes = _class_names(description, index)

    val = _pictures(folder, description, description.val, _VAL_FOLDERS)
    train: set[Path] = set()
    if not (val and val_is_enough):
        train = _pictures(folder, description, description.train, _TRAIN_FOLDERS)
    if train == val:  # how people satisfy tools that insist on a val
        val = set()
    train -= val  # whatever the layout, a picture that is scored is not learnt from
    labels = {
        picture: read_labels(path, len(classes))
        for picture in _in_order(train | val)
        if (path := _label_file(picture)).is_file()
    }
    if not labels:
        raise DataError(
            f"{folder} has no labelled pictures: put pictures in images/ and a .txt of the same "
            "name for each in labels/"
        )
    return Dataset(
        folder=folder,
        classes=classes,
        train=tuple(Sample(*item) for item in labels.items() if item[0] in train),
        val=tuple(Sample(*item) for item in labels.items() if item[0] in val),
        unlabelled=tuple(_in_order((train | val) - labels.keys())),
        rendered=description.rendered,
    )


def read_labels(path: Path, classes: int) -> tuple[Label, ...]:
    """One label file. A repeated line counts once."""
    labels = []
    for number, line in enumerate(_read_text(path).splitlines(), start=1):
        if fields := line.split():
            try:
                labels.append(_parse_label(fields, classes))
            except DataError as error:
                raise DataError(f"{path}, line {number}: {error}") from None
    return tuple(dict.fromkeys(labels))


def _parse_label(fields: list[str], classes: int) -> Label:
    """`class cx cy w h`, or `class x y x y ...` for an outline, whose bounding box is taken."""
    try:
        index, *numbers = values = [float(field) for field in fields]
    except ValueError:
        values = []
    if len(values) < 5 or len(values) % 2 == 0 or not all(map(math.isfinite, values)):
        raise DataError(
            f"cannot read {' '.join(fields)[:80]!r}: write `class x_centre y_centre width height`,"
            " as numbers with decimal points and spaces between them"
        )
    if index not in range(classes):
        raise DataError(f"class {fields[0]} has no name: use 0 to {classes - 1}, or name it")
    if len(numbers) == 4:
        x, y, width, height = numbers
        box = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    else:
        box = (min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2]))
    if not all(-_OVERHANG <= number <= 1 + _OVERHANG for number in numbers):
        raise DataError(
            f"{' '.join(fields[1:])[:80]} is not within 0 to 1: give shares of the picture's "
            "width and height, not pixels"
        )
    x0, y0, x1, y1 = (min(max(edge, 0.0), 1.0) for edge in box)
    if x1 <= x0 or y1 <= y0:
        raise DataError("the box has no area inside the picture: redraw or delete it")
    return Label(int(index), (x0, y0, x1, y1))


def _read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise DataError(f"{path} is not UTF-8 text: save it as UTF-8") from error


def _find_index(source: Path) -> Path:
    """The file that names the classes."""
    for path in (source, *(source / name for name in _DESCRIPTIONS + _CLASS_LISTS)):
        if path.suffix in (".yaml", ".yml", ".txt") and path.is_file():
            return path
    raise DataError(
        f"{source} is not a data set: give a folder in the YOLO layout, with a data.yaml or a "
        "classes.txt"
    )


def _read_class_list(path: Path) -> _Description:
    return _Description(names=_read_text(path).rstrip().splitlines())


def _read_description(path: Path) -> _Description:
    try:
        # BaseLoader leaves scalars as text: classes named `no` or `010` keep their names.
        keys = yaml.load(_read_text(path), yaml.BaseLoader)
        if not isinstance(keys, dict):
            raise DataError(f"{path} has no keys: give it `names`, `train` and `val`")
        return _Description.model_validate(keys)
    except yaml.YAMLError as error:
        problem = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        raise DataError(f"{path} is not valid YAML ({problem}): correct it") from error
    except ValidationError as error:
        raise DataError(f"{path}: {first_problem(error)}: correct that key") from error


def _class_names(description: _Description, index: Path) -> tuple[str, ...]:
    names = description.names
    if isinstance(names, dict):
        names = [names.get(number, "") for number in range(len(names))]
    keys = set(map(class_key, names))
    if not names or "" in keys or len(keys) < len(names):
        raise DataError(
            f"{index} names the classes {description.names}: give each class, from 0 up and with "
            "no gaps, a name of its own"
        )
    return tuple(name.strip() for name in names)


def _pictures(
    folder: Path, description: _Description, given: str | list[str] | None, usual: Iterable[str]
) -> set[Path]:
    """The pictures of one part: where data.yaml says, or else in the first usual folder."""
    if not given:
        given = [name for name in usual if (folder / name).is_dir()][:1]
    pictures: set[Path] = set()
    for entry in [given] if isinstance(given, str) else given:
        place = _locate(entry, folder / (description.path or ""), folder)
        if place.is_dir():
            pictures.update(find_pictures(place))
        else:  # a list of pictures
            lines = filter(None, map(str.strip, _read_text(place).splitlines()))
            pictures.update(_locate(line, place.parent, folder) for line in lines)
    return pictures


def _locate(entry: str, *roots: Path) -> Path:
    entry = entry.replace("\\", "/")
    # Roboflow writes ../train/images for a folder that lies beside the file.
    for path in (root / name for name in (entry.removeprefix("../"), entry) for root in roots):
        if path.exists():
            return path
    raise DataError(f"{roots[-1]} lists {entry}, which is not there: correct the path")


def _label_file(picture: Path) -> Path:
    """In the labels/ twin of the nearest images/ folder, or else beside the picture."""
    beside = picture.with_suffix(".txt")
    for parent in picture.parents:
        if parent.name == "images":
            twin = parent.with_name("labels") / beside.relative_to(parent)
            return twin if twin.is_file() else beside
    return beside


def _in_order(pictures: Iterable[Path]) -> list[Path]:
    """By name, with frame_9 before frame_10."""
    return sorted(
        pictures, key=lambda path: (re.sub(r"\d+", lambda n: n[0].zfill(20), str(path)), path)
    )
