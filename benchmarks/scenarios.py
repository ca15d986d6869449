"""The belts and networks on which the line is measured with true boxes."""

from dataclasses import dataclass, replace

from oresort import budget
from oresort.cli import reference
from oresort.config import Line
from oresort.settings import Camera
from oresort_models.results import Detection
from oresort_sim.belt import Belt
from oresort_sim.motion import Motion
from oresort_sim.optics import Exposure, Optics, true_boxes
from oresort_sim.plc import Rig
from oresort_sim.score import Score

SPEEDS_MM_S = (500, 1500, 2800)
RAMP_MM_S2 = 500.0
DETECT_S = 0.02
# Both of the PLC's 32-bit counters wrap early in every run, and the 16-bit one with them.
WRAPPING_RIG = Rig(start_count=2**32 - 5000, start_clock_ms=2**32 - 9000)


@dataclass(frozen=True, kw_only=True)
class Scenario:
    speed_mm_s: float
    frames_per_s: float = 10.0
    round_trip_s: float = 0.0
    jitter_s: float = 0.06  # the most that is added to an upload
    rig: Rig = WRAPPING_RIG
    optics: Optics = Optics()  # noqa: RUF009 (frozen)

    @classmethod
    def cloud(cls, speed_mm_s: float) -> "Scenario":
        """100 ms round trips, 4 frames a second, and the camera where `oresort check` asks."""
        near = cls(speed_mm_s=speed_mm_s, frames_per_s=4.0, round_trip_s=0.1)
        line = near.line("socket://gateway:4001")
        assert line.plc
        asked_mm = budget.least_to_valves_mm(line, line.plc, near.camera(), DETECT_S)
        return replace(near, rig=replace(near.rig, camera_to_valves_mm=asked_mm))

    @property
    def lumps_per_m(self) -> float:
        """The reference line's 25 a second, as far as one layer has room."""
        return min(25_000 / self.speed_mm_s, 40)

    def line(self, port: str, framing: str = "rtu") -> Line:
        return reference.line_for(
            self.rig,
            port,
            speed_mm_s=self.speed_mm_s,
            framing=framing,
            round_trip_s=self.round_trip_s,
        )

    def camera(self) -> Camera:
        return reference.camera_for(self.rig, self.optics, frames_per_s=self.frames_per_s)

    def shift(self, steady_s: float) -> tuple[Motion, float]:
        """Start, run, halve the speed, run, stop, restart and run; and how long all that takes."""
        full = self.speed_mm_s
        points = [(0.0, 0.0)]
        for speed_mm_s, hold_s in (
            *((0, 1), (full, steady_s), (full / 2, steady_s / 4)),
            *((full, steady_s / 2), (0, 3), (full, steady_s)),
        ):
            last_s, last_mm_s = points[-1]
            if ramp_s := abs(speed_mm_s - last_mm_s) / RAMP_MM_S2:
                points.append((last_s + ramp_s, speed_mm_s))
            points.append((last_s + ramp_s + hold_s, speed_mm_s))
        return Motion(points), points[-1][0]


def true_detections(belt: Belt, optics: Optics, exposure: Exposure) -> tuple[Detection, ...]:
    return tuple(
        Detection("mud" if lump.is_clod else "ore", 1.0, box)
        for lump, box in true_boxes(belt, optics, exposure)
    )


HEADING = "| Case | Clods | Hit | Ore lost | Aim p99 | Late | Twice | Stray |\n" + "|---" * 8 + "|"


def row(name: str, score: Score) -> str:
    return (
        f"| {name} | {score.clods} | {score.clods_ejected / score.clods:.2%} "
        f"| {score.ore_ejected / score.ore:.2%} | {score.aim_p99_mm:.1f} mm "
        f"| {score.late} | {score.shot_twice} | {score.stray} |"
    )
