import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oresort_sim.framing import Ascii, Frame, Rtu, Tcp

quick = settings(max_examples=60, derandomize=True, deadline=None)
framings = st.sampled_from([Rtu(), Ascii(), Tcp()])
reads = st.binary(min_size=4, max_size=4).map(lambda fields: b"\x03" + fields)
writes = st.binary(max_size=246).map(lambda data: b"\x10\0\0\0\0" + bytes([len(data)]) + data)
frames = st.builds(Frame, st.integers(0, 255), reads | writes)


@pytest.mark.parametrize(
    ("framing", "wire"),
    [
        (Rtu(), bytes.fromhex("11 03 006B 0003 7687")),
        (Ascii(), b":1103006B00037E\r\n"),
        (Tcp(), bytes.fromhex("0000 0000 0006 11 03 006B 0003")),
    ],
)
def test_the_textbook_request(framing, wire):
    frame = Frame(0x11, bytes.fromhex("03 006B 0003"))
    assert framing.encode(frame) == wire
    assert framing.take(bytearray(wire)) == frame


@quick
@given(framings, st.lists(frames, max_size=3), st.integers(1, 300))
def test_requests_are_found_however_the_bytes_arrive(framing, sent, step):
    stream = b"".join(map(framing.encode, sent))
    received, found = bytearray(), []
    for at in range(0, len(stream), step):
        received += stream[at : at + step]
        while frame := framing.take(received):
            found.append(frame)
    assert (found, received) == (sent, b"")


@quick
@given(st.sampled_from([Rtu(), Ascii()]), frames, st.integers(0, 5000))
def test_a_flipped_bit_voids_a_serial_frame(framing, frame, bit):
    wire = bytearray(framing.encode(frame))
    wire[bit // 8 % len(wire)] ^= 1 << bit % 8
    assert framing.take(wire) is None


@quick
@given(framings, st.binary(min_size=1, max_size=40))
def test_noise_never_piles_up(framing, noise):
    received = bytearray()
    for _ in range(40):
        received += noise
        while frame := framing.take(received):
            assert frame.pdu
    assert len(received) <= 513


def test_a_colon_starts_an_ascii_frame_afresh():
    assert Ascii().take(bytearray(b":11xx:1103006B00037E\r\n")).unit == 0x11
