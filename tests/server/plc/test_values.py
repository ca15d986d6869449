"""The value block, beside the shots, against the virtual PLC on a virtual clock."""

from dataclasses import replace

import pytest

from oresort_models.results import Grades
from oresort_sim.plc import Rig
from tests.server.test_controller import REFERENCE, assert_sorted_well, running


def with_slots(scenario=REFERENCE):
    line = running(scenario, until_s=1)
    line.controller.values.configure({1: "chute", 4: "cell"})
    return line, line.controller.values


def wait(line, seconds):
    line.run_until(line.link.now_s + seconds)


def test_a_value_arrives_with_its_age_and_grows_old():
    line, values = with_slots()
    values.put(4, 123_456, line.link.answered_s - 2)
    values.put(4, 7, line.link.answered_s - 3)  # an older picture, whose result came later
    values.put(2, 7, line.link.answered_s)  # a slot that no camera has
    wait(line, 0.3)
    reading = line.plc.reading(4)
    assert (reading.value, reading.serial, reading.fresh) == (123_456, 1, True)
    assert reading.age_s == pytest.approx(2.1, abs=0.2)
    assert line.plc.reading(2).age_s is None
    wait(line, 60)
    assert line.plc.reading(4).age_s == pytest.approx(62, abs=1) and not line.plc.reading(4).fresh
    assert_sorted_well(line.score())


def test_a_slot_that_changes_hands_loses_its_value():
    line, values = with_slots()
    for slot in (1, 4):
        values.put(slot, 3, line.link.answered_s)
    values.configure({1: "chute", 4: "another"})
    wait(line, 1)
    assert (line.plc.reading(1).fresh, line.plc.reading(4).fresh) == (True, False)


def test_grades_are_read_and_old_ones_are_not_used():
    line, values = with_slots()
    line.plc.set_grades(4, feed=70.123, tailings=0.058)
    line.plc.set_grades(1, feed=0.4, tailings=None)
    wait(line, 1)
    assert values.grades(4, line.link.answered_s) == Grades(70.123, 0.058)
    assert values.grades(1, line.link.answered_s) is None
    assert values.grades(4, line.link.answered_s + 4) is None


def test_a_plc_without_the_block_still_sorts_and_the_fault_is_shown():
    line, _ = with_slots(replace(REFERENCE, rig=Rig(has_values=False)))
    wait(line, 20)
    assert_sorted_well(line.score())
    assert line.controller.state.values_problem and not line.controller.state.problem
