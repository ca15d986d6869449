"""The virtual PLC: the program wired to an encoder and valves, with no clock or I/O of its own."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from oresort_sim.motion import Motion
from oresort_sim.program import COMMAND_BLOCK, STATUS_BLOCK, Key, Program, Shot, SlotState, since
from oresort_sim.values import ASSAY_BLOCK, VALUE_BLOCK, Reading, grade_registers, slot_span
from oresort_sim.valves import Blast, Valves

__all__ = [
    "Blast",
    "Firing",
    "IllegalAddress",
    "IllegalFunction",
    "IllegalValue",
    "Key",
    "ModbusError",
    "Reading",
    "Rig",
    "ShotRecord",
    "SlotState",
    "VirtualPlc",
]

# So that 0.1 s counts as 50 whole scans of 2 ms, whatever the floats make of it.
_ROUNDING = 1e-6


class ModbusError(Exception):
    """A request that the slave answers with an exception code."""

    code: int


class IllegalFunction(ModbusError):
    code = 1


class IllegalAddress(ModbusError):
    code = 2


class IllegalValue(ModbusError):
    code = 3


@dataclass(frozen=True)
class Rig:
    """The sorter's hardware. The defaults are the reference line's."""

    lane_count: int = 40
    lane_pitch_mm: float = 25.0
    counts_per_mm: float = 1.0
    camera_to_valves_mm: float = 1500.0
    open_lag_s: float = 0.008
    close_lag_s: float = 0.006
    recovery_s: float = 0.005
    scan_s: float = 0.002
    has_encoder: bool = True
    has_values: bool = True  # False: a program without the value block
    start_count: int = 0
    start_clock_ms: int = 0

    def __post_init__(self) -> None:
        if not 1 <= self.lane_count <= 255:
            raise ValueError(f"A rig has 1 to 255 lanes, not {self.lane_count}.")
        if min(self.lane_pitch_mm, self.counts_per_mm, self.scan_s) <= 0:
            raise ValueError("A rig's lane_pitch_mm, counts_per_mm and scan_s must be above 0.")


@dataclass(frozen=True)
class Firing:
    """Where a fired shot lay, in the belt's travel and with the valves' true lags."""

    planned_from_mm: float  # START
    planned_to_mm: float  # START + LENGTH
    asked_from_mm: float  # the scan in which it first opened a valve
    asked_to_mm: float  # the scan in which it ended


@dataclass(frozen=True)
class ShotRecord:
    """A shot that the PLC took and is done with."""

    first_lane: int
    last_lane: int
    start: int
    length: int
    outcome: SlotState
    firing: Firing | None


class VirtualPlc:
    """Scans at 0, `scan_s`, `2 * scan_s`, ... of plant time. A write is seen by the next scan."""

    def __init__(self, rig: Rig, motion: Motion) -> None:
        self.rig = rig
        self.motion = motion  # may be replaced by one that has the same past
        self.key = Key.RUN
        self.air_kpa: int | None = 600  # None: no sensor
        self.t_s = 0.0  # of the last scan
        self._scans = 0
        self._clock_ms = 0
        self._counts = 0
        self._totals: Counter[SlotState] = Counter()
        self._firing: dict[Shot, tuple[Firing, float]] = {}
        self._shots: list[ShotRecord] = []
        self._assays = [0] * len(ASSAY_BLOCK)
        self._valves = Valves(
            lambda t_s: self.motion.travel_mm(t_s),
            open_lag_s=rig.open_lag_s,
            close_lag_s=rig.close_lag_s,
            recovery_s=rig.recovery_s,
        )
        self._boot(odometer=0)

    @property
    def travel_mm(self) -> float:
        return self.motion.travel_mm(self.t_s)

    @property
    def open_lanes(self) -> frozenset[int]:
        """The outputs that are on, numbered from 1."""
        return frozenset(self._program.open_lanes)

    @property
    def healthy(self) -> bool:
        return self._program.healthy

    # Unlike their registers, these four neither wrap nor start again at a restart.
    @property
    def fired_count(self) -> int:
        return self._totals[SlotState.FIRED]

    @property
    def late_count(self) -> int:
        return self._totals[SlotState.LATE]

    @property
    def dropped_count(self) -> int:
        return self._totals[SlotState.DROPPED]

    @property
    def odometer(self) -> int:
        return self._program.odometer

    @odometer.setter
    def odometer(self, counts: int) -> None:
        self._program.odometer = counts

    def advance(self, t_s: float) -> None:
        """Run every scan that is due up to `t_s`."""
        rig = self.rig
        while self._scans + 1 <= t_s / rig.scan_s + _ROUNDING:
            self._scans += 1
            self.t_s = self._scans * rig.scan_s
            clock_ms = int(self.t_s * 1000 + _ROUNDING)
            if rig.has_encoder:
                self._counts = math.floor(self.travel_mm * rig.counts_per_mm + _ROUNDING)
            elif self.motion.speed_mm_s(self.t_s - rig.scan_s / 2) > 0:
                self._counts += clock_ms - self._clock_ms
            self._clock_ms = clock_ms
            self._scan()

    def read(self, offset: int, count: int) -> list[int]:
        if offset in STATUS_BLOCK:
            return self._program.status()[_within(STATUS_BLOCK, offset, count)]
        if offset in ASSAY_BLOCK and self.rig.has_values:
            return self._assays[_within(ASSAY_BLOCK, offset, count)]
        block, registers = self._writable(offset)
        return registers[_within(block, offset, count)]

    def write(self, offset: int, values: Sequence[int]) -> None:
        if not all(0 <= value <= 0xFFFF for value in values):
            raise IllegalValue(f"A register holds 0 to 65535, which {list(values)} exceeds.")
        block, registers = self._writable(offset)
        registers[_within(block, offset, len(values))] = values

    def reading(self, slot: int) -> Reading:
        """What the plant's own logic sees in this value slot."""
        return self._program.values.reading(slot)

    def set_grades(self, slot: int, *, feed: float | None, tailings: float | None) -> None:
        """Act as the slot's on-stream analyser, in the grade's own unit. None is no assay."""
        self._assays[slot_span(slot)] = *grade_registers(feed), *grade_registers(tailings)

    def restart(self) -> None:
        """Cycle the power: the clock, position and totals start again. The odometer is kept."""
        self._program.end_all()
        self._record_shots()
        self._boot(self.odometer)

    def preset_encoder(self, count: int) -> None:
        """As a counter module does on its own, without the program's restart that is asked for."""
        self._count_shift = count - self._counts

    def take_shots(self) -> list[ShotRecord]:
        """The shots that ended since the last call."""
        shots, self._shots = self._shots, []
        return shots

    def take_blasts(self) -> list[Blast]:
        """The air of the valves that closed since the last call."""
        return self._valves.take_finished()

    def unfinished_blasts(self) -> list[Blast]:
        return self._valves.unfinished(self.t_s)

    def _writable(self, offset: int) -> tuple[range, list[int]]:
        if offset in VALUE_BLOCK and self.rig.has_values:
            return VALUE_BLOCK, self._program.values.registers
        return COMMAND_BLOCK, self._program.command

    def _boot(self, odometer: int) -> None:
        rig = self.rig
        self._clock_shift_ms = rig.start_clock_ms - self._clock_ms
        self._count_shift = rig.start_count - self._counts
        self._program = Program(
            lane_count=rig.lane_count,
            has_encoder=rig.has_encoder,
            clock_ms=rig.start_clock_ms,
            position=rig.start_count,
            odometer=odometer,
        )
        self._scan()

    def _scan(self) -> None:
        program = self._program
        program.scan(
            self._clock_ms + self._clock_shift_ms,
            self._counts + self._count_shift,
            self.key,
            self.air_kpa,
        )
        if program.open_lanes != self._valves.switched_on:
            self._valves.switch(program.open_lanes, self.t_s)
        if program.just_opened or program.just_ended:
            self._record_shots()

    def _record_shots(self) -> None:
        program, rig = self._program, self.rig
        for shot in program.just_opened:
            speed_mm_s = self.motion.speed_mm_s(self.t_s)
            planned_mm = self._travel_at_mm(shot, 0) + speed_mm_s * rig.open_lag_s
            asked_mm = self.motion.travel_mm(self.t_s + rig.open_lag_s)
            self._firing[shot] = Firing(planned_mm, planned_mm, asked_mm, asked_mm), speed_mm_s
        for shot in program.just_ended:
            firing = None
            if shot.opened:
                begun, speed_mm_s = self._firing.pop(shot)
                planned_mm = self._travel_at_mm(shot, shot.length) + speed_mm_s * rig.close_lag_s
                asked_mm = self.motion.travel_mm(self.t_s + rig.close_lag_s)
                firing = replace(begun, planned_to_mm=planned_mm, asked_to_mm=asked_mm)
            lanes = shot.lanes.start, shot.lanes.stop - 1
            self._shots.append(ShotRecord(*lanes, shot.start, shot.length, shot.state, firing))
            self._totals[shot.state] += 1
        program.just_opened.clear()
        program.just_ended.clear()

    def _travel_at_mm(self, shot: Shot, counts_in: int) -> float:
        """The travel at which POSITION is `counts_in` past this shot's START."""
        ahead = counts_in - since(self._program.position, shot.start)
        if self.rig.has_encoder:
            return (self._counts + ahead) / self.rig.counts_per_mm
        return self.travel_mm + self.motion.speed_mm_s(self.t_s) * ahead / 1000


def _within(block: range, offset: int, count: int) -> slice:
    if count < 1 or offset not in block or offset + count > block.stop:
        raise IllegalAddress(
            f"{count} registers at {offset} do not lie within {block.start} to {block.stop - 1}."
        )
    return slice(offset - block.start, offset - block.start + count)
