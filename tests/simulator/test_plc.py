"""Every rule of docs/plc.md. Unless a test says otherwise, one count is 1 mm and 1 ms."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oresort_sim.motion import Motion
from oresort_sim.plc import IllegalAddress, IllegalValue, Key, Rig, SlotState
from oresort_sim.program import since
from tests.simulator.master import (
    AIR_KPA,
    ARMED,
    BATCH_DONE,
    CLOCK_MS,
    DROPPED,
    FIRED,
    HEALTHY,
    LATE,
    ODOMETER,
    OPEN,
    POSITION,
    SESSION,
    Master,
)

SHOT = (0, 3, 4, 100, 50)
STOP_AT_120 = [(0, 1000), (0.12, 1000), (0.12, 0)]


@pytest.fixture
def master():
    return Master().opened()


def totals(master):
    return master.word(FIRED), master.word(LATE), master.word(DROPPED)


def spans_mm(plc):
    return [(b.lane, round(b.from_mm, 3), round(b.to_mm, 3)) for b in plc.take_blasts()]


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 2**32), st.integers(-32768, 32767))
def test_since_recovers_any_step_from_low_words(base, step):
    assert since((base + step) % 65536, base % 65536) == step


def test_the_status_block_after_a_start():
    plc = Master(counts_per_mm=4, start_count=0x12340000, start_clock_ms=0x56780000).plc
    plc.advance(0.1)
    head = [0x4F01, 0b101, 0, 0, 0x5678, 100, 0x1234, 400, 0, 400, 40, 600]
    assert plc.read(0, 23) == head + [0] * 11
    assert not plc.healthy


def test_air_pressure_and_the_key_are_reported(master):
    master.plc.air_kpa, master.plc.key = None, Key.TEST
    master.scan()
    assert (master.word(AIR_KPA), master.flag(0), master.flag(1)) == (65535, False, True)


@pytest.mark.parametrize(
    ("offset", "count"), [(0, 24), (23, 1), (31, 2), (102, 2), (127, 2), (143, 2), (159, 2)]
)
def test_requests_outside_the_map_are_refused(master, offset, count):
    with pytest.raises(IllegalAddress):
        master.plc.read(offset, count)
    with pytest.raises(IllegalAddress):
        master.plc.write(offset, [0] * count)


def test_the_status_block_is_read_only_and_registers_hold_16_bits(master):
    with pytest.raises(IllegalAddress):
        master.plc.write(2, [1])
    with pytest.raises(IllegalValue):
        master.plc.write(32, [65536])


@pytest.mark.parametrize("field", [{"lane_count": 256}, {"scan_s": 0}])
def test_an_impossible_rig_is_refused(field):
    with pytest.raises(ValueError, match="rig"):
        Rig(**field)


def test_a_shot_opens_its_lanes_from_start_for_length(master):
    master.send((42, 3, 4, 100, 50))
    assert (master.word(BATCH_DONE), master.word(20)) == (1, 1 << 4)
    lanes = [master.lanes_at(t_s) for t_s in (0.098, 0.1, 0.148, 0.15)]
    assert lanes == [set(), {3, 4}, {3, 4}, set()]
    assert (master.slot(42), totals(master)) == (SlotState.FIRED, (1, 0, 0))
    assert spans_mm(master.plc) == [(3, 108, 156), (4, 108, 156)]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    start_count=st.sampled_from([2**15, 2**16, 2**31, 2**32]),
    early=st.integers(0, 200),
    has_encoder=st.booleans(),
)
def test_counters_wrap_unnoticed(start_count, early, has_encoder):
    first = start_count - early
    master = Master(start_count=first, start_clock_ms=first, has_encoder=has_encoder).opened()
    master.plc.odometer += first
    master.send((0, 3, 3, first + 100, 50))
    master.run_to(0.3)
    assert spans_mm(master.plc) == [(3, 108, 156)]
    assert {master.long(x) for x in (CLOCK_MS, POSITION, ODOMETER)} == {(first + 300) % 2**32}


def test_overlapping_shots_merge(master):
    master.send((0, 1, 2, 100, 50), (1, 2, 2, 140, 50))
    master.run_to(0.3)
    assert spans_mm(master.plc) == [(1, 108, 156), (2, 108, 196)]
    assert master.plc.fired_count == 2


def test_a_valve_recovers_before_it_opens_again():
    master = Master(recovery_s=0.02).opened()
    master.send((0, 1, 1, 100, 50), (1, 1, 1, 154, 4), (2, 1, 1, 160, 40), (3, 1, 1, 300, 10))
    master.run_to(0.4)
    # Shut at 156, so not open before 176: the second shot gives no air at all.
    assert spans_mm(master.plc) == [(1, 108, 156), (1, 176, 206), (1, 308, 316)]


def test_a_shot_is_late_only_once_its_start_is_past(master):
    master.run_to(0.098)
    master.send((0, 1, 1, 99, 50), (1, 2, 2, 100, 50))
    assert (master.slot(0), master.plc.open_lanes) == (SlotState.LATE, {2})
    assert (totals(master), master.plc.late_count) == ((0, 1, 0), 1)


@pytest.mark.parametrize(
    "shot",
    [
        (64, 1, 1, 100, 50),
        (0, 0, 1, 100, 50),
        (0, 2, 1, 100, 50),
        (0, 40, 41, 100, 50),
        (0, 1, 1, 100, 0),
        (0, 1, 1, 100, 32768),
        (0, 0, 1, 1, 50),
    ],
)
def test_a_shot_out_of_range_is_dropped(master, shot):
    master.send(shot, (63, 40, 40, 100, 32767))
    assert (master.slot(0), totals(master)) == (SlotState.DROPPED, (0, 0, 1))
    assert master.lanes_at(0.12) == {40}


def test_a_shot_shorter_than_a_scan_can_be_missed(master):
    master.send((0, 1, 1, 101, 1))
    master.run_to(0.2)
    assert totals(master) == (0, 0, 1)


def test_reusing_a_waiting_slot_ends_its_shot(master):
    master.send(SHOT)
    master.send((0, 9, 9, 100, 50))
    assert (master.lanes_at(0.12), totals(master)) == ({9}, (0, 0, 1))


def test_a_repeated_batch_is_taken_once_and_a_skipped_number_never(master):
    for batch in (1, 1, 3, 0):
        master.send(SHOT, batch=batch)
    master.run_to(0.2)
    assert (master.word(BATCH_DONE), totals(master)) == (1, (1, 0, 0))


def test_batch_numbers_and_totals_wrap(master):
    program = master.plc._program  # to spare 65,535 batches
    program._batch_done = program._totals[SlotState.DROPPED] = 65535
    master.send((64, 1, 1, 0, 1), (64, 1, 1, 0, 1), batch=0)
    assert (master.word(BATCH_DONE), master.word(DROPPED)) == (0, 1)


def test_a_half_written_command_waits_for_its_other_half(master):
    registers = master.command(SHOT)
    master.plc.write(32, registers[:8])
    master.scan()
    assert master.word(BATCH_DONE) == 0
    master.plc.write(40, registers[8:])
    master.scan()
    assert master.slot(0) == SlotState.WAITING


def test_a_batch_holds_16_shots_and_no_more(master):
    registers = master.command(*[(slot, 1, 1, 100, 50) for slot in range(16)])
    master.plc.write(32, [*registers[:5], 17, registers[6] + 1, *registers[7:]])
    master.scan()
    assert master.word(BATCH_DONE) == 0
    master.plc.write(32, registers)
    master.scan()
    assert master.plc.read(15, 3) == [0x5555, 0x5555, 0]


def test_a_beat_is_handled_once(master):
    master.send(SHOT, beat=master.word(32))
    assert master.word(BATCH_DONE) == 0


@pytest.mark.parametrize(("age_ms", "taken"), [(-1, 0), (0, 1), (1500, 1), (1501, 0)])
def test_only_a_fresh_beat_is_accepted(master, age_ms, taken):
    master.run_to(1.998)
    master.send((0, 1, 1, 3000, 50), beat=2000 - age_ms)
    assert master.word(BATCH_DONE) == taken


@pytest.mark.parametrize("changes", [{"session": 8}, {"session": 0, "control": OPEN | ARMED}])
def test_a_command_of_another_session_is_ignored(master, changes):
    master.send(SHOT, **changes)
    assert (master.word(SESSION), master.word(BATCH_DONE)) == (7, 0)


def test_only_a_new_session_empties_the_slots(master):
    master.send(SHOT)
    master.send(control=OPEN | ARMED)
    assert (master.word(BATCH_DONE), master.slot(0)) == (1, SlotState.WAITING)
    master.send(control=OPEN | ARMED, session=8, batch=0)
    assert (master.word(SESSION), master.word(BATCH_DONE), totals(master)) == (8, 0, (0, 0, 1))


def test_a_lost_heartbeat_closes_the_valves(master):
    master.run_to(0.098)
    master.send((0, 1, 1, 1000, 1000), (1, 2, 2, 3000, 50))
    master.plc.advance(1.6)
    assert (master.plc.open_lanes, master.plc.healthy, master.flag(3)) == ({1}, True, True)
    master.scan()
    assert (master.plc.open_lanes, master.plc.healthy, master.flag(3)) == (set(), False, False)
    assert totals(master) == (1, 0, 1)


@pytest.mark.parametrize(
    ("key", "control", "lanes", "healthy"),
    [
        (Key.RUN, ARMED, {3, 4}, False),
        (Key.RUN, HEALTHY, set(), True),
        (Key.TEST, ARMED | HEALTHY, set(), False),
        (Key.OFF, ARMED | HEALTHY, set(), False),
    ],
)
def test_firing_needs_arming_and_the_key_at_run(master, key, control, lanes, healthy):
    master.send(SHOT)
    master.run_to(0.12)
    master.plc.key = key
    master.send(control=control)
    assert (master.plc.open_lanes, master.plc.healthy) == (lanes, healthy)
    assert master.slot(0) == (SlotState.WAITING if lanes else SlotState.FIRED)


@pytest.mark.parametrize("has_encoder", [True, False])
def test_a_stopped_belt_closes_the_valves_and_keeps_its_shots(has_encoder):
    master = Master(Motion([*STOP_AT_120, (40, 0), (40, 1000)]), has_encoder=has_encoder).opened()
    master.send(SHOT, (1, 9, 9, 200, 50))
    assert (master.lanes_at(0.318), master.flag(2)) == ({3, 4}, True)
    assert (master.lanes_at(0.32), master.flag(2)) == (set(), False)
    assert (master.lanes_at(40.01), master.lanes_at(40.1)) == ({3, 4}, {9})
    assert master.flag(4) != has_encoder


def test_a_reversed_belt_closes_the_valves_at_once_and_spares_the_odometer():
    master = Master(Motion([*STOP_AT_120, (0.12, -1000)])).opened()
    master.send(SHOT)
    assert (master.lanes_at(0.12), master.lanes_at(0.122)) == ({3, 4}, set())
    master.run_to(0.25)
    assert (master.long(POSITION), master.long(ODOMETER)) == (2**32 - 10, 120)


def test_ticks_count_time_whatever_the_speed():
    master = Master(Motion.steady(2800), has_encoder=False)
    master.run_to(0.5)
    assert master.long(POSITION) == 500


def test_a_shot_expires_by_age(master):
    master.run_to(0.098)
    master.send((0, 1, 1, 32000, 50))
    master.run_to(30.098)
    assert master.slot(0) == SlotState.WAITING
    master.run_to(30.102)
    assert totals(master) == (0, 0, 1)


def test_the_on_time_limit_holds_until_the_lane_is_let_go(master):
    master.send((0, 1, 1, 100, 3000), (1, 1, 1, 2500, 100), (2, 1, 1, 3102, 100))
    assert (master.lanes_at(2.098), master.flag(5)) == ({1}, False)
    assert (master.lanes_at(2.1), master.flag(5)) == (set(), True)
    assert (master.lanes_at(3.098), master.lanes_at(3.102)) == (set(), {1})
    assert master.slot(1) == SlotState.DROPPED


def test_the_duty_limit_rests_a_valve_until_its_load_is_gone(master):
    # Open for 1900 ms in 2000: three such shots leave 5400 ms of load, so 5000 comes at 5500 ms.
    master.send(*[(i, 1, 1, 100 + 2000 * i, 1900) for i in range(6)])
    assert (master.lanes_at(5.498), master.lanes_at(5.5), master.flag(5)) == ({1}, set(), True)
    assert (master.lanes_at(10.498), master.lanes_at(10.5)) == (set(), {1})
    assert totals(master) == (3, 0, 2)


def test_a_test_pulse_needs_no_arming_and_replaces_another():
    master = Master(Motion.steady(0)).opened()
    master.plc.key, master.control = Key.TEST, 0
    master.send(test_lane=5)
    assert master.lanes_at(0.048) == {5}
    master.send(test_lane=6)
    master.send(test_lane=41)
    assert (master.lanes_at(0.148), master.lanes_at(0.15)) == ({6}, set())


def test_a_test_pulse_needs_the_key_at_test_throughout(master):
    master.send(test_lane=5)
    assert master.plc.open_lanes == set()
    master.plc.key = Key.TEST
    master.send(test_lane=5)
    assert master.plc.open_lanes == {5}
    master.plc.key = Key.RUN
    master.scan()
    assert master.plc.open_lanes == set()


def test_a_restart_forgets_all_but_the_odometer(master):
    master.send(SHOT, (1, 9, 9, 200, 50))
    master.run_to(0.12)
    master.plc.restart()
    assert master.plc.open_lanes == set()
    assert master.plc.read(2, 21) == [0, 0, 0, 0, 0, 0, 0, 120, 40, 600] + [0] * 11
    assert master.plc.read(32, 71) == [0] * 71
    master.scan()
    master.send(SHOT)
    assert (master.word(BATCH_DONE), master.flag(3)) == (0, False)
    assert spans_mm(master.plc) == [(3, 108, 126), (4, 108, 126)]
    assert [shot.outcome for shot in master.plc.take_shots()] == [
        SlotState.FIRED,
        SlotState.DROPPED,
    ]
