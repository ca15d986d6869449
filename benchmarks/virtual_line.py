"""The real controller against the virtual PLC, with true boxes, on a virtual clock.

    python -m benchmarks.virtual_line [--seeds N]

Every delay is drawn from a seed, so a run repeats exactly. The tests drive it too.
"""

import argparse
import heapq
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from benchmarks.scenarios import DETECT_S, HEADING, SPEEDS_MM_S, Scenario, row, true_detections
from oresort.config import Line, Plc
from oresort.controller import Controller
from oresort.line.arming import Arming, Setup
from oresort.line.frames import Frame
from oresort.line.records import Records
from oresort.plc import wire
from oresort.plc.registers import LinkError
from oresort.processes.line import MIN_CYCLE_S
from oresort.settings import Sorting
from oresort_sim.belt import Belt
from oresort_sim.motion import Motion
from oresort_sim.optics import Exposure
from oresort_sim.plc import ModbusError, VirtualPlc
from oresort_sim.score import Score, Scorer

STALL_S = 0.5
TIMEOUT_S = 0.33


def server_s(plant_s: float) -> float:
    """The server's clock has another zero than the PLC's, and runs 50 ppm fast."""
    return 5000 + plant_s * 1.00005


@dataclass
class Faults:
    stalls_per_s: float = 0.0  # on each of: the way to the PLC, the way back, and the uploads
    lost_share: float = 0.0  # of Modbus requests, and of replies
    unplugged: bool = False


class VirtualLink:
    """Each exchange moves the clock on by what it would take."""

    def __init__(self, plc: VirtualPlc, config: Plc, faults: Faults, chance: random.Random) -> None:
        self._plc, self._config, self._faults, self._chance = plc, config, faults, chance
        self.now_s = self.sent_s = self.answered_s = 0.0

    def read(self, offset: int, count: int) -> list[int]:
        self._request(wire.READ_REQUEST_BYTES)
        try:
            words = self._plc.read(offset, count)
        except ModbusError as error:
            raise LinkError("the PLC refused") from error
        self._reply(wire.read_reply_bytes(count))
        return words

    def write(self, offset: int, words: Sequence[int]) -> None:
        self._request(wire.write_request_bytes(len(words)))
        self._plc.write(offset, words)
        self._reply(wire.WRITE_REPLY_BYTES)

    def _request(self, pdu_bytes: int) -> None:
        self.now_s += wire.silence_s(self._config)
        self.sent_s = server_s(self.now_s)
        self._travel(pdu_bytes)
        scan_s = self._plc.rig.scan_s
        self.now_s = math.ceil((self.now_s + wire.silence_s(self._config)) / scan_s) * scan_s
        self._plc.advance(self.now_s)

    def _reply(self, pdu_bytes: int) -> None:
        self._travel(pdu_bytes)
        self.answered_s = server_s(self.now_s)

    def _travel(self, pdu_bytes: int) -> None:
        if self._faults.unplugged or self._chance.random() < self._faults.lost_share:
            self.now_s += TIMEOUT_S
            raise LinkError("the PLC does not answer")
        one_way_s = self._config.round_trip_ms / 2000
        time_s = wire.frame_s(self._config, pdu_bytes) + one_way_s
        time_s += self._chance.expovariate(1 / (0.0005 + one_way_s / 10))
        if self._chance.random() < self._faults.stalls_per_s * 2 * max(time_s, MIN_CYCLE_S / 4):
            time_s += STALL_S
        self.now_s += time_s


class VirtualLine:
    def __init__(
        self,
        scenario: Scenario,
        motion: Motion,
        seed: int,
        *,
        line: Line | None = None,
        setup: Setup | None = None,
    ) -> None:
        self._scenario, self.motion = scenario, motion
        self._chance = random.Random(seed)
        self._line = line or scenario.line("virtual")
        assert self._line.plc
        self.setup = setup or Setup(
            cameras={"camera": scenario.camera()}, sorting=Sorting(), geometry_hash="", refusal=None
        )
        self.faults = Faults()
        self.belt = Belt(seed, lumps_per_m=scenario.lumps_per_m)
        self.plc = VirtualPlc(scenario.rig, motion)
        self.link = VirtualLink(self.plc, self._line.plc, self.faults, self._chance)
        self.records = Records()
        self.deliver: Callable[[Frame], Sequence[Frame]] = lambda frame: [frame]
        self._scorer = Scorer(self.belt, self.plc, scenario.optics.view_length_mm / 2)
        self._uploads: list[tuple[float, int, Frame]] = []
        self._frame_count = 0
        self._uploads_free_s = 0.0
        self.restart_server(None)

    def restart_server(self, arming: Arming | None) -> None:
        assert self._line.plc
        self.controller = Controller(
            self._line,
            self._line.plc,
            self.link,
            self.setup,
            arming=arming,
            odometer_count=self.records.odometer_count,
        )

    def arm(self) -> None:
        for _ in range(20):
            self._cycle()
            if not self.controller.state.problem:
                break
        self.controller.arm()

    def run_until(self, end_s: float) -> None:
        while self.link.now_s < end_s:
            self._cycle()

    def score(self) -> Score:
        self._scorer.update()
        return replace(self._scorer.score(), late=round(self.records.totals["clods.late"]))

    def _cycle(self) -> None:
        started_s = self.link.now_s
        while self._frame_count / self._scenario.frames_per_s < started_s:
            self._capture()
        while self._uploads and self._uploads[0][0] <= started_s:
            for frame in self.deliver(heapq.heappop(self._uploads)[2]):
                self.controller.add_frame(frame)
        self.controller.cycle()
        self.records.absorb(self.controller.take_records())
        self.link.now_s = max(self.link.now_s, started_s + MIN_CYCLE_S)

    def _capture(self) -> None:
        scenario, chance = self._scenario, self._chance
        first_s = self._frame_count / scenario.frames_per_s
        last_s = first_s + scenario.optics.readout_s
        exposure = Exposure(self.motion.travel_mm(first_s), self.motion.travel_mm(last_s))
        clock_error_s = chance.gauss(0, 0.0003 + scenario.round_trip_s / 200)
        frame = Frame(
            id=str(self._frame_count),
            camera="camera",
            captured_s=server_s(first_s) + clock_error_s,
            readout_s=scenario.optics.readout_s,
            checksum=self._frame_count,
            detections=true_detections(self.belt, scenario.optics, exposure),
        )
        if chance.random() < self.faults.stalls_per_s / scenario.frames_per_s:
            self._uploads_free_s = last_s + STALL_S
        arrives_s = max(last_s, self._uploads_free_s) + scenario.round_trip_s / 2 + DETECT_S
        arrives_s += chance.uniform(0, scenario.jitter_s)
        heapq.heappush(self._uploads, (arrives_s, self._frame_count, frame))
        self._frame_count += 1


def run_shift(
    scenario: Scenario, seed: int, steady_s: float, stalls_per_s: float = 0
) -> VirtualLine:
    motion, end_s = scenario.shift(steady_s)
    line = VirtualLine(scenario, motion, seed)
    line.arm()
    line.faults.stalls_per_s = stalls_per_s
    line.run_until(end_s)
    return line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    print(HEADING)
    for stalls_per_s in (0, 0.2):
        for place in ("Plant", "Cloud"):
            for speed_mm_s in SPEEDS_MM_S:
                local = Scenario(speed_mm_s=speed_mm_s)
                scenario = Scenario.cloud(speed_mm_s) if place == "Cloud" else local
                runs = (run_shift(scenario, seed, 30, stalls_per_s) for seed in seeds)
                name = f"{place}, {speed_mm_s / 1000} m/s{', stalls' if stalls_per_s else ''}"
                print(row(name, sum((run.score() for run in runs), Score())), flush=True)


if __name__ == "__main__":
    main()
