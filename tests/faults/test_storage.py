import shutil
import time
from pathlib import Path

from oresort_models.bundle import Bundle
from tests.faults.support import SPEED_MM_S, sorting
from tests.server.service.support import eventually, oresort


def test_nothing_is_kept_while_the_belt_stands_but_the_live_page_goes_on(line):
    site, person = line.site, line.site.log_in()
    line.plant.change_speed(0)
    eventually(lambda: not site.upload().json()["stored"])
    assert site.upload(camera="other").json()["stored"]

    def counts():
        return site.query("SELECT sum(stay > 0), max(number) FROM frames")[0]

    kept_count, newest = counts()
    eventually(lambda: counts()[1] > newest + 3)
    assert counts()[0] == kept_count
    assert "/api/v1/frames/" in person.get(f"{site.url}/parts/live").text
    assert person.get(f"{site.url}/setup/cameras/main camera/points").ok
    assert counts()[0] == kept_count + 1  # the one that is being calibrated on
    line.plant.change_speed(SPEED_MM_S)
    eventually(lambda: site.upload().json()["stored"])


def test_a_backup_taken_under_load_restores_whole_and_disarmed(tmp_path):
    model = shutil.copytree(Bundle.open("mud").folder, tmp_path / "my model")

    def with_own_model(site, plant):
        site.cameras["other"]["model"] = str(model)
        site.import_settings()

    backup, new = tmp_path / "100% backup?", tmp_path / "new"
    with sorting(
        tmp_path / "old", edit=with_own_model, data_dir=str(tmp_path / "old/data")
    ) as line:
        site = line.site
        with line.loaded(2):
            site.run("backup", backup)
            line.await_ejections()
            ids = list(line.stored_ids)
            site.run("backup", backup)
        assert "not a backup" in site.run("backup", model, ok=False)
        assert "already there" in oresort("restore", backup, site.folder, ok=False)
        site.__exit__()
        for folder in (site.folder, model):
            shutil.rmtree(folder)

        oresort("restore", backup, new)
        site.folder, site.config, line.stored_ids = new, new / "oresort.toml", ids
        site.start()
        line.assert_store_is_sound()
        state = site.status()
        assert state["armed"] is False and state["totals"]["clods.fired"] > 0
        assert site.log_in().get(f"{site.url}/api/v1/frames/{ids[0]}.jpg").ok
        assert site.upload(camera="other").json()["stored"]
        assert [path.stat().st_mode & 0o077 for path in (backup, new / "data")] == [0, 0]


def test_a_wall_clock_that_steps_moves_no_shot_and_deletes_nothing(tmp_path):
    (offset := tmp_path / "offset").write_text("0")
    clock = (f"STEP_FILE={offset}", f"PYTHONPATH={Path(__file__).with_name('stepped')}")

    def on_that_clock(site, plant):
        site.program = ("env", *clock, *site.program)

    with sorting(tmp_path / "site", edit=on_that_clock, storage={"max_days": 0.01}) as line:
        for step in ("3600", "-3600", "31536000", "0"):
            line.await_ejections()
            offset.with_suffix(".new").write_text(step)
            offset.with_suffix(".new").replace(offset)
            time.sleep(1.5)
        line.await_ejections()
        assert len(line.site.query("SELECT DISTINCT substr(received_at, 1, 13) FROM frames")) >= 4
        assert line.plant.score().aim_p99_mm < 10
        line.assert_no_wrong_shot()
        line.assert_store_is_sound()
