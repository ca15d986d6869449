"""A labelled data set, whatever layout it was read from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from oresort_models.errors import InputError, PictureError
from oresort_models.pictures import Picture, decode


class DataError(InputError):
    """A data set cannot be read or used."""


class NoBoxesError(DataError):
    """It holds no labels for a detector, and may be another task's."""


class Labelled(Protocol):
    """A sample of any task."""

    @property
    def picture(self) -> Path:
        """Or its clip."""


SampleT = TypeVar("SampleT", bound=Labelled)


@dataclass(frozen=True)
class Label:
    class_index: int
    box: tuple[float, float, float, float]  # x0, y0, x1, y1 as shares of the upright picture


@dataclass(frozen=True)
class Sample:
    picture: Path
    labels: tuple[Label, ...]  # none means a clean belt


@dataclass(frozen=True, kw_only=True)
class Dataset(Generic[SampleT]):
    """Samples are in order of name, which is taken to be the order of recording."""

    folder: Path
    classes: tuple[str, ...]
    train: tuple[SampleT, ...]
    val: tuple[SampleT, ...]
    unlabelled: tuple[Path, ...]  # pictures with no label, left out of both parts
    rendered: bool
    notes: tuple[str, ...] = ()  # for the user, on what was left out


def count_boxes(samples: Sequence[Sample]) -> int:
    return sum(len(sample.labels) for sample in samples)


def class_key(name: str) -> str:
    """`Mud`, `mud` and `mud ` are one class."""
    return name.strip().casefold()


def left_out(paths: Sequence[object], reason: str) -> tuple[str, ...]:
    return (f"Left out {reason}: {len(paths)}, such as {paths[0]}",) if paths else ()


@contextmanager
def picture_bytes(sample: Labelled) -> Iterator[bytes]:
    """A sample's file, named in the error if it turns out to be no picture."""
    with naming(sample.picture):
        yield sample.picture.read_bytes()


def picture_of(sample: Labelled) -> Picture:
    with picture_bytes(sample) as data:
        return decode(data)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except PictureError as error:
        raise DataError(f"{path}: {error}") from error
