"""Each shipped model, through each way that users call it."""

import json

import pytest

from oresort.cli import reference
from tests.server.service.support import Site, belt_frame, oresort


@pytest.mark.parametrize("model", ["mud", "mud-ssd512"])
def test_eval_predict_and_http_give_one_frame_the_same_boxes(model, plant, tmp_path):
    (data := tmp_path / "data").mkdir()
    (data / "classes.txt").write_text("mud")
    (data / "frame.jpg").write_bytes(belt_frame()[0])
    # With only a speck labelled, eval lists each of its boxes as a false alarm.
    (data / "frame.txt").write_text("0 0.001 0.001 0.001 0.001")
    oresort("eval", model, data, "--report", tmp_path)
    scored = json.loads((tmp_path / "mistakes.json").read_text())["false-alarms"]
    predicted = json.loads(oresort("predict", data, "--model", model, "--json"))["detections"]
    site = Site(tmp_path / "site", {"main": plant.address})
    site.cameras["main camera"]["model"] = model
    site.import_settings()
    with site:
        assert site.upload().json()["detections"] == predicted
    assert predicted
    assert [one | {"picture": ""} for one in scored] == [one | {"picture": ""} for one in predicted]


@pytest.mark.alone
def test_the_demo_slows_its_belt_for_ssd512_and_sorts():
    options = ["--model", "mud-ssd512", "--seconds", 45, "--seed", 1, "--port", 0, "--json"]
    score = json.loads(oresort("demo", *options).splitlines()[-1])
    assert score["clods_ejected"] >= 0.7 * score["clods"] > 0
    assert score["ore_ejected"] <= 0.1 * score["ore"]


def test_a_slow_detector_first_costs_frames_and_then_belt_speed():
    assert reference.pace_for(0.02) == reference.FULL_PACE
    assert reference.pace_for(0.125) == reference.Pace(frames_per_s=4, speed_mm_s=1000)
    assert reference.pace_for(1.25) == reference.Pace(frames_per_s=0.4, speed_mm_s=140)
