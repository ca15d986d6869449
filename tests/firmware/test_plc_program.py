"""The reference Structured Text, parsed by blark and run beside the virtual PLC's program."""

import random
import subprocess
from pathlib import Path

import pytest

from oresort_sim.program import Key, Program, SlotState
from oresort_sim.values import VALUE_SLOTS
from tests.firmware.structured_text import Array, call_block, load
from tests.simulator.master import ARMED, HEALTHY, OPEN, command

SOURCE = Path(__file__).parents[2] / "firmware" / "plc" / "oresort.st"
LANES = 4


def test_blark_accepts_the_syntax(program):
    result = subprocess.run([program("blark"), "parse", SOURCE], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("X := 2147483647 + 1", OverflowError),
        ("X := -1 MOD 2", OverflowError),
        ("X := DINT_TO_WORD(65536)", OverflowError),
        ("A[0] := 1", IndexError),
        ("Y := 1", AttributeError),
    ],
)
def test_the_interpreter_refuses_what_plcs_differ_on(statement, error):
    variables = "VAR X : DINT; A : ARRAY[1..2] OF DINT; END_VAR"
    block = load(f"FUNCTION_BLOCK F {variables} {statement}; END_FUNCTION_BLOCK")["F"]()
    with pytest.raises(error):
        block.run()


class Pair:
    """Both programs on the same inputs. Every scan checks that they agree on all outputs."""

    def __init__(self, has_encoder):
        self.clock_ms = odometer = 2**32 - 3000
        self.position = 2**32 - 3000 if has_encoder else 0
        self.has_encoder = has_encoder
        self.key = Key.RUN
        self.registers = Array(dict.fromkeys(range(160), 0xFFFF))
        self.sorter = load(SOURCE.read_text())["OresortSorter"]()
        self.sorter.Odometer = odometer
        self.model = Program(
            lane_count=LANES,
            has_encoder=has_encoder,
            clock_ms=self.clock_ms,
            position=self.position,
            odometer=odometer,
        )
        self.scan(0, 0)

    def write(self, values):
        self.model.command[: len(values)] = values
        self.registers.update(enumerate(values, 32))

    def publish(self, values):
        self.model.values.registers[:] = values
        self.registers.update(enumerate(values, 128))

    def scan(self, elapsed_ms, moved, restart=False):
        self.clock_ms += elapsed_ms
        self.position += moved if self.has_encoder else elapsed_ms * (moved > 0)
        call_block(
            self.sorter,
            Restart=restart,
            LaneCount=LANES,
            HasEncoder=self.has_encoder,
            ClockMs=self.clock_ms % 2**32,
            Encoder=self.position % 2**32,
            BeltContact=moved > 0,
            KeyRun=self.key is Key.RUN,
            KeyTest=self.key is Key.TEST,
            Registers=self.registers,
        )
        self.status = [self.registers[offset] for offset in range(23)]
        self.open_lanes = {lane for lane, on in self.sorter.Valves.items() if on}
        self.readings = [(r.Value, r.Fresh) for r in self.sorter.Readings.values()]
        if not restart:
            self.model.scan(self.clock_ms, self.position, self.key, None)
            assert self.status == self.model.status()
            assert self.open_lanes == self.model.open_lanes
            assert self.sorter.SorterHealthy == self.model.healthy
            expected = map(self.model.values.reading, VALUE_SLOTS)
            assert self.readings == [(r.value, r.fresh) for r in expected]


def random_command(rng, pair):
    def mostly(usual, *odd):
        return rng.choice(odd) if rng.random() < 0.04 else usual

    shots = []
    for _ in range(mostly(rng.choice([0, 0, 0, 1]), 3, 16)):
        first = rng.randint(1, LANES)
        lanes = mostly(first, 0), mostly(rng.randint(first, LANES), first - 1, LANES + 1)
        start = pair.position + 50 * rng.randint(-1, 20)
        length = mostly(50 * rng.randint(1, 30), 0, 1, 32767, 32768)
        shots.append((mostly(rng.randrange(64), 64), *lanes, start, length))
    session = pair.status[2] or 1
    values = command(
        beat=pair.clock_ms - mostly(0, -200, 1450, 1500),
        session=mostly(session, 0, session + 1),
        control=mostly(ARMED | HEALTHY, OPEN, ARMED, HEALTHY) | (rng.random() < 0.3),
        batch=pair.status[3] + mostly(1, 0, 2),
        shots=shots,
        test_lane=rng.randint(0, LANES + 1),
    )
    return mostly(values, values[:5], [*values[:5], 17, values[6] + 17 - len(shots) & 0xFFFF])


@pytest.mark.parametrize("has_encoder", [True, False])
def test_both_programs_agree_on_random_traffic(has_encoder):
    rng = random.Random(1)
    pair = Pair(has_encoder)
    for _ in range(60):
        pair.key = rng.choices(list(Key), [8, 2, 1])[0]
        moved = rng.choices([50, 0, -50], [8, 2, 1])[0]
        talking = rng.random() < 0.85
        for _ in range(35):
            if talking and rng.random() < 0.5:
                pair.write(random_command(rng, pair))
            pair.scan(50, moved)
    assert min(pair.status[12:15]) >= 5  # fired, late and dropped


def keep_alive(pair, scans, shots=()):
    for _ in range(scans):
        pair.write(command(pair.clock_ms, 1, OPEN | ARMED, 1, shots))
        pair.scan(100, 100)
        yield pair.open_lanes


def test_both_programs_agree_on_the_limits_of_age_on_time_and_duty():
    pair = Pair(has_encoder=True)
    shots = [(i, 1, 1, pair.position + 100 + 2000 * i, 1900) for i in range(8)]
    shots += [(8, 2, 2, pair.position + 100, 3000), (9, 3, 3, pair.position + 32000, 100)]
    opened = list(keep_alive(pair, 325, shots))
    assert [sum(lane in lanes for lanes in opened) for lane in (2, 3)] == [20, 0]
    assert not any(1 in lanes for lanes in opened[54:104])


def test_both_programs_close_the_valves_when_the_heartbeat_stops():
    pair = Pair(has_encoder=True)
    assert list(keep_alive(pair, 1, [(0, 1, 1, pair.position + 100, 5000)])) == [{1}]
    pair.scan(1500, 1500)
    assert pair.open_lanes == {1}
    pair.scan(1, 1)
    assert pair.open_lanes == set()


def test_a_restart_closes_the_valves_and_is_not_travel():
    pair = Pair(has_encoder=True)
    assert list(keep_alive(pair, 1, [(0, 1, 1, pair.position + 100, 500)])) == [{1}]
    odometer = pair.status[8:10]
    pair.scan(2, 12345, restart=True)
    assert (pair.open_lanes, pair.status[1:4], pair.status[8:10]) == (set(), [1, 0, 0], odometer)
    assert pair.status[15] == SlotState.DROPPED
    assert not any(pair.registers[offset] for offset in range(32, 103))


def test_both_programs_agree_on_random_values_and_open_no_valve_for_them():
    rng = random.Random(1)
    pair = Pair(has_encoder=True)
    values, fresh_counts = [0, 0, 0, 65535] * 4, []
    for _ in range(400):
        for at in rng.sample(range(16), 2):
            values[at] = rng.choice([0, 1, 600, 601, 65535])
        pair.publish(values)
        if rng.random() < 0.5:
            pair.write(command(pair.clock_ms, 1, OPEN | ARMED, 0))
        pair.scan(500, 500)
        assert not pair.open_lanes
        fresh_counts.append(sum(fresh for _, fresh in pair.readings))
    assert {0, 1, 2, 3} <= set(fresh_counts)


def test_both_programs_drop_a_value_that_has_been_frozen_for_3_s():
    pair = Pair(has_encoder=True)
    pair.publish([1, 2, 7, 0] * 4)
    list(keep_alive(pair, 31))
    assert pair.readings == [(65538, True)] * 4
    pair.scan(1, 1)
    assert pair.readings == [(65538, False)] * 4


def test_a_restart_forgets_the_values_and_still_reports_the_assays():
    pair = Pair(has_encoder=True)
    pair.sorter.Feed[1], pair.sorter.Tailings[4] = 412, 0xFEDC_1234
    pair.publish([1, 2, 7, 0] * 4)
    list(keep_alive(pair, 1))
    pair.scan(2, 0, restart=True)
    assert pair.readings == [(0, False)] * 4
    block = [pair.registers[offset] for offset in range(128, 160)]
    assert block == [*[0, 0, 0, 65535] * 4, 0, 412, *[0] * 12, 0xFEDC, 0x1234]
