"""Keeps the cores busy with work that lets go of Python's lock: decoding and inference."""

import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def core_count() -> int:
    return len(os.sched_getaffinity(0))


def in_parallel(
    work: Callable[[Item], Outcome], items: Iterable[Item], thread_count: int = 0
) -> Generator[Outcome, None, None]:
    """Like `map`, in order. By default there is a thread for each core."""
    if thread_count == 1:
        yield from map(work, items)
        return
    with ThreadPoolExecutor(thread_count or core_count()) as pool:
        yield from pool.map(work, items)
