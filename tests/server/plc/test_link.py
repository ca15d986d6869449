import os
import subprocess
import sys
import threading
import tty
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from pymodbus.framer import FramerRTU

from oresort.config import Plc
from oresort.plc import link as link_module
from oresort.plc.link import ModbusLink
from oresort.plc.registers import STATUS_SIZE, LinkError, Status
from oresort_sim.plant import Plant
from tests.server.service.support import eventually


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(link_module, "GRACE_S", 1.0)  # a busy machine must not look like silence


def link_to(port, **options):
    return closing(ModbusLink(Plc(port=str(port), parity="none", stop_bits=2, **options)))


def frame(text):
    body = bytes.fromhex(text)
    return body + FramerRTU.compute_CRC(body).to_bytes(2, "big")


@contextmanager
def scripted(*replies):
    """A device that gives each request the next reply. Yields its port and what it was sent."""
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    requests = []

    def answer():
        for reply in replies:
            requests.append(os.read(ours, 256))
            os.write(ours, reply(requests[-1]) if callable(reply) else reply)

    thread = threading.Thread(target=answer, daemon=True)
    thread.start()
    try:
        yield os.ttyname(theirs), requests
    finally:
        thread.join(5)
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize("kind", ["rtu", "ascii", "tcp", "rtu-over-tcp"])
def test_every_transport_reaches_the_virtual_plc(kind):
    framing = "ascii" if kind == "ascii" else "rtu"
    with Plant(0, link=kind) as plant, link_to(plant.address, framing=framing) as link:
        assert Status.decode(link.read(0, STATUS_SIZE)).lane_count == 40
        link.write(32, range(1000, 1071))
        assert link.read(32, 71) == list(range(1000, 1071))
        with pytest.raises(LinkError, match="exception 2"):
            link.read(500, 1)


def test_libmodbus_takes_our_writes_and_answers_our_reads(program, tmp_path):
    program("mbpoll")  # it brings libmodbus with it
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    cable = subprocess.Popen(
        [program("socat"), *(f"pty,rawer,link={end}" for end in (ours, theirs))]
    )
    try:
        eventually(lambda: ours.exists() and theirs.exists())
        command = [sys.executable, Path(__file__).with_name("libmodbus_slave.py"), theirs]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as slave:
            try:
                assert slave.stdout.readline() == b"ready\n"
                with link_to(ours, unit=3, base_address=50) as link:
                    words = [(n * 997) % 65536 for n in range(71)]
                    link.write(32, words)
                    assert link.read(32, 71) == words
                    with pytest.raises(LinkError, match="exception 2"):
                        link.read(140, STATUS_SIZE)
            finally:
                slave.kill()
    finally:
        cable.kill()
        cable.wait()


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (b"", "does not answer"),
        (frame("01 10 0021 0001"), "another write"),
        (frame("02 10 0020 0001"), "garbled"),
        (frame("01 03 02 0000"), "garbled"),
        (frame("01 10 0020 0001")[:-1] + b"\0", "garbled"),
        (frame("01 90 06"), "exception 6"),
        (lambda request: request, "echo = true"),
    ],
)
def test_only_the_right_reply_confirms_a_write_and_none_is_repeated(reply, cause):
    with scripted(reply, frame("01 03 02 0009")) as (port, requests), link_to(port) as link:
        with pytest.raises(LinkError, match=cause):
            link.write(32, [7])
        assert link.read(0, 1) == [9]
    assert requests == [frame("01 10 0020 0001 02 0007"), frame("01 03 0000 0001")]


def test_a_reply_with_too_few_registers_is_refused():
    with (
        scripted(frame("01 03 02 0009")) as (port, _),
        link_to(port) as link,
        pytest.raises(LinkError, match="1 registers for 2"),
    ):
        link.read(0, 2)


def test_an_echoing_adapter_works_and_its_echo_alone_is_no_answer():
    replies = (lambda request: request + frame("01 10 0020 0001"), lambda request: request)
    with scripted(*replies) as (port, _), link_to(port, echo=True) as link:
        link.write(32, [7])
        with pytest.raises(LinkError, match="does not answer"):
            link.write(32, [7])


def test_a_port_has_one_owner():
    with Plant(0) as plant, link_to(plant.address) as first, link_to(plant.address) as second:
        first.read(0, 1)
        with pytest.raises(LinkError, match="lock"):
            second.read(0, 1)


def test_a_replugged_adapter_is_found_again_by_its_stable_name(tmp_path):
    name = tmp_path / "by-id"
    with link_to(name) as link:
        for _ in range(2):
            with Plant(0) as plant:
                name.unlink(missing_ok=True)
                name.symlink_to(plant.address)
                assert link.read(10, 1) == [40]
            with pytest.raises(LinkError, match="cannot be used"):
                link.read(10, 1)
