"""The value block of docs/plc.md: classes and grades for the plant's own logic."""

from dataclasses import dataclass

VALUE_BLOCK = range(128, 144)
ASSAY_BLOCK = range(144, 160)
VALUE_SLOTS = range(1, 5)

VALUE_MAX_AGE_S = 60
FROZEN_MS = 3000

_NO_VALUE = 0xFFFF
_SLOT_SIZE = 4


@dataclass(frozen=True)
class Reading:
    """A value slot as the last scan saw it."""

    value: int
    serial: int
    age_s: float | None  # None: there is no value
    fresh: bool


class Values:
    """The program's step for the registers that the server writes, from a start."""

    def __init__(self) -> None:
        self.registers = [0, 0, 0, _NO_VALUE] * len(VALUE_SLOTS)
        self._seen = self.registers.copy()
        self._changed_at_ms: dict[int, int] = {}
        self._clock_ms = 0
        self._alive = False

    def scan(self, clock_ms: int, alive: bool) -> None:
        self._clock_ms, self._alive = clock_ms, alive
        if self.registers == self._seen:
            return
        for slot in VALUE_SLOTS:
            if self.registers[slot_span(slot)][2:] != self._seen[slot_span(slot)][2:]:
                self._changed_at_ms[slot] = clock_ms
        self._seen = self.registers.copy()

    def reading(self, slot: int) -> Reading:
        high, low, serial, age = self._seen[slot_span(slot)]
        value = high << 16 | low
        if age == _NO_VALUE:
            return Reading(value, serial, None, fresh=False)
        written = self._clock_ms - self._changed_at_ms[slot] <= FROZEN_MS
        fresh = self._alive and written and age <= 10 * VALUE_MAX_AGE_S
        return Reading(value, serial, age / 10, fresh)


def slot_span(slot: int) -> slice:
    """Where a slot's registers lie within either block."""
    if slot not in VALUE_SLOTS:
        raise ValueError(f"Value slots are numbered 1 to {VALUE_SLOTS[-1]}, not {slot}.")
    return slice(_SLOT_SIZE * (slot - 1), _SLOT_SIZE * slot)


def grade_registers(grade: float | None) -> tuple[int, int]:
    """Thousandths, high word first. None is no assay."""
    if grade is None:
        return 0, 0
    if not 0 <= 1000 * grade <= 0xFFFF_FFFF:
        raise ValueError(f"A grade of {grade} does not fit 32 unsigned bits of thousandths.")
    return divmod(round(1000 * grade), 0x10000)
