"""Modbus framings for a slave: bytes in, requests out. No I/O."""

from __future__ import annotations

import re
import struct
from dataclasses import dataclass
from typing import Protocol

READ_REGISTERS = 3
WRITE_REGISTERS = 16

_LONGEST_RTU = 256
_LONGEST_ASCII = 513
_ASCII_FRAME = re.compile(rb":((?:[0-9A-F]{2}){3,})\r\n\Z")


@dataclass(frozen=True)
class Frame:
    unit: int
    pdu: bytes  # the function code and its data
    transaction: int = 0  # Modbus TCP only


class Framing(Protocol):
    patience_s: float | None  # the silence that voids half a frame

    def encode(self, frame: Frame) -> bytes: ...

    def take(self, received: bytearray) -> Frame | None:
        """Remove and return the first whole request. Damaged ones are removed unanswered."""


def crc16(data: bytes | bytearray) -> int:
    crc = 0xFFFF
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ 0xA001 if crc & 1 else crc >> 1
    return crc


class Rtu:
    # On a wire this is t3.5. A busy machine can part a sender's bytes by far more.
    patience_s: float | None = 0.05

    def encode(self, frame: Frame) -> bytes:
        body = bytes([frame.unit]) + frame.pdu
        return body + crc16(body).to_bytes(2, "little")

    def take(self, received: bytearray) -> Frame | None:
        if len(received) < 4:
            return None
        if received[1] == READ_REGISTERS:
            size = 8
        elif received[1] == WRITE_REGISTERS:
            size = 9 + (received[6] if len(received) > 6 else 0)
        elif len(received) > _LONGEST_RTU or crc16(received) == 0:
            size = len(received)  # a function of unknown length ends where its CRC fits
        else:
            return None
        if len(received) < size:
            return None
        data = bytes(received[:size])
        if crc16(data):
            received.clear()  # nothing says where the next frame begins
            return None
        del received[:size]
        return Frame(data[0], data[1:-2])


class Ascii:
    patience_s: float | None = 1.0

    def encode(self, frame: Frame) -> bytes:
        body = bytes([frame.unit]) + frame.pdu
        return b":%s%02X\r\n" % (body.hex().upper().encode(), -sum(body) & 0xFF)

    def take(self, received: bytearray) -> Frame | None:
        while end := received.find(b"\n") + 1:
            match = _ASCII_FRAME.search(bytes(received[:end]))
            del received[:end]
            if match and sum(data := bytes.fromhex(match[1].decode())) & 0xFF == 0:
                return Frame(data[0], data[1:-1])
        del received[:-_LONGEST_ASCII]
        return None


class Tcp:
    patience_s: float | None = None

    def encode(self, frame: Frame) -> bytes:
        return (
            struct.pack(">HHHB", frame.transaction, 0, len(frame.pdu) + 1, frame.unit) + frame.pdu
        )

    def take(self, received: bytearray) -> Frame | None:
        if len(received) < 7:
            return None
        transaction, protocol, length, unit = struct.unpack_from(">HHHB", received)
        if protocol != 0 or not 2 <= length <= 254:
            received.clear()
            return None
        if len(received) < 6 + length:
            return None
        pdu = bytes(received[7 : 6 + length])
        del received[: 6 + length]
        return Frame(unit, pdu, transaction)
