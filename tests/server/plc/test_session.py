from dataclasses import replace

from oresort.line.shots import Shot
from oresort.plc.registers import MAP, Slot, Status
from oresort.plc.session import Session

SHOT = Shot(first_lane=1, last_lane=2, open_count=100, close_count=150)
STATUS = replace(Status.decode([MAP, *[0] * 22]), session=7, batch_done=65_535, slot_bits=0b01)


def test_a_batch_is_repeated_unchanged_until_the_plc_shows_it_as_done():
    session = Session(resume=7)
    session.submit(STATUS, [("clod", SHOT)], 0)
    sent = session.batch(STATUS)
    assert (sent.number, sent.shots) == (0, {1: SHOT})  # slot 0 is still waiting, from before us
    assert session.observe(STATUS) == []
    assert (session.batch(STATUS), session.free_slots(STATUS)) == (sent, [])

    taken = replace(STATUS, batch_done=0, slot_bits=0b01_01)
    assert session.observe(taken) == []
    assert session.batch(taken).shots == {}
    assert session.observe(replace(taken, slot_bits=0b10_01)) == [("clod", Slot.FIRED)]


def test_a_new_session_has_a_new_number_and_drops_the_batch_under_way():
    session = Session(resume=7)
    session.submit(STATUS, [("clod", SHOT)], 0)
    session.reopen(STATUS)
    assert session.number not in (0, 7)
    assert session.observe(STATUS) == [("clod", Slot.DROPPED)]
    assert session.is_known(STATUS) and not session.is_open(STATUS)
    assert session.batch(STATUS).shots == {}
