import re
from itertools import groupby

import pytest

from oresort.improving.files import write_folder
from oresort_sim.plant import Plant
from tests.server.dashboard.support import model_files
from tests.server.service.support import Site, eventually


@pytest.mark.alone
def test_switching_there_and_back_under_a_feed_leaves_no_belt_uninspected(tmp_path):
    with Plant(1) as plant, Site(tmp_path, {"main": plant.address}) as site:
        new = tmp_path.resolve() / "data/models/new-1"
        write_folder(model_files(threshold=0.5).items(), new)
        admin = site.log_in()

        def post(action, model):
            return admin.post(f"{site.url}/improve/main camera/{action}", {"model": model})

        def run_on(length_mm):
            from_mm = plant.plc.travel_mm
            eventually(lambda: plant.plc.travel_mm > from_mm + length_mm)

        def uninspected_mm():
            totals = site.status()["totals"].items()
            return {
                n: mm for n, mm in totals if n.startswith("belt_mm.") and n != "belt_mm.inspected"
            }

        site.run("line", "arm")
        plant.feed(site.url, site.tokens["main camera"])
        plant.start()
        run_on(2500)  # until what lay past the camera at the start has reached the valves
        before = uninspected_mm()
        assert admin.post(f"{site.url}/cameras/main camera/sensitivity", {"min_score": 0.4}).ok
        assert post("standby", new).ok
        eventually(lambda: post("switch", new).ok)
        assert not post("switch", new).ok  # pressed twice
        assert "standby_min_score = 0.4" in site.run("settings", "export")
        for model in ("mud", new, "mud"):
            run_on(700)
            assert post("switch", model).ok
        run_on(2500)
        assert uninspected_mm() == before and site.status()["armed"]
        assert "\nmin_score = 0.4" in site.run("settings", "export")

        frames = site.query("SELECT id, sequence, bundle_sha256 FROM frames ORDER BY sequence")
        assert frames[-1][1] - frames[0][1] == len(frames) - 1
        firsts = [next(run) for _, run in groupby(frames, lambda frame: frame[2])]
        pages = [admin.get(f"{site.url}/history/{frame_id}").text for frame_id, *_ in firsts]
        names = [re.search(r"Model: (\S+) \((\w+)\)", page).groups() for page in pages]
        assert names == [(n, f[2][:8]) for n, f in zip(["mud", "new-1"] * 3, firsts, strict=False)]
        assert len(names) == 5
        score = plant.score()
        assert score.late == 0 and score.clods_ejected >= 0.85 * score.clods > 0
