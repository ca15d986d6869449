"""Keeps the cores busy with work that lets go of Python's lock: decoding and inference."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def core_count() -> int:
    return len(os.sched_getaffinity(0))


def in_parallel(
    work: Callable[[Item], Outcome], items: Iterable[Item], thread_count: int = 0
) -> Generator[Outcome, None, None]:
    """Like `map`, in order. By default there is a thread for each core."""
    rest = iter(items)
    # The first goes alone, since a library may not be safe in threads while it sets itself up.
    yield from map(work, islice(rest, None if thread_count == 1 else 1))
    thread_count = thread_count or core_count()
    with ThreadPoolExecutor(thread_count) as pool:
        ahead: deque[Future[Outcome]] = deque()
        for item in rest:
            ahead.append(pool.submit(work, item))
            if len(ahead) > 2 * thread_count:
                yield ahead.popleft().result()
        yield from (each.result() for each in ahead)
