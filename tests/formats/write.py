"""Writes a site and a bundle of each task in today's formats, for every later version to open.

    python -m tests.formats.write tests/formats/NAME

Add a folder when a format changes, and never rewrite one. All in it is made up.
"""

import io
import json
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from PIL import Image

from oresort_models.bundle import Bundle
from oresort_sim.froth import write_froth
from oresort_sim.motion import Motion
from oresort_sim.plant import Plant
from tests.server.service.support import Site, belt_frame, eventually, oresort
from tests.server.service.test_uploads import jpeg_of, stamp
from tests.tasks.made import write_classes, write_scenes

KEPT = Path(__file__).parent / "1"
GRADES = {"feed": 0.4, "tailings": 0.06}
OPTIONS = {"grade": [f"--{name}={grade}" for name, grade in GRADES.items()]}


def predicted(folder, task):
    (given,) = folder.glob(f"inputs/{task}.*")
    options = ["--model", folder / "bundles" / task, "--json", "--device", "cpu"]
    return json.loads(oresort("predict", given, *options, *OPTIONS.get(task, [])))


def write_bundles(folder, scratch):
    (inputs := folder / "inputs").mkdir(parents=True)
    shutil.copytree(Bundle.open("mud").folder, folder / "bundles/detect")
    (inputs / "detect.jpg").write_bytes(
        jpeg_of(Image.open(io.BytesIO(belt_frame()[0])), quality=25)
    )
    write_froth(scratch / "grade", 60, 1, frame_count=4, size_px=(160, 120))
    write_classes(scratch / "classify", train=10)
    write_scenes(scratch / "scene", train=12)
    for task, recipe, example in (
        ("classify", 'arch = "coal-cnn"\nsteps = 20\nfilters = ["median"]', "train/coal/0.jpg"),
        ("grade", "", "clips/*.mp4"),
        ("scene", 'arch = "dsc-deeplab"\nsteps = 80\nexport = false', "images/train/0.jpg"),
    ):
        (scratch / "recipe.toml").write_text(recipe)
        out = folder / "bundles" / task
        oresort("train", scratch / task, "--out", out, "--recipe", scratch / "recipe.toml")
        shutil.rmtree(out / "report")
        given = min((scratch / task).glob(example))
        shutil.copy(given, inputs / f"{task}{given.suffix}")
    return {
        task.name: predicted(folder, task.name) | {"picture": ""}
        for task in folder.glob("bundles/*")
    }


def write_site(folder, scratch):
    """Its models are named relative to the working folder, so that it opens anywhere."""
    with chdir(folder), Plant(1, motion=Motion.steady(500)) as plant:
        site = Site(scratch / "site", {"main": plant.address})
        others = {task: {"model": f"bundles/{task}"} for task in ("classify", "grade", "scene")}
        site.cameras |= others
        site.import_settings()
        with site:
            site.run("line", "arm")
            plant.start()
            eventually(lambda: plant.plc.travel_mm > 500)
            answers = {}
            for given in sorted(folder.glob("inputs/*")):
                camera = given.stem if given.stem in others else "main camera"
                answers[given.name] = site.upload(
                    given.read_bytes(), camera, stamp(site), params=GRADES
                ).json()["id"]
            eventually(lambda: site.status()["totals"].get("clods.fired"))
            person = site.log_in()
            person.post(
                f"{site.url}/history/{answers['detect.jpg']}", {"keep": "yes"}
            ).raise_for_status()
            person.post(f"{site.url}/trend/assays", {"concentrate": 24.5}).raise_for_status()
    site.query("VACUUM")
    config = Path(site.config)
    config.write_text(config.read_text().replace(plant.address, "/dev/serial/by-id/plc"))
    shutil.copytree(
        site.folder, folder / "site", ignore=shutil.ignore_patterns("serve.*", "nginx.conf")
    )
    tables = [name for (name,) in site.query("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    counts = {name: site.query(f"SELECT count(*) FROM {name}")[0][0] for name in tables}
    return {
        "password": site.password,
        "token": site.tokens["main camera"],
        "frames": answers,
        "rows": counts,
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        facts = {"predicted": write_bundles(folder, Path(scratch))} | write_site(
            folder, Path(scratch)
        )
    (folder / "facts.json").write_text(json.dumps(facts))
