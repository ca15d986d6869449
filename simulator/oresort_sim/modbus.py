"""The virtual PLC's Modbus slave, on a pseudo-terminal or on TCP, as slow as the real thing."""

from __future__ import annotations

import math
import os
import random
import select
import socket
import struct
import threading
import tty
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal, Self

from oresort_sim.framing import READ_REGISTERS, WRITE_REGISTERS, Ascii, Frame, Framing, Rtu, Tcp
from oresort_sim.live import LivePlc
from oresort_sim.plc import IllegalFunction, IllegalValue, ModbusError

_FRAMINGS: dict[str, Framing] = {"rtu": Rtu(), "ascii": Ascii(), "tcp": Tcp()}
_BITS_PER_CHARACTER = 11
_MOST_READ, _MOST_WRITTEN = 125, 123
_BUSY = 6  # Modbus's exception for a slave that cannot answer just now


@dataclass
class Faults:
    """Each share is of the exchanges. They may be changed while the slave runs."""

    lost_request_share: float = 0.0
    lost_reply_share: float = 0.0  # the request was carried out
    late_share: float = 0.0
    late_s: float = 0.4
    noise_share: float = 0.0  # a bit of the reply flips, or stray bytes come before it
    exception_share: float = 0.0
    echo: bool = False  # as from a two-wire adapter
    chance: random.Random = field(default_factory=lambda: random.Random(0), repr=False)

    def hits(self, share: float) -> bool:
        return self.chance.random() < share

    def garbled(self, reply: bytes) -> bytes:
        if self.hits(0.5):
            return self.chance.randbytes(self.chance.randint(1, 12)) + reply
        at = self.chance.randrange(len(reply))
        return reply[:at] + bytes([reply[at] ^ 1 << self.chance.randrange(8)]) + reply[at + 1 :]


def wire_s(characters: int, baud: int) -> float:
    return characters * _BITS_PER_CHARACTER / baud


def gap_s(baud: int) -> float:
    """t3.5, the silence that ends an RTU frame."""
    return 0.00175 if baud > 19200 else 3.5 * wire_s(1, baud)


def answer(plc: LivePlc, pdu: bytes, base_address: int = 0) -> bytes:
    """Carry out one request, and give the reply or the exception."""
    function = pdu[0]
    try:
        if function not in (READ_REGISTERS, WRITE_REGISTERS):
            raise IllegalFunction
        if len(pdu) < 5:
            raise IllegalValue
        address, count = struct.unpack_from(">HH", pdu, 1)
        if function == READ_REGISTERS:
            if len(pdu) != 5 or not 1 <= count <= _MOST_READ:
                raise IllegalValue
            values = plc.read(address - base_address, count)
            return struct.pack(f">BB{count}H", function, 2 * count, *values)
        if not (1 <= count <= _MOST_WRITTEN and len(pdu) == 6 + 2 * count and pdu[5] == 2 * count):
            raise IllegalValue
        plc.write(address - base_address, struct.unpack_from(f">{count}H", pdu, 6))
        return pdu[:5]
    except ModbusError as error:
        return bytes([function | 0x80, error.code])


class _Slave:
    """Answers from when it is made until it is closed. `address` is what a master opens."""

    address: str

    def __init__(
        self,
        plc: LivePlc,
        framing: str,
        baud: int,
        round_trip_s: float,
        unit: int,
        base_address: int,
    ) -> None:
        if framing not in _FRAMINGS or baud <= 0:
            raise ValueError(f"No slave speaks {framing!r} at {baud} baud.")
        self.faults = Faults()
        self._plc = plc
        self._framing = _FRAMINGS[framing]
        self._character_s = 0.0 if framing == "tcp" else wire_s(1, baud)
        self._gap_s = gap_s(baud) if framing == "rtu" else 0.0
        self._one_way_s = round_trip_s / 2
        self._unit = unit
        self._base_address = base_address
        self._closing = threading.Event()
        self._threads: list[threading.Thread] = []
        self._resources = ExitStack()
        self._woken, self._waker = map(self._resources.enter_context, socket.socketpair())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closing.set()
        self._waker.close()
        while self._threads:  # the first is the only one that adds others
            self._threads[0].join()
            del self._threads[0]
        self._resources.close()

    def _spawn(self, job: Callable[[], None]) -> None:
        thread = threading.Thread(target=job, name="virtual-plc", daemon=True)
        self._threads = [*(t for t in self._threads if t.is_alive()), thread]
        thread.start()

    def _readable(self, fd: int, timeout_s: float | None = None) -> bool:
        poll = select.poll()
        poll.register(fd, select.POLLIN)
        poll.register(self._woken, select.POLLIN)
        events = poll.poll(None if timeout_s is None else timeout_s * 1000)
        return bool(events) and not self._closing.is_set()

    def _serve(self, fd: int) -> None:
        """Answer on this descriptor until its other end closes."""
        os.set_blocking(fd, False)
        received = bytearray()
        free_at_s = 0.0
        while not self._closing.is_set():
            if not self._readable(fd, self._framing.patience_s if received else None):
                received.clear()
                continue
            try:
                data = os.read(fd, 4096)
            except BlockingIOError:  # a master flushed its output
                continue
            if not data:
                return
            if self.faults.echo:
                os.write(fd, data)
            received += data
            reached_at_s = self._plc.now_s() + self._one_way_s
            while request := self._framing.take(received):
                if request.unit == self._unit and not self.faults.hits(
                    self.faults.lost_request_share
                ):
                    free_at_s = self._exchange(fd, request, max(reached_at_s, free_at_s))

    def _exchange(self, fd: int, request: Frame, begins_at_s: float) -> float:
        """Reply when a real PLC's reply would be in. Gives the time when the line is free again."""
        scan_s, faults = self._plc.rig.scan_s, self.faults
        heard_at_s = begins_at_s + self._sending_s(self._framing.encode(request)) + self._gap_s
        self._sleep_until(math.ceil(heard_at_s / scan_s) * scan_s)
        answered_at_s = self._plc.now_s()
        if faults.hits(faults.exception_share):
            pdu = bytes([request.pdu[0] | 0x80, _BUSY])
        else:
            pdu = answer(self._plc, request.pdu, self._base_address)
        reply = self._framing.encode(replace(request, pdu=pdu))
        sent_at_s = (
            answered_at_s + self._sending_s(reply) + faults.late_s * faults.hits(faults.late_share)
        )
        self._sleep_until(sent_at_s + self._one_way_s)
        with suppress(BlockingIOError):  # a wire does not wait for a master that never reads
            if not faults.hits(faults.lost_reply_share):
                os.write(fd, faults.garbled(reply) if faults.hits(faults.noise_share) else reply)
        return sent_at_s + self._gap_s

    def _sending_s(self, frame: bytes) -> float:
        return len(frame) * self._character_s

    def _sleep_until(self, t_s: float) -> None:
        self._closing.wait(t_s - self._plc.now_s())


class SerialSlave(_Slave):
    """On a pseudo-terminal. Open it 8N1, since those have no parity; the time is that of 8E1."""

    def __init__(
        self,
        plc: LivePlc,
        *,
        baud: int = 115200,
        framing: Literal["rtu", "ascii"] = "rtu",
        round_trip_s: float = 0.0,
        unit: int = 1,
        base_address: int = 0,
    ) -> None:
        super().__init__(plc, framing, baud, round_trip_s, unit, base_address)
        # Holding the master's end open too lets masters come and go without a hang-up.
        ours, theirs = os.openpty()
        self._resources.callback(os.close, ours)
        self._resources.callback(os.close, theirs)
        tty.setraw(theirs)
        self.address = os.ttyname(theirs)
        self._spawn(lambda: self._serve(ours))


class TcpSlave(_Slave):
    """On loopback: Modbus TCP, or with `framing="rtu"` a gateway to a serial line at `baud`."""

    def __init__(
        self,
        plc: LivePlc,
        *,
        baud: int = 115200,
        framing: Literal["tcp", "rtu"] = "tcp",
        round_trip_s: float = 0.0,
        unit: int = 1,
        base_address: int = 0,
    ) -> None:
        super().__init__(plc, framing, baud, round_trip_s, unit, base_address)
        self._listener = self._resources.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.port: int = self._listener.getsockname()[1]
        self.address = f"{'tcp' if framing == 'tcp' else 'socket'}://127.0.0.1:{self.port}"
        self._spawn(self._accept)

    def _accept(self) -> None:
        while self._readable(self._listener.fileno()):
            self._spawn(partial(self._converse, self._listener.accept()[0]))

    def _converse(self, connection: socket.socket) -> None:
        with connection, suppress(ConnectionError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._serve(connection.fileno())
