"""The value block of docs/plc.md."""

import pytest

from oresort_sim.live import LivePlc
from oresort_sim.modbus import answer
from oresort_sim.plc import IllegalAddress, Reading
from tests.simulator.master import Master

EMPTY = [0, 0, 0, 65535]


@pytest.fixture
def master():
    return Master().opened()


def publish(master, value=5, serial=1, age=0):
    """Write all four slots, with a value in slot 2 only."""
    master.plc.write(128, [*EMPTY, *divmod(value, 65536), serial, age, *EMPTY, *EMPTY])
    master.scan()
    return master.plc.reading(2)


def test_a_start_leaves_no_values_and_no_assays(master):
    assert master.plc.read(128, 16) == EMPTY * 4
    assert master.plc.read(144, 16) == [0] * 16
    assert master.plc.reading(1) == Reading(value=0, serial=0, age_s=None, fresh=False)


def test_a_value_reaches_its_own_slot_high_word_first(master):
    assert publish(master, 0xFEDC_1234, 9, 15) == Reading(0xFEDC_1234, 9, 1.5, fresh=True)
    assert [master.plc.reading(slot).fresh for slot in (1, 3, 4)] == [False] * 3


@pytest.mark.parametrize(("age", "fresh"), [(0, True), (600, True), (601, False), (65535, False)])
def test_an_old_value_is_not_fresh(master, age, fresh):
    assert publish(master, age=age).fresh == fresh


@pytest.mark.parametrize(
    ("change", "fresh"),
    [({}, False), ({"value": 6}, False), ({"serial": 0}, True), ({"age": 1}, True)],
)
def test_only_a_new_serial_or_age_keeps_a_value_fresh_beyond_3_s(master, change, fresh):
    publish(master)
    master.run_to(master.plc.t_s + 3)
    assert master.plc.reading(2).fresh
    assert publish(master, **change).fresh == fresh


def test_values_neither_outlive_the_link_nor_keep_it_alive(master):
    master.plc.advance(1.4)
    assert publish(master, age=1).fresh
    master.plc.advance(1.6)
    assert publish(master, age=2) == Reading(5, 1, 0.2, fresh=False)


def test_values_need_no_arming_and_move_no_valve(master):
    master.send(control=0)
    assert publish(master).fresh
    master.send()
    master.plc.write(128, [1] * 16)
    assert not master.lanes_at(1)
    assert not master.plc.take_blasts()


def test_grades_are_thousandths_high_word_first(master):
    master.plc.set_grades(1, feed=0.412, tailings=0.058)
    master.plc.set_grades(4, feed=70.0, tailings=None)
    assert master.plc.read(144, 16) == [0, 412, 0, 58, *[0] * 8, 1, 70_000 - 65536, 0, 0]
    with pytest.raises(IllegalAddress):
        master.plc.write(144, [1])


def test_a_restart_forgets_the_values_but_the_analyser_goes_on(master):
    master.plc.set_grades(2, feed=1, tailings=2)
    publish(master)
    master.plc.restart()
    assert master.plc.read(128, 16) == EMPTY * 4
    assert master.plc.read(148, 4) == [0, 1000, 0, 2000]


@pytest.mark.parametrize(("slot", "feed"), [(0, 1), (5, 1), (1, -1), (1, 5e6), (1, float("nan"))])
def test_an_impossible_slot_or_grade_is_refused(master, slot, feed):
    with pytest.raises(ValueError, match=r"slots|grade"):
        master.plc.set_grades(slot, feed=feed, tailings=None)


def test_a_plc_without_the_block_refuses_it_and_still_sorts():
    master = Master(has_values=False).opened()
    with pytest.raises(IllegalAddress):
        publish(master)
    with pytest.raises(IllegalAddress):
        master.plc.read(144, 16)
    master.send((0, 3, 3, 100, 50))
    assert master.lanes_at(0.12) == {3}


def test_the_slave_serves_both_halves(master):
    plc = LivePlc(master.plc)
    plc.set_grades(1, feed=0.4, tailings=0.06)
    assert answer(plc, bytes.fromhex("03 0090 0004")) == bytes.fromhex("03 08 00000190 0000003C")
    write = bytes.fromhex("10 0080 0010 20" + "00005DC0 0003 000A" * 4)
    assert answer(plc, write) == write[:5]
    master.scan()
    reading = plc.reading(4)
    assert (reading.value, reading.serial, reading.age_s) == (24_000, 3, 1.0)
