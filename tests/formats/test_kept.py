"""What earlier versions wrote opens whole. A failure here needs a migration, not a new fixture."""

import json
import shutil
from pathlib import Path

import pytest

from oresort.store.database import FILE
from oresort_models.bundle import Bundle
from oresort_models.errors import InputError
from oresort_models.marks import marks_of
from oresort_models.results import Grades
from oresort_models.tasks import load_model
from tests.formats.write import GRADES
from tests.server.service.support import Site, oresort

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/facts.json"))
each_version = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


def facts_of(folder):
    return json.loads((folder / "facts.json").read_text())


@each_version
@pytest.mark.parametrize("device", ["cpu", "torch-cpu"])
@pytest.mark.parametrize("task", ["detect", "classify", "grade", "scene"])
def test_a_bundle_says_what_it_said(folder, task, device):
    (given,), then = folder.glob(f"inputs/{task}.*"), facts_of(folder)["predicted"][task]
    model = load_model(Bundle.open(folder / "bundles" / task), device=device)
    now = model.inspect(given.read_bytes(), None, Grades(**GRADES)).to_json()
    assert now.get("grade") == pytest.approx(then.get("grade"), abs=0.2)
    old = [mark for mark in marks_of(then).boxes if mark.score > 0.6]
    assert bool(old) != (task == "grade")
    for mark in old:
        assert any(
            m.label == mark.label and list(m.box) == pytest.approx(mark.box, abs=10)
            for m in marks_of(now).boxes
        )


@each_version
def test_a_site_opens_with_its_accounts_tokens_pictures_and_rows(
    folder, tmp_path, plant, monkeypatch
):
    facts = facts_of(folder)
    monkeypatch.chdir(folder)
    site = Site.at(shutil.copytree(folder / "site", tmp_path / "site"), facts["password"])
    site.config.write_text(site.config.read_text().replace("/dev/serial/by-id/plc", plant.address))
    site.tokens["main camera"] = facts["token"]
    site.run("settings", "export")
    for table, count in facts["rows"].items():
        assert site.query(f"SELECT count(*) FROM {table}")[0][0] >= count, table
    with site:
        person = site.log_in()
        for name, frame_id in facts["frames"].items():
            assert person.get(f"{site.url}/history/{frame_id}").ok
            original = person.get(f"{site.url}/api/v1/frames/{frame_id}.jpg?download")
            assert original.content == (folder / "inputs" / name).read_bytes()
        assert site.status()["totals"]["clods.fired"] > 0
        assert site.upload().json()["stored"]
    site.run("settings", "import", site.folder / "settings.toml")


def test_newer_formats_are_refused_untouched(tmp_path):
    site = Site.at(shutil.copytree(FOLDERS[0] / "site", tmp_path / "site"), "")
    site.query("UPDATE alembic_version SET version_num = '9999'")
    before = (site.folder / "data" / FILE).read_bytes()
    assert "newer Oresort" in oresort("serve", "-c", site.config, ok=False)
    assert (site.folder / "data" / FILE).read_bytes() == before
    (tmp_path / "manifest.json").write_text('{"format": 99}')
    with pytest.raises(InputError, match=r"format 99.*upgrade Oresort"):
        Bundle.open(tmp_path)
