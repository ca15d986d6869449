"""Whether a site can work: belt covered, time to the valves, shots a second, days of storage."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from oresort.config import Line, Plc
from oresort.line.coverage import spans_lanes
from oresort.line.dispatch import SPARE_S, STALL_S
from oresort.line.geometry import CameraGeometry, Patch
from oresort.line.shots import MAX_AHEAD_COUNT
from oresort.plc import wire
from oresort.plc.registers import SLOT_COUNT
from oresort.settings import Calibration, Camera

BURST = 3  # clods come in bunches, so the link must carry this many times their mean rate
MIN_DAYS = 7


@dataclass(frozen=True)
class Finding:
    subject: str
    figure: str
    remedy: str = ""
    level: Literal["ok", "note", "fail"] = "ok"

    def unless(
        self, holds: bool, remedy: str, level: Literal["note", "fail"] = "fail"
    ) -> "Finding":
        """Give the finding a remedy if `holds` is false and it has none yet."""
        return self if holds or self.remedy else replace(self, remedy=remedy, level=level)


def shots_per_s(plc: Plc) -> float:
    """The link's ceiling. A slot is taken from a shot's sending until its end is read."""
    cycle_s = wire.cycle_s(plc, plc.shots_per_write)
    return min(plc.shots_per_write / cycle_s, SLOT_COUNT / (STALL_S + 4 * cycle_s))


def _cycle_s(line: Line, plc: Plc) -> float:
    shot_count = math.ceil(BURST * line.load.clods_per_s * wire.cycle_s(plc, 1))
    return wire.cycle_s(plc, min(shot_count, plc.shots_per_write))


def needed_s(line: Line, plc: Plc, camera: Camera, detect_s: float) -> float:
    """From a frame's first row until an actuator acts, if the frame just misses a cycle."""
    waits_ms = camera.readout_ms + line.load.upload_ms + line.actuators.open_lag_ms
    return waits_ms / 1000 + detect_s + 2 * _cycle_s(line, plc) + SPARE_S


def least_to_valves_mm(line: Line, plc: Plc, camera: Camera, detect_s: float) -> int:
    """How far upstream the camera must be for a clod that is first seen at the picture's end."""
    calibration = camera.calibration
    assert calibration
    end_mm = calibration.to_valves_mm - _view(camera, calibration, 0).lead_mm
    travel_mm = needed_s(line, plc, camera, detect_s) * line.belt.max_speed_mm_s
    return 10 * math.ceil((end_mm + travel_mm) / 10)


def _view(camera: Camera, calibration: Calibration, speed_mm_s: float) -> Patch:
    sweep_mm = speed_mm_s * camera.readout_ms / 1000
    return CameraGeometry(calibration, camera.readout_from).view((0, sweep_mm / 2, sweep_mm))


def line_findings(
    line: Line, cameras: Mapping[str, Camera], detect_s: Mapping[str, float]
) -> Iterator[Finding]:
    """`detect_s` is each model's time for a frame."""
    views = []
    for name, camera in cameras.items():
        if calibration := camera.calibration:
            views.append(_view(camera, calibration, 0))
            yield _length_covered(line, name, camera, calibration)
            if line.plc:
                yield _time_to_valves(line, line.plc, name, camera, detect_s[camera.model])
    if views:
        lanes_mm = line.actuators.lane_centres_mm
        seen_count = sum(spans_lanes(views, [lane_mm]) for lane_mm in lanes_mm)
        yield Finding("Lanes covered", f"{seen_count} of {len(lanes_mm)}").unless(
            seen_count == len(lanes_mm), "raise the camera, widen its lens or add another"
        )
        span_mm = line.actuators.count * line.actuators.pitch_mm
        view_mm = min(view.right_mm - view.left_mm for view in views)
        if span_mm < view_mm / 4:
            figure = f"{span_mm:.0f} mm, in a picture that is {view_mm:.0f} mm wide"
            yield Finding("Lanes' width", figure, "give pitch_mm in millimetres", "fail")
    if line.plc:
        yield _link(line, line.plc)


def _length_covered(line: Line, name: str, camera: Camera, calibration: Calibration) -> Finding:
    speed_mm_s, largest_mm = line.belt.max_speed_mm_s, line.load.largest_mm
    # A shutter that rolls against the belt sees more of it.
    moving, standing = _view(camera, calibration, speed_mm_s), _view(camera, calibration, 0)
    length_mm = moving.tail_mm - moving.lead_mm
    step_mm = speed_mm_s / camera.frames_per_s
    usable_mm = max(length_mm - largest_mm, length_mm / 4, 1)
    remedy = (
        f"raise frames_per_s to {math.ceil(10 * speed_mm_s / usable_mm) / 10:g}, or slow the belt"
    )
    return (
        Finding(
            f"Belt covered by {name}",
            f"{length_mm:.0f} mm a frame, every {step_mm:.0f} mm, at {speed_mm_s:g} mm/s",
        )
        .unless(
            length_mm > (standing.tail_mm - standing.lead_mm) / 4,
            "the shutter rolls along with the belt and sees little of it: turn the camera round",
        )
        .unless(length_mm >= step_mm, f"belt passes unseen: {remedy}")
        .unless(length_mm >= step_mm + largest_mm, f"large lumps are never whole: {remedy}", "note")
    )


def _time_to_valves(line: Line, plc: Plc, name: str, camera: Camera, detect_s: float) -> Finding:
    assert camera.calibration
    available_s = _view(camera, camera.calibration, 0).lead_mm / line.belt.max_speed_mm_s
    need_s = needed_s(line, plc, camera, detect_s)
    least_mm = least_to_valves_mm(line, plc, camera, detect_s)
    slower_mm_s = math.floor(line.belt.max_speed_mm_s * available_s / need_s)
    return Finding(
        f"Time from {name} to the valves",
        f"{available_s * 1000:.0f} ms, of which {need_s * 1000:.0f} ms are needed",
    ).unless(
        available_s >= need_s,
        f"move the camera upstream until to_valves_mm is {least_mm}, "
        f"or lower max_speed_mm_s to {slower_mm_s}",
    )


def _link(line: Line, plc: Plc) -> Finding:
    wanted_per_s, cycle_s = BURST * line.load.clods_per_s, _cycle_s(line, plc)
    ahead_mm = line.belt.max_speed_mm_s * 3 * cycle_s + line.load.largest_mm
    most_per_mm = MAX_AHEAD_COUNT / ahead_mm
    return (
        Finding(
            "Shots a second",
            f"{shots_per_s(plc):.0f} carried, {wanted_per_s:.0f} wanted in a burst, "
            f"in cycles of {cycle_s * 1000:.0f} ms",
        )
        .unless(shots_per_s(plc) >= wanted_per_s, "raise the baud rate, or use Modbus TCP")
        .unless(cycle_s < 0.7, "the PLC would take the link for lost: raise the baud rate")
        .unless(
            line.belt.counts_per_mm <= most_per_mm,
            f"divide the encoder in the PLC, to under {most_per_mm:.0f} counts a millimetre",
        )
    )


def detector_finding(cameras: Mapping[str, Camera], detect_s: Mapping[str, float]) -> Finding:
    share = sum(camera.frames_per_s * detect_s[camera.model] for camera in cameras.values())
    slowest_ms = 1000 * max(detect_s.values(), default=0)
    return Finding("Detector", f"{slowest_ms:.0f} ms a frame, busy {share:.0%} of the time").unless(
        share <= 0.8, "send fewer frames a second, or use more cores or a lighter model"
    )


def storage_finding(usable_bytes: float, bytes_per_s: float) -> Finding:
    days = max(usable_bytes, 0) / max(bytes_per_s * 86_400, 1)
    return Finding(
        "Storage", f"{days:.1f} days at {bytes_per_s * 86_400 / 1e9:.0f} GB a day"
    ).unless(
        days >= MIN_DAYS,
        'then the oldest pictures make way: add disk, or set storage.keep = "found"',
        "note",
    )
