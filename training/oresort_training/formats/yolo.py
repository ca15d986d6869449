"""Reads a data set in the YOLO layout."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from oresort_models.errors import first_problem
from oresort_models.names import in_order
from oresort_models.pictures import find_pictures
from oresort_training.dataset import DataError, Dataset, Sample
from oresort_training.formats.boxes import from_shares
from oresort_training.formats.collector import Collector, Mark
from oresort_training.formats.parts import Parts
from oresort_training.formats.problems import Problems
from oresort_training.formats.text import read_lines, read_text

_DESCRIPTIONS = ("data.yaml", "data.yml", "dataset.yaml")
_CLASS_LISTS = ("classes.txt", "labels/classes.txt", "labels/train/classes.txt")
_TRAIN_FOLDERS = ("images/train", "train", "images", ".")
_VAL_FOLDERS = ("images/val", "images/valid", "val", "valid")
_TEST_FOLDERS = ("images/test", "test")


class _Description(BaseModel):
    """data.yaml. Other tools keep keys of their own in it."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    names: list[str] | dict[int, str]
    train: str | list[str] | None = None
    val: str | list[str] | None = None
    test: str | list[str] | None = None
    path: str | None = None
    rendered: bool = False


def find_index(source: Path) -> Path | None:
    """The file that names the classes."""
    for path in (source, *(source / name for name in _DESCRIPTIONS + _CLASS_LISTS)):
        if path.suffix in (".yaml", ".yml", ".txt") and path.is_file():
            return path
    return None


def read_yolo(folder: Path, index: Path, *, val_is_enough: bool) -> Dataset[Sample]:
    collector = Collector(folder)
    problems = collector.problems
    with problems.at(index):
        description = _read_index(index)
        names = _class_names(description)
    problems.raise_any()  # no label can be checked without the names

    def pictures(given: str | list[str] | None, usual: Iterable[str]) -> set[Path]:
        """Where data.yaml says, or else in the first usual folder."""
        entries = given or [name for name in usual if (folder / name).is_dir()][:1]
        found: set[Path] = set()
        for entry in [entries] if isinstance(entries, str) else entries:
            with problems.at(index):
                place = _locate(entry, folder / (description.path or ""), folder)
                found.update(
                    find_pictures(place) if place.is_dir() else _listed(place, folder, problems)
                )
        return found

    parts = Parts(
        val=pictures(description.val, _VAL_FOLDERS) or pictures(description.test, _TEST_FOLDERS)
    )
    if not (parts.val and val_is_enough):
        parts.train = pictures(description.train, _TRAIN_FOLDERS)
    train, val = parts.choose(val_is_enough=val_is_enough)
    for picture in in_order(train | val):
        if (path := _label_file(picture)).is_file():
            collector.add(picture, _read_marks(path, names, problems), path)
    return collector.finish(names, train, val, rendered=description.rendered)


def _read_marks(path: Path, names: Sequence[str], problems: Problems) -> list[Mark]:
    marks = []
    for where, line in read_lines(path, problems):
        with problems.at(where):
            marks.append(_parse_mark(line.split(), names, where))
    return marks


def _parse_mark(fields: list[str], names: Sequence[str], where: str) -> Mark:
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
    if index not in range(len(names)):
        raise DataError(f"class {fields[0]} has no name: use 0 to {len(names) - 1}, or name it")
    if len(numbers) == 4:
        x, y, width, height = numbers
        box = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    else:
        box = (min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2]))
    return Mark(names[int(index)], from_shares(box), where)


def _read_index(path: Path) -> _Description:
    text = read_text(path)
    if path.suffix == ".txt":
        return _Description(names=text.rstrip().splitlines())
    try:
        # BaseLoader leaves scalars as text: classes named `no` or `010` keep their names.
        keys = yaml.load(text, yaml.BaseLoader)
        if not isinstance(keys, dict):
            raise DataError("there are no keys: give it `names`, `train` and `val`")
        return _Description.model_validate(keys)
    except yaml.YAMLError as error:
        problem = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        raise DataError(f"this is not valid YAML ({problem}): correct it") from error
    except ValidationError as error:
        raise DataError(f"{first_problem(error)}: correct that key") from error


def _class_names(description: _Description) -> list[str]:
    names = description.names
    if isinstance(names, dict):
        names = [names.get(number, "") for number in range(len(names))]
    if not names or not all(map(str.strip, names)):
        raise DataError(
            f"the classes are {description.names}: name each class, from 0 up and with no gaps"
        )
    return names


def _listed(path: Path, folder: Path, problems: Problems) -> list[Path]:
    pictures = []
    for where, line in read_lines(path, problems):
        with problems.at(where):
            pictures.append(_locate(line, path.parent, folder))
    return pictures


def _locate(entry: str, *roots: Path) -> Path:
    entry = entry.replace("\\", "/")
    # Roboflow writes ../train/images for a folder that lies beside the file.
    for path in (root / name for name in (entry.removeprefix("../"), entry) for root in roots):
        if path.exists():
            return path
    raise DataError(f"{entry} is not there: correct the path")


def _label_file(picture: Path) -> Path:
    """In the labels/ twin of the nearest images/ folder, or else beside the picture."""
    beside = picture.with_suffix(".txt")
    for parent in picture.parents:
        if parent.name == "images":
            twin = parent.with_name("labels") / beside.relative_to(parent)
            return twin if twin.is_file() else beside
    return beside
