import time

import pytest

from benchmarks.true_box_detector import packed
from oresort_models.results import Detection
from tests.faults.support import SPEED_MM_S, sorting
from tests.server.service.support import eventually
from tests.server.service.test_uploads import stamp


@pytest.mark.parametrize("fault", ["noise", "lost_request", "lost_reply", "late", "exception"])
def test_it_sorts_through_a_bad_wire(line, fault):
    setattr(line.plant.faults, f"{fault}_share", 0.04)
    try:
        eventually(lambda: line.state.problem)
        line.await_ejections(4)
    finally:
        setattr(line.plant.faults, f"{fault}_share", 0)
    assert line.state.armed


def test_an_unplugged_adapter_stops_the_firing_and_is_found_again(line):
    downtime_mm = line.total("belt_mm.downtime")
    line.plant.unplug()
    eventually(lambda: not line.plant.plc.healthy)
    fired_count = line.plant.plc.fired_count
    time.sleep(1)
    assert line.plant.plc.fired_count == fired_count
    assert "port cannot be used" in line.state.problem and not line.site.is_healthy()
    line.plant.plug_in()
    line.await_ejections()
    eventually(lambda: line.total("belt_mm.downtime") > downtime_mm + 500)


def test_an_echo_that_the_config_lacks_is_named_and_never_taken_for_a_reply(line):
    line.plant.faults.echo = True
    try:
        eventually(lambda: "set echo = true" in (line.state.problem or ""))
    finally:
        line.plant.faults.echo = False
    line.await_ejections()


def preset(plant):
    with plant.plc.present() as plc:
        plc.preset_encoder(3_000_000)


@pytest.mark.parametrize(
    ("harm", "cause"), [(lambda plant: plant.plc.restart(), "restarted"), (preset, "jumped")]
)
def test_counts_that_lose_their_meaning_disarm(line, harm, cause):
    line.await_ejections()
    harm(line.plant)
    assert cause in eventually(lambda: line.state.disarmed_because)
    fired_count, let_pass = line.plant.plc.fired_count, line.total("clods.disarmed")
    eventually(lambda: line.total("clods.disarmed") > let_pass + 2)
    assert line.plant.plc.fired_count <= fired_count + 1  # one may have been open
    line.arm()
    line.await_ejections()


def test_a_belt_that_runs_backwards_sounds_the_horn_and_fires_nothing_twice(line):
    line.await_ejections()
    line.plant.change_speed(-300)
    eventually(lambda: "backwards" in (line.state.warning or ""))
    eventually(lambda: not line.plant.plc.healthy)
    time.sleep(1)
    assert not line.plant.plc.open_lanes
    line.plant.change_speed(SPEED_MM_S)
    line.await_ejections(4)


def test_behind_an_echoing_adapter_a_full_queue_makes_late_shots_that_are_counted(tmp_path):
    def with_echo(site, plant):
        plant.faults.echo = True
        config = site.folder / "oresort.toml"
        config.write_text(config.read_text().replace("echo = false", "echo = true"))

    with sorting(tmp_path, edit=with_echo) as line:
        plant, site = line.plant, line.site
        line.await_ejections()
        plant.camera.is_cut_off = True
        start_mm = plant.plc.travel_mm
        eventually(lambda: plant.plc.travel_mm > start_mm + 2200)
        before = line.state.totals
        corners = [(10 + 48 * column, 20 + 34 * row) for column in range(40) for row in range(30)]
        boxes = [Detection("mud", 0.9, (x, y, x + 28, y + 10)) for x, y in corners]
        assert site.upload(packed(boxes, plant.optics, 0), headers=stamp(site)).ok

        def fates():
            now = line.state.totals
            return {n: now[n] - before.get(n, 0) for n in now if n.startswith("clods.")}

        eventually(lambda: sum(fates().values()) == len(boxes))
        assert fates()["clods.fired"] >= 64 and fates().get("clods.late"), fates()
        assert line.total("clods.fired") == plant.plc.fired_count
        plant.camera.is_cut_off = False
        line.await_ejections()
