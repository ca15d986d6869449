"""Register map 1: registers in, values out, and back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from typing import Literal, Protocol

from oresort.config import Line
from oresort.line.shots import Shot
from oresort.wording import say

MAP = 0x4F01
STATUS_OFFSET = 0
STATUS_SIZE = 23
COMMAND_OFFSET = 32
HEADER_SIZE = 7
SHOT_SIZE = 4
SLOT_COUNT = 64
WORD = 0xFFFF


class LinkError(Exception):
    """The PLC did not answer as it should. The text gives cause and remedy."""


class Link(Protocol):
    sent_s: float  # the last exchange, on the server's monotonic clock
    answered_s: float

    def read(self, offset: int, count: int) -> list[int]: ...

    def write(self, offset: int, words: Sequence[int]) -> None: ...


class Flag(IntFlag):
    KEY_RUN = 1
    KEY_TEST = 2
    BELT_RUNNING = 4
    LINK_ALIVE = 8
    TICK_COUNTER = 16
    VALVE_LIMITED = 32


class Slot(IntEnum):
    DROPPED = 0
    WAITING = 1
    FIRED = 2
    LATE = 3


@dataclass(frozen=True, kw_only=True)
class Status:
    flags: Flag
    session: int
    batch_done: int
    clock_ms: int
    position_count: int
    odometer_count: int
    lane_count: int
    air_kpa: int | None
    slot_bits: int

    @classmethod
    def decode(cls, words: Sequence[int]) -> "Status":
        if words[0] != MAP:
            raise LinkError(
                say(
                    "the first register holds {found}, not {wanted}: check base_address, "
                    "and that the PLC runs a program for register map 1",
                    found=f"{words[0]:#06x}",
                    wanted=f"{MAP:#06x}",
                )
            )
        return cls(
            flags=Flag(words[1]),
            session=words[2],
            batch_done=words[3],
            clock_ms=words[4] << 16 | words[5],
            position_count=words[6] << 16 | words[7],
            odometer_count=words[8] << 16 | words[9],
            lane_count=words[10],
            air_kpa=None if words[11] == WORD else words[11],
            slot_bits=sum(word << 16 * index for index, word in enumerate(words[15:])),
        )

    @property
    def key(self) -> Literal["run", "test", "off"]:
        return (
            "run"
            if Flag.KEY_RUN in self.flags
            else "test"
            if Flag.KEY_TEST in self.flags
            else "off"
        )

    def slot(self, number: int) -> Slot:
        return Slot(self.slot_bits >> 2 * number & 3)

    def mismatch(self, line: Line) -> str | None:
        """How the PLC's machine differs from the one in the config."""
        if self.lane_count != line.actuators.count:
            return say(
                "the PLC has {theirs} lanes and the config {ours}: correct actuators.count",
                theirs=self.lane_count,
                ours=line.actuators.count,
            )
        if (Flag.TICK_COUNTER in self.flags) == line.belt.encoder:
            return say("the PLC and the config disagree on having an encoder: correct belt.encoder")
        return None


@dataclass(frozen=True, kw_only=True)
class Batch:
    number: int
    shots: Mapping[int, Shot] = field(default_factory=dict)  # by slot
    test_lane: int = 0


@dataclass(frozen=True, kw_only=True)
class Command:
    clock_ms: int
    session: int
    opening: bool
    armed: bool
    healthy: bool
    batch: Batch

    def encode(self) -> list[int]:
        control = self.opening | self.armed << 1 | self.healthy << 2
        batch = self.batch
        header = [self.clock_ms, self.session, control, batch.number, batch.test_lane]
        header.append(len(batch.shots))
        body = [
            word
            for slot, shot in batch.shots.items()
            for word in (
                slot,
                shot.first_lane << 8 | shot.last_lane,
                shot.open_count,
                shot.close_count - shot.open_count,
            )
        ]
        return [word & WORD for word in (*header, sum(header) + sum(body), *body)]
