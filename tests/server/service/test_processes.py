import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.real_line import true_box_site
from benchmarks.scenarios import Scenario
from oresort_sim.motion import Motion
from oresort_sim.plant import Plant
from tests.faults.support import has_ended
from tests.server.service.support import ORESORT, Site, eventually, oresort


@pytest.mark.alone
def test_true_boxes_are_hit_through_the_real_processes(tmp_path, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[3])
    scenario = Scenario(speed_mm_s=400, frames_per_s=4)
    with true_box_site(tmp_path, scenario, Motion.steady(400), 1, "rtu") as (plant, site):
        eventually(lambda: plant.score().clods >= 8 and site.total("clods.fired") >= 8)
        score = plant.score()
    assert score.clods_ejected == score.clods
    assert (score.stray, score.shot_twice, score.late) == (0, 0, 0)
    with closing(sqlite3.connect(tmp_path / "oresort.sqlite")) as db:
        query = (
            "SELECT count(*) FROM clods JOIN frames ON frames.id = frame_id WHERE fate = 'fired'"
        )
        assert db.execute(query).fetchone()[0] >= 8


@pytest.mark.alone
def test_the_demo_sorts_with_the_shipped_model():
    options = ["--seconds", 14, "--speed", 500, "--seed", 1, "--port", 0, "--json"]
    ready, score = map(json.loads, oresort("demo", *options).splitlines())
    assert ready.keys() == {"url", "username", "password", "camera_token"}
    assert score["clods_ejected"] >= 0.8 * score["clods"] > 5
    assert score["ore_ejected"] <= 0.05 * score["ore"]


def test_the_demo_leaves_a_real_sites_data_alone(site):
    said = oresort("demo", "--data-dir", site.folder / "data", "--port", 0, ok=False)
    assert "real site" in said
    assert site.upload().status_code == 200


def test_only_the_detector_holds_a_model_and_none_holds_torch(site):
    def holders(library):
        maps = {child: [each.path for each in child.memory_maps()] for child in site.children()}
        return [child for child, paths in maps.items() if any(library in path for path in paths)]

    assert holders("libopenvino") == site.children("detector")
    assert holders("libtorch") == []


def test_a_second_instance_is_refused(site, tmp_path):
    assert "another Oresort is serving" in site.run("serve", ok=False)
    port = site.url.rsplit(":", 1)[1]
    assert "cannot listen" in oresort("demo", "--port", port, "--no-feed", ok=False)


def test_check_asks_the_running_line(site):
    assert (
        "PLC: answers"
        in subprocess.run(
            [*ORESORT, "check", "-c", site.config], capture_output=True, text=True
        ).stdout
    )


@pytest.mark.parametrize("kind", ["detector", "line"])
def test_health_fails_with_a_hung_child_and_returns_when_it_is_replaced(site, kind):
    site.run("line", "arm")
    (child,) = site.children(kind)
    child.suspend()
    try:
        assert not site.is_healthy()
    finally:
        child.kill()
    eventually(site.is_healthy)
    assert site.upload().status_code == 200
    assert site.status()["armed"]


def test_no_child_outlives_the_supervisor_and_disarming_needs_none(site):
    site.run("line", "arm")
    children = site.children()
    site.process.kill()
    site.process.communicate()
    eventually(lambda: all(map(has_ended, children)))
    assert "main would start armed" in site.run("line", "disarm", "mian", ok=False)
    site.run("line", "disarm")
    assert not site.start().status()["armed"]


def test_disarming_needs_neither_the_database_nor_a_sound_config(site):
    site.run("line", "arm")
    config = site.folder / "mistyped.toml"
    config.write_text("[lines.main]\nbelt = 'mistyped'")
    with closing(sqlite3.connect(site.folder / "data/oresort.sqlite", isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        oresort("line", "disarm", "-c", config)
        site.children("line")[0].kill()
    eventually(site.is_healthy)
    assert not site.status()["armed"]


def test_a_disarming_that_cannot_reach_the_line_says_so_and_still_takes_effect(site):
    site.run("line", "arm")
    link = site.folder / "data/serve.sockets"
    hidden = link.rename(link.with_name("hidden"))
    try:
        assert "turn the PLC's key" in site.run("line", "disarm", ok=False)
    finally:
        hidden.rename(link)
    eventually(lambda: not site.status()["armed"])


def test_an_arming_that_was_reported_as_failed_does_not_happen_later(site):
    site.run("line", "disarm")
    (line,) = site.children("line")
    line.suspend()
    try:
        assert "does not answer" in site.run("line", "arm", ok=False)
    finally:
        line.resume()
    eventually(site.is_healthy)
    assert not site.status()["armed"]


def test_a_changed_calibration_disarms_and_a_changed_threshold_does_not(site):
    site.run("line", "arm")
    camera = site.cameras["main camera"]
    camera["min_score"] = 0.999
    found_count = len(site.upload().json()["detections"])
    site.import_settings()
    eventually(lambda: len(site.upload().json()["detections"]) < found_count)
    assert site.status()["armed"]
    camera["calibration"]["to_valves_mm"] += 10
    site.import_settings()
    eventually(lambda: not site.status()["armed"])


def test_two_lines_sort_apart_and_go_on_without_room_to_store(tmp_path):
    slow = Motion.steady(400)
    with (
        Plant(1, motion=slow) as east,
        Plant(2, motion=slow, link="tcp") as west,
        Site(
            tmp_path, {"东线": east.address, "west": west.address}, storage={"min_free_gb": 1e9}
        ) as site,
    ):
        site.run("line", "arm", "东线")
        for name, plant in (("东线", east), ("west", west)):
            plant.feed(site.url, site.tokens[f"{name} camera"], frames_per_s=3)
            plant.start()
        eventually(lambda: east.score().clods_ejected >= 3)
        eventually(lambda: site.status("west")["totals"].get("clods.disarmed"))
        assert west.plc.fired_count == 0
        assert site.upload(camera="west camera").json()["stored"] is False
