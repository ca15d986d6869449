import pytest

from oresort.line.shots import Shot
from oresort.plc.registers import Batch, Command, Flag, LinkError, Slot, Status


def test_a_command_is_laid_out_as_the_register_map_says():
    shot = Shot(first_lane=5, last_lane=8, open_count=65_536 + 100, close_count=65_536 + 180)
    batch = Batch(number=9, shots={63: shot})
    command = Command(
        clock_ms=0x1FFFF, session=77, opening=False, armed=True, healthy=True, batch=batch
    )
    check = (0xFFFF + 77 + 6 + 9 + 1 + 63 + 0x0508 + 100 + 80) % 65_536
    assert command.encode() == [0xFFFF, 77, 6, 9, 0, 1, check, 63, 0x0508, 100, 80]


def test_a_status_is_read_high_word_first():
    slots = [0b11_10_01_00, 0, 0, 0, 0, 0, 0, 0b10 << 14]
    status = Status.decode([0x4F01, 0b1101, 77, 9, 1, 2, 3, 4, 5, 6, 40, 0xFFFF, 7, 8, 9, *slots])
    assert status.flags == Flag.KEY_RUN | Flag.BELT_RUNNING | Flag.LINK_ALIVE
    assert (status.clock_ms, status.position_count, status.odometer_count) == (
        0x10002,
        0x30004,
        0x50006,
    )
    assert status.air_kpa is None
    assert [status.slot(n) for n in (0, 1, 2, 3, 63)] == [*Slot, Slot.FIRED]


def test_another_map_is_refused():
    with pytest.raises(LinkError, match="0x4f02, not 0x4f01"):
        Status.decode([0x4F02, *[0] * 22])
