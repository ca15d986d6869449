import re
from pathlib import Path

import pytest

from oresort import budget
from oresort.config import Plc
from tests.server.line.support import CAMERA, LINE, line_with


def findings(line=LINE, **camera):
    cameras = {"one": CAMERA.model_copy(update=camera)}
    found = budget.line_findings(line, cameras, {"mud": 0.02})
    return {finding.subject.split()[0]: finding for finding in found}


def moved(to_valves_mm):
    return CAMERA.calibration.model_copy(update={"to_valves_mm": to_valves_mm})


def test_the_reference_line_is_within_its_budget():
    assert {finding.level for finding in findings().values()} == {"ok"}
    # 562.5 mm of picture, and 112 ms of readout at 1.5 m/s.
    assert re.match("73[01] mm a frame, every 150 mm", findings()["Belt"].figure)


def test_the_distance_asked_for_is_just_enough():
    line = line_with(belt={"max_speed_mm_s": 2800}, plc={"round_trip_ms": 100})
    asked_mm = int(re.search(r"to_valves_mm is (\d+)", findings(line)["Time"].remedy)[1])
    assert findings(line, calibration=moved(asked_mm))["Time"].level == "ok"
    assert findings(line, calibration=moved(asked_mm - 11))["Time"].level == "fail"


def test_the_frame_rate_asked_for_is_enough():
    assert findings(frames_per_s=2.2)["Belt"].level == "note"
    finding = findings(frames_per_s=2)["Belt"]
    assert finding.level == "fail"
    asked = float(re.search(r"frames_per_s to ([\d.]+\d)", finding.remedy)[1])
    assert findings(frames_per_s=asked)["Belt"].level == "ok"


@pytest.mark.parametrize(
    ("line", "camera", "subject", "remedy"),
    [
        (line_with(actuators={"count": 48}), {}, "Lanes", "add another"),
        (line_with(plc={"baud": 9600}, load={"clods_per_s": 30}), {}, "Shots", "baud"),
        (line_with(belt={"encoder_counts_per_mm": 100}), {}, "Shots", "divide the encoder"),
        (LINE, {"readout_from": "bottom", "readout_ms": 422}, "Belt", "turn the camera"),
    ],
)
def test_what_cannot_work_fails_with_its_remedy(line, camera, subject, remedy):
    finding = findings(line, **camera)[subject]
    assert finding.level == "fail"
    assert remedy in finding.remedy


def test_storage_is_given_in_days():
    assert budget.storage_finding(2160e9, 2.5e6).figure == "10.0 days at 216 GB a day"


def test_the_manual_gives_the_shots_a_second_that_check_works_with():
    manual = (Path(__file__).parents[2] / "docs/plc.md").read_text()
    rows = re.findall(r"^\| (\d{4,6}) \|.* \| (\d+) \| (\d+) \|$", manual, re.MULTILINE)
    assert len(rows) == 5
    for baud, *quoted in rows:
        plcs = (Plc(port="x", baud=baud, framing=framing) for framing in ("rtu", "ascii"))
        assert quoted == [f"{budget.shots_per_s(plc):.0f}" for plc in plcs]
