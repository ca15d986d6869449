"""The value block: classes and grades go to the PLC, and its feed and tailings grades come back."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass

from oresort.plc.registers import WORD, Link, LinkError
from oresort.settings import SLOT_COUNT, PlcSlot
from oresort_models.results import ClassifyResult, GradeResult, Grades, Result, SceneResult

VALUES_OFFSET, GRADES_OFFSET = 128, 144
EVERY_S = 0.5
RETRY_S = 5.0  # a PLC without the block may cost a time-out each time it is asked
MOST_GRADES_AGE_S = 3.0
_SLOT_SIZE = 4
_NO_VALUE = WORD


def value_of(result: Result, slot: PlcSlot) -> int | None:
    """None if the result is not to be acted on. The one before it then grows old."""
    label = None
    if isinstance(result, GradeResult):
        return min(round(1000 * result.grade), 2**32 - 1) if result.familiar else None
    if isinstance(result, ClassifyResult):
        label = result.label
    elif isinstance(result, SceneResult) and slot.share_of:
        return round(1000 * result.shares.get(slot.share_of, 0))
    elif isinstance(result, SceneResult) and result.objects:
        label = max(result.objects, key=lambda each: each.area_px).label
    return slot.classes.index(label) + 1 if label in slot.classes else 0


@dataclass(frozen=True)
class _Value:
    number: int
    captured_s: float


class Values:
    """`exchange` runs in the link's thread, and the other methods in any."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._owners: Mapping[int, object] = {}
        self._values: dict[int, _Value] = {}
        self._serials = [0] * SLOT_COUNT
        self._grades: tuple[float, list[int]] | None = None
        self._write_s = self._read_s = self._retry_s = 0.0
        self.problem: str | None = None

    def configure(self, owners: Mapping[int, object]) -> None:
        """A slot that now means something else must not keep its value."""
        with self._lock:
            for slot in [slot for slot in self._values if owners.get(slot) != self._owners[slot]]:
                del self._values[slot]
            self._owners, self.problem = owners, None

    def put(self, slot: int, number: int, captured_s: float) -> None:
        with self._lock:
            older = self._values.get(slot)
            if slot in self._owners and not (older and older.captured_s > captured_s):
                self._values[slot] = _Value(number, captured_s)
                self._serials[slot - 1] += 1
                self._write_s = 0

    def grades(self, slot: int, now_s: float) -> Grades | None:
        read_s, words = self._grades or (0, [])
        own = words[_SLOT_SIZE * (slot - 1) :][:_SLOT_SIZE]
        if not own or now_s - read_s > MOST_GRADES_AGE_S:
            return None
        grades = Grades((own[0] << 16 | own[1]) / 1000, (own[2] << 16 | own[3]) / 1000)
        return grades if all(grades) else None

    def exchange(self, link: Link) -> None:
        """At most one request, so that the next shot is hardly held up."""
        now_s = link.answered_s
        if not self._owners or now_s < self._retry_s:
            return
        try:
            if now_s >= self._read_s:
                words = link.read(GRADES_OFFSET, _SLOT_SIZE * SLOT_COUNT)
                self._grades, self._read_s = (now_s, words), now_s + EVERY_S
            elif now_s >= self._write_s:
                link.write(VALUES_OFFSET, self._take_words(now_s))
                self.problem = None
        except LinkError as error:
            self.problem, self._retry_s = str(error), link.answered_s + RETRY_S

    def _take_words(self, now_s: float) -> list[int]:
        words = []
        with self._lock:
            self._write_s = now_s + EVERY_S
            for slot, serial in enumerate(self._serials, start=1):
                number, age = 0, _NO_VALUE
                if value := self._values.get(slot):
                    number, age = value.number, round(10 * max(now_s - value.captured_s, 0))
                words += [number >> 16, number & WORD, serial & WORD, min(age, _NO_VALUE)]
        return words
