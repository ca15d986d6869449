"""A labelled data set, whatever layout it was read from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from oresort_models.errors import InputError, PictureError


class DataError(InputError):
    """A data set cannot be read or used."""


@dataclass(frozen=True)
class Label:
    class_index: int
    box: tuple[float, float, float, float]  # x0, y0, x1, y1 as shares of the upright picture


@dataclass(frozen=True)
class Sample:
    picture: Path
    labels: tuple[Label, ...]  # none means a clean belt


@dataclass(frozen=True, kw_only=True)
class Dataset:
    """Samples are in order of name, which is taken to be the order of recording."""

    folder: Path
    classes: tuple[str, ...]
    train: tuple[Sample, ...]
    val: tuple[Sample, ...]
    unlabelled: tuple[Path, ...]  # pictures with no label file, left out of both parts
    rendered: bool


def count_boxes(samples: Sequence[Sample]) -> int:
    return sum(len(sample.labels) for sample in samples)


def class_key(name: str) -> str:
    """`Mud`, `mud` and `mud ` are one class."""
    return name.strip().casefold()


@contextmanager
def picture_bytes(sample: Sample) -> Iterator[bytes]:
    """A sample's file, named in the error if it turns out to be no picture."""
    try:
        yield sample.picture.read_bytes()
    except PictureError as error:
        raise DataError(f"{sample.picture}: {error}") from error
