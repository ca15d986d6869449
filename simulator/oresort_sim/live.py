"""A virtual PLC on the real clock. It catches up when it is looked at, so no thread scans."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar, cast

from oresort_sim.plc import Key, Reading, VirtualPlc

T = TypeVar("T")


class _Present(Generic[T]):
    """An attribute of the virtual PLC, read or set at the present moment."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, live: LivePlc, owner: type) -> T:
        with live.present() as plc:
            return cast(T, getattr(plc, self._name))

    def __set__(self, live: LivePlc, value: T) -> None:
        with live.present() as plc:
            setattr(plc, self._name, value)


class LivePlc:
    """Offers what `VirtualPlc` does, to any thread. Plant time 0 is when this is made."""

    key = _Present[Key]()
    air_kpa = _Present[int | None]()
    travel_mm = _Present[float]()
    open_lanes = _Present[frozenset[int]]()
    healthy = _Present[bool]()
    fired_count = _Present[int]()
    late_count = _Present[int]()
    dropped_count = _Present[int]()
    odometer = _Present[int]()

    def __init__(self, plc: VirtualPlc) -> None:
        self.rig = plc.rig
        self._plc = plc
        self._lock = threading.Lock()
        self.zero_s = time.monotonic()  # plant time 0, on the monotonic clock

    def now_s(self) -> float:
        return time.monotonic() - self.zero_s

    @contextmanager
    def present(self) -> Iterator[VirtualPlc]:
        """The PLC, up to date and ours alone. Requests wait meanwhile, so be brief."""
        with self._lock:
            self._plc.advance(self.now_s())
            yield self._plc

    def read(self, offset: int, count: int) -> list[int]:
        with self.present() as plc:
            return plc.read(offset, count)

    def write(self, offset: int, values: Sequence[int]) -> None:
        with self.present() as plc:
            plc.write(offset, values)

    def reading(self, slot: int) -> Reading:
        with self.present() as plc:
            return plc.reading(slot)

    def set_grades(self, slot: int, *, feed: float | None, tailings: float | None) -> None:
        with self.present() as plc:
            plc.set_grades(slot, feed=feed, tailings=tailings)

    def restart(self) -> None:
        with self.present() as plc:
            plc.restart()
