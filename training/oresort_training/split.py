"""Divides a data set so that neighbouring frames, which show the same lumps, stay together."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

_RUNS = 5
_LEAST_RUN = 10

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Parts(Generic[T]):
    learn: Sequence[T]
    held_out: Sequence[T]  # makes every choice: the weights, the threshold, the number format
    val: Sequence[T]  # is only scored
    held_out_title: str = "held-out"


def in_runs(samples: Sequence[T], count: int) -> tuple[tuple[T, ...], tuple[T, ...]]:
    """What is left, and `count` samples in a few unbroken runs spread over the recording."""
    runs = min(_RUNS, max(1, count // _LEAST_RUN))
    taken: set[T] = set()
    for run in range(1, runs + 1):
        end = len(samples) * run // runs
        taken.update(samples[end - (count * run // runs - len(taken)) : end])
    return parted(samples, taken)


def parted(samples: Sequence[T], taken: set[T]) -> tuple[tuple[T, ...], tuple[T, ...]]:
    return tuple(s for s in samples if s not in taken), tuple(s for s in samples if s in taken)


def thinned(samples: Sequence[T], most_count: int) -> list[T]:
    count = min(len(samples), most_count)
    return [samples[index * len(samples) // count] for index in range(count)]
