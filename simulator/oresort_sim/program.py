"""The PLC program of docs/plc.md, step for step. It knows counts and milliseconds, not belts."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from enum import Enum, IntEnum

from oresort_sim.values import Values

MAP = 0x4F01
STATUS_BLOCK = range(0, 23)
COMMAND_BLOCK = range(32, 103)

LINK_MS = 1500
STILL_MS = 200
MAX_AGE_MS = 30_000
MAX_ON_MS = 2000
DUTY_PERCENT = 50
BURST_MS = 5000
TEST_MS = 100

_SLOT_COUNT = 64
_MAX_SHOTS = 16
_MAX_LENGTH = 32767
_HEADER_SIZE = 7
_SHOT_SIZE = 4
_OPEN, _ARMED, _HEALTHY = 1, 2, 4
_NO_SENSOR = 0xFFFF


class Key(Enum):
    RUN = "run"
    TEST = "test"
    OFF = "off"


class SlotState(IntEnum):
    DROPPED = 0
    WAITING = 1
    FIRED = 2
    LATE = 3


@dataclass(slots=True, eq=False)
class Shot:
    slot: int
    lanes: range
    start: int
    length: int
    state: SlotState = SlotState.WAITING
    age_ms: int = 0
    opened: bool = False


def since(a: int, b: int) -> int:
    """`a - b` on a 16-bit circle, from -32768 to 32767."""
    return ((a - b + 0x8000) & 0xFFFF) - 0x8000


class _Limits:
    """The on-time and duty limits. Only lanes in recent use are kept, so idle scans are cheap."""

    def __init__(self) -> None:
        self.open_lanes: set[int] = set()
        self.holding = False
        self._wanted_since_ms: dict[int, int] = {}
        self._loads: dict[int, int] = {}
        self._resting: set[int] = set()

    def apply(self, wanted: set[int], clock_ms: int, elapsed_ms: int) -> None:
        if not (wanted or self._wanted_since_ms or self._loads):
            return
        self._update_loads(elapsed_ms)
        if wanted != self._wanted_since_ms.keys():
            self._wanted_since_ms = {n: self._wanted_since_ms.get(n, clock_ms) for n in wanted}
        held = self._resting.union(
            [n for n, at_ms in self._wanted_since_ms.items() if clock_ms - at_ms >= MAX_ON_MS]
        )
        self.open_lanes = wanted - held
        self.holding = bool(held)

    def _update_loads(self, elapsed_ms: int) -> None:
        loads = self._loads
        for lane in self.open_lanes:
            loads[lane] = loads.get(lane, 0) + (100 - DUTY_PERCENT) * elapsed_ms
            if loads[lane] >= BURST_MS * (100 - DUTY_PERCENT):
                self._resting.add(lane)
        for lane in loads.keys() - self.open_lanes:
            loads[lane] -= DUTY_PERCENT * elapsed_ms
            if loads[lane] <= 0:
                del loads[lane]
                self._resting.discard(lane)


class Program:
    """One run of the program, from a start. The clock and position wrap only in the registers."""

    def __init__(
        self, *, lane_count: int, has_encoder: bool, clock_ms: int, position: int, odometer: int
    ) -> None:
        self.command = [0] * len(COMMAND_BLOCK)
        self.values = Values()
        self.position = position
        self.odometer = odometer
        # What happened to shots, for the caller to read and clear.
        self.just_opened: list[Shot] = []
        self.just_ended: list[Shot] = []

        self._lanes = range(1, lane_count + 1)
        self._has_encoder = has_encoder
        self._clock_ms = clock_ms
        self._key = Key.OFF
        self._air_kpa: int | None = None
        self._forward_at_ms: int | None = None
        self._running = False
        self._beat: int | None = None
        self._session = 0
        self._batch_done = 0
        self._control = 0
        self._link_at_ms: int | None = None
        self._alive = False
        self._slots = [SlotState.DROPPED] * _SLOT_COUNT
        self._waiting: dict[int, Shot] = {}
        self._totals: Counter[SlotState] = Counter()
        self._test_lane = 0
        self._test_until_ms = 0
        self._limits = _Limits()

    @property
    def open_lanes(self) -> set[int]:
        return self._limits.open_lanes

    @property
    def healthy(self) -> bool:
        return self._alive and bool(self._control & _HEALTHY) and self._key is Key.RUN

    def scan(self, clock_ms: int, position: int, key: Key, air_kpa: int | None) -> None:
        elapsed_ms = clock_ms - self._clock_ms
        self._clock_ms, self._key, self._air_kpa = clock_ms, key, air_kpa
        self._follow_belt(position)
        if self.command[0] != self._beat:
            self._handle_command()
        self._check_permission()
        self._drive_valves(self._asking_shots(elapsed_ms), elapsed_ms)
        self.values.scan(clock_ms, self._alive)

    def status(self) -> list[int]:
        """The status block as the last scan left it."""
        flags = (
            self._key is Key.RUN,
            self._key is Key.TEST,
            self._running,
            self._alive,
            not self._has_encoder,
            self._limits.holding,
        )
        values = [MAP, sum(flag << bit for bit, flag in enumerate(flags))]
        values += self._session, self._batch_done
        for wide in self._clock_ms, self.position, self.odometer:
            values += wide >> 16, wide
        values += len(self._lanes), _NO_SENSOR if self._air_kpa is None else self._air_kpa
        values += (self._totals[s] for s in (SlotState.FIRED, SlotState.LATE, SlotState.DROPPED))
        for first in range(0, _SLOT_COUNT, 8):
            values.append(sum(s << 2 * i for i, s in enumerate(self._slots[first : first + 8])))
        return [value & 0xFFFF for value in values]

    def end_all(self) -> None:
        for shot in list(self._waiting.values()):
            self._end(shot)

    def _follow_belt(self, position: int) -> None:
        if position > self.position:
            self.odometer += position - self.position
            self._forward_at_ms = self._clock_ms
        elif position < self.position:
            self._forward_at_ms = None
        self.position = position
        self._running = (
            self._forward_at_ms is not None and self._clock_ms - self._forward_at_ms < STILL_MS
        )

    def _handle_command(self) -> None:
        beat, session, control, batch, test_lane, shot_count, check = self.command[:_HEADER_SIZE]
        size = _HEADER_SIZE + _SHOT_SIZE * shot_count
        if shot_count > _MAX_SHOTS or (sum(self.command[:size]) - check) & 0xFFFF != check:
            return
        self._beat = beat
        if not 0 <= since(self._clock_ms, beat) <= LINK_MS or session == 0:
            return
        if control & _OPEN and session != self._session:
            self.end_all()
            self._session, self._batch_done = session, 0
        if session != self._session:
            return
        self._link_at_ms, self._control = self._clock_ms, control
        if since(batch, self._batch_done) != 1:
            return
        self._batch_done = batch
        for at in range(_HEADER_SIZE, size, _SHOT_SIZE):
            slot, span, start, length = self.command[at : at + _SHOT_SIZE]
            self._take(Shot(slot, range(span >> 8, (span & 0xFF) + 1), start, length))
        if test_lane in self._lanes and self._key is Key.TEST:
            self._test_lane, self._test_until_ms = test_lane, self._clock_ms + TEST_MS

    def _take(self, shot: Shot) -> None:
        if shot.slot in self._waiting:
            self._end(self._waiting[shot.slot])
        if not (
            shot.slot < _SLOT_COUNT
            and 1 <= shot.lanes.start < shot.lanes.stop <= self._lanes.stop
            and 1 <= shot.length <= _MAX_LENGTH
        ):
            self._settle(shot, SlotState.DROPPED)
        elif since(self.position, shot.start) > 0:
            self._settle(shot, SlotState.LATE)
        else:
            self._slots[shot.slot] = SlotState.WAITING
            self._waiting[shot.slot] = shot

    def _end(self, shot: Shot) -> None:
        del self._waiting[shot.slot]
        self._settle(shot, SlotState.FIRED if shot.opened else SlotState.DROPPED)

    def _settle(self, shot: Shot, state: SlotState) -> None:
        shot.state = state
        if shot.slot < _SLOT_COUNT:
            self._slots[shot.slot] = state
        self._totals[state] += 1
        self.just_ended.append(shot)

    def _check_permission(self) -> None:
        self._alive = self._link_at_ms is not None and self._clock_ms - self._link_at_ms <= LINK_MS
        if not (self._alive and self._control & _ARMED and self._key is Key.RUN):
            self.end_all()
        if self._test_lane and not (
            self._alive and self._key is Key.TEST and self._clock_ms < self._test_until_ms
        ):
            self._test_lane = 0

    def _asking_shots(self, elapsed_ms: int) -> list[Shot]:
        asking = []
        for shot in list(self._waiting.values()):
            past_start = since(self.position, shot.start)
            if self._running:
                shot.age_ms += elapsed_ms
            if past_start >= shot.length or shot.age_ms > MAX_AGE_MS:
                self._end(shot)
            elif past_start >= 0 and self._running:
                asking.append(shot)
        return asking

    def _drive_valves(self, asking: list[Shot], elapsed_ms: int) -> None:
        wanted = {self._test_lane} if self._test_lane else set()
        for shot in asking:
            wanted.update(shot.lanes)
        self._limits.apply(wanted, self._clock_ms, elapsed_ms)
        for shot in asking:
            if not shot.opened and not self.open_lanes.isdisjoint(shot.lanes):
                shot.opened = True
                self.just_opened.append(shot)
