"""From a data set's folder to its task."""

from pathlib import Path
from typing import Any

from oresort_models import archs
from oresort_training.classify import folders
from oresort_training.classify.task import Classify
from oresort_training.dataset import DataError, NoBoxesError
from oresort_training.detect.task import Detect
from oresort_training.grade import pairing
from oresort_training.grade.task import Grade
from oresort_training.scene import layout
from oresort_training.scene.task import Scene
from oresort_training.task import Reading, Task

TASKS: dict[archs.Task, type[Task[Any]]] = {
    "detect": Detect,
    "classify": Classify,
    "grade": Grade,
    "scene": Scene,
}


def read_task(
    source: Path, name: archs.Task | None, reading: Reading
) -> tuple[archs.Task, Task[Any]]:
    """Without a `name`, the data's layout gives the task. Boxes come first."""
    if not source.exists():
        raise DataError(f"{source} is not there: correct the path")
    if not name:
        try:
            return "detect", Detect.read(source, reading)
        except NoBoxesError as error:
            if not (name := _other_task(source)):
                raise DataError(
                    f"{error}; or else a folder for each class, images/ and masks/, or clips and "
                    "an assay table"
                ) from error
    return name, TASKS[name].read(source, reading)


def _other_task(source: Path) -> archs.Task | None:
    if layout.has_masks(source):
        return "scene"
    is_sorted = folders.has_class_folders(source)
    # Folders of frames look like classes, and a classifier's data may come with some table.
    if pairing.find_tables(source) and (not is_sorted or pairing.is_of_froth(source)):
        return "grade"
    return "classify" if is_sorted else None
