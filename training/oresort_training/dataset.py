"""A labelled data set, whatever layout it was read from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from oresort_models.errors import InputError, PictureError

_HELD_OUT_SHARE = 0.1
_MOST_HELD_OUT = 400
_HELD_OUT_RUNS = 5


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


def hold_out(samples: Sequence[Sample]) -> tuple[list[Sample], list[Sample]]:
    """Split into a part to learn from and a tenth to make choices on.

    Neighbouring frames show the same lumps, so the tenth is a few unbroken runs.
    """
    wanted = min(_MOST_HELD_OUT, max(1, round(len(samples) * _HELD_OUT_SHARE)))
    runs = min(_HELD_OUT_RUNS, max(1, wanted // 10))
    ends = [len(samples) * (run + 1) // runs for run in range(runs)]
    held = {index for end in ends for index in range(end - wanted // runs, end)}
    return (
        [sample for index, sample in enumerate(samples) if index not in held],
        [sample for index, sample in enumerate(samples) if index in held],
    )


@contextmanager
def picture_bytes(sample: Sample) -> Iterator[bytes]:
    """A sample's file, named in the error if it turns out to be no picture."""
    try:
        yield sample.picture.read_bytes()
    except PictureError as error:
        raise DataError(f"{sample.picture}: {error}") from error
