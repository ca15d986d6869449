"""The slave on real descriptors. Times are checked only from below, which load cannot upset."""

import os
import re
import select
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

from oresort_sim.framing import Ascii, Frame, Rtu, Tcp
from oresort_sim.live import LivePlc
from oresort_sim.modbus import SerialSlave, TcpSlave, answer
from oresort_sim.motion import Motion
from oresort_sim.plc import Key, Rig, VirtualPlc

READ_MAP, MAP_REPLY = bytes.fromhex("03 0000 0001"), bytes.fromhex("03 02 4F01")
LINKS = [
    (SerialSlave, "rtu", Rtu()),
    (SerialSlave, "ascii", Ascii()),
    (TcpSlave, "rtu", Rtu()),
    (TcpSlave, "tcp", Tcp()),
]


@pytest.fixture
def plc():
    return LivePlc(VirtualPlc(Rig(), Motion.steady(1000)))


@contextmanager
def opened(slave):
    if isinstance(slave, TcpSlave):
        fd = socket.create_connection(("127.0.0.1", slave.port)).detach()
    else:
        fd = os.open(slave.address, os.O_RDWR | os.O_NOCTTY)
    try:
        yield fd
    finally:
        os.close(fd)


def receive(fd, size):
    data = b""
    while len(data) < size:
        assert select.select([fd], [], [], 30)[0], "no reply"
        data += os.read(fd, size - len(data))
    return data


def check_exchange(fd, framing, request, reply, unit=1):
    os.write(fd, framing.encode(Frame(unit, request, transaction=513)))
    expected = framing.encode(Frame(unit, reply, transaction=513))
    assert receive(fd, len(expected)) == expected


@pytest.mark.parametrize(
    ("request_hex", "reply_hex"),
    [
        ("10 0020 0002 04 0001 FFFE", "10 0020 0002"),
        ("06 0020 0001", "86 01"),
        ("03 0016 0002", "83 02"),
        ("10 0000 0001 02 0001", "90 02"),
        ("03 0000 0000", "83 03"),
        ("03 0000 007E", "83 03"),
        ("03 0000", "83 03"),
        ("03 0000 0001 00", "83 03"),
        ("10 0020 0002 02 0001", "90 03"),
        ("10 0020 0001 04 0001", "90 03"),
        ("10 0020 0000 00", "90 03"),
    ],
)
def test_replies_and_exceptions(plc, request_hex, reply_hex):
    assert answer(plc, bytes.fromhex(request_hex)) == bytes.fromhex(reply_hex)


@pytest.mark.parametrize(("slave_class", "name", "framing"), LINKS)
def test_a_master_may_come_and_go(plc, slave_class, name, framing):
    with slave_class(plc, framing=name) as slave:
        for _ in range(2):
            with opened(slave) as fd:
                check_exchange(fd, framing, READ_MAP, MAP_REPLY)
                check_exchange(fd, framing, bytes.fromhex("04 0000 0001"), b"\x84\x01")


def test_unit_and_base_address(plc):
    with SerialSlave(plc, unit=9, base_address=0x1000) as slave, opened(slave) as fd:
        os.write(fd, Rtu().encode(Frame(1, READ_MAP)))  # for another slave
        check_exchange(fd, Rtu(), bytes.fromhex("03 1000 0001"), MAP_REPLY, unit=9)
        check_exchange(fd, Rtu(), READ_MAP, b"\x83\x02", unit=9)


def test_silence_clears_half_a_frame(plc):
    with SerialSlave(plc) as slave, opened(slave) as fd:
        os.write(fd, bytes.fromhex("01 10 0020 0064 C8"))
        for _ in range(100):  # as a master would: time out, and ask again
            time.sleep(0.1)
            os.write(fd, Rtu().encode(Frame(1, READ_MAP)))
            if select.select([fd], [], [], 0.2)[0]:
                break
        assert receive(fd, 7) == Rtu().encode(Frame(1, MAP_REPLY))


@pytest.mark.parametrize(
    ("slave_class", "options", "framing", "there_ms", "back_ms"),
    [
        # At 2400 baud a character takes 4.583 ms. A read is 8 there and 9 back, plus t3.5.
        (SerialSlave, {"baud": 2400}, Rtu(), 52.7, 41.2),
        (TcpSlave, {"baud": 2400, "framing": "rtu", "round_trip_s": 0.1}, Rtu(), 102.7, 91.2),
        (TcpSlave, {"round_trip_s": 0.1}, Tcp(), 50, 50),
    ],
)
def test_each_way_takes_its_time(plc, slave_class, options, framing, there_ms, back_ms):
    with slave_class(plc, **options) as slave, opened(slave) as fd:
        asked_ms = plc.now_s() * 1000
        os.write(fd, framing.encode(Frame(1, bytes.fromhex("03 0004 0002"))))
        reply = receive(fd, len(framing.encode(Frame(1, bytes(6)))))
        answered_ms = plc.now_s() * 1000
    clock_ms = int.from_bytes(reply[3:7] if isinstance(framing, Rtu) else reply[-4:])
    assert asked_ms + there_ms <= clock_ms <= answered_ms - back_ms


def test_a_live_plc_catches_up_before_anything_is_read_or_set(plc):
    time.sleep(0.02)
    plc.key = Key.OFF
    assert plc.odometer >= 18
    time.sleep(0.005)
    assert plc.read(1, 1)[0] & 1 == 0


def test_an_unknown_framing_is_refused(plc):
    with pytest.raises(ValueError, match="'ppi'"):
        SerialSlave(plc, framing="ppi")


@pytest.mark.parametrize("slave_class", [SerialSlave, TcpSlave])
def test_mbpoll_reads_writes_and_is_refused(program, plc, slave_class):
    mbpoll = program("mbpoll")
    with slave_class(plc) as slave:
        if slave_class is SerialSlave:
            link = ["-m", "rtu", "-b", "115200", "-P", "none", slave.address]
        else:
            link = ["-m", "tcp", "-p", str(slave.port), "127.0.0.1"]

        def run(*options, values=()):
            command = [mbpoll, "-1", "-0", "-o", "10", *options, *link, *values]
            return subprocess.run(command, capture_output=True, text=True, check=False)

        status = dict(re.findall(r"\[(\d+)\]:\s+(\d+)", run("-r", "0", "-c", "23").stdout))
        assert (len(status), status["0"], status["10"]) == (23, str(0x4F01), "40")
        assert run("-r", "32", values=[str(n) for n in range(71)]).returncode == 0
        assert plc.read(32, 71) == list(range(71))
        assert "Illegal data address" in run("-r", "22", "-c", "2").stderr
        assert "Illegal function" in run("-r", "32", values=["1"]).stderr
