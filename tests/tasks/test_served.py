"""The three trained models beside a belt's detector: over HTTP, at the PLC and in a browser."""

import json
import re
from datetime import timedelta

import pytest
import requests
from playwright.sync_api import expect

from oresort.store.database import utc_now
from tests.models.support import encode
from tests.server.dashboard.support import fill, log_in, press, sees
from tests.server.service.conftest import plant
from tests.server.service.support import Site, eventually, oresort
from tests.server.service.test_api import assert_as_described
from tests.tasks.made import disc, lumps
from tests.tasks.test_grade import first_clip, frames_of
from tests.tasks.test_scene import TWO_LUMPS

__all__ = ["plant"]

GRADES = {"feed": 0.4, "tailings": 0.06}


@pytest.fixture(scope="module")
def site(plant, classifier, grader, scene_reader, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"), {"main": plant.address})
    models = {"chute": classifier, "cell": grader, "table": scene_reader}
    for number, (name, trained) in enumerate(models.items(), start=1):
        slot = {"line": "main", "number": number}
        site.cameras[name] = {"model": str(trained.folder), "plc_slot": slot, "frames_per_s": 0.01}
    site.cameras["chute"]["plc_slot"]["classes"] = ["gangue", "coal"]
    site.cameras["table"]["plc_slot"]["share_of"] = "gangue"
    site.import_settings()
    with site:
        yield site


def uploaded(site, camera, data=None, **options):
    answer = site.upload(data, camera, **options)
    assert answer.status_code == 200, answer.text
    assert answer.json()["stored"]
    assert_as_described(answer)
    return answer.json()


def plc_gets(plant, slot, value):
    eventually(lambda: (found := plant.plc.reading(slot)).fresh and found.value == value)


def assert_as_predicted(answer, path, trained, *options):
    predicted = json.loads(oresort("predict", path, "--model", trained.folder, "--json", *options))
    assert answer.items() >= {key: predicted[key] for key in predicted.keys() - {"picture"}}.items()


def test_a_class_reaches_the_plc_and_the_pages(site, plant, classifier, page, tmp_path):
    assert not plant.plc.reading(1).fresh
    (path := tmp_path / "a.jpg").write_bytes(encode(disc("gangue", (40, 40))))
    assert_as_predicted(uploaded(site, "chute", path.read_bytes()), path, classifier)
    plc_gets(plant, 1, 1)
    eventually(lambda: plant.plc.reading(1).age_s >= 1)
    uploaded(site, "chute", encode(disc("coal", (40, 40))))
    plc_gets(plant, 1, 2)

    log_in(page, site)
    expect(page.locator("#camera-chute .result")).to_contain_text("coal")
    page.goto(f"{site.url}/history?label=gangue&camera=chute")
    page.locator(".tile").click()
    expect(page.locator(".box text")).to_contain_text("gangue")
    sees(page, "Likeliest classes")
    press(page, "Try")
    page.locator("#camera").select_option(label="chute")
    page.locator("#pictures").set_input_files(path)
    expect(page.locator(".result")).to_contain_text("gangue")


def test_a_scene_reaches_the_plc_and_the_pages(site, plant, scene_reader, page, tmp_path):
    (path := tmp_path / "a.jpg").write_bytes(encode(lumps(TWO_LUMPS)[0]))
    answer = uploaded(site, "table", path.read_bytes())
    assert_as_predicted(answer, path, scene_reader)
    assert answer["shares"]["gangue"] == pytest.approx(0.35, abs=0.08)
    plc_gets(plant, 3, round(1000 * answer["shares"]["gangue"]))

    log_in(page, site)
    page.goto(f"{site.url}/history?camera=table")
    page.locator(".tile").first.click()
    expect(page.locator(".box text")).to_have_text(["#1 gangue", "#2 coal"])
    expect(page.locator(".regions polygon").nth(2)).to_be_visible()
    expect(page.locator("#objects tbody tr")).to_have_count(2)


def test_a_clip_comes_in_one_request_with_its_grades_or_the_plcs(site, plant, grader):
    path = first_clip(grader)
    clip = path.read_bytes()
    assert "PLC gives no grades in slot 2" in site.upload(clip, "cell").json()["error"]
    answer = uploaded(site, "cell", clip, params=GRADES)
    assert_as_predicted(answer, path, grader, "--feed", 0.4, "--tailings", 0.06)
    plc_gets(plant, 2, round(1000 * answer["grade"]))
    original = site.log_in().get(f"{site.url}/api/v1/frames/{answer['id']}.jpg?download")
    assert original.content == clip and ".mp4" in original.headers["Content-Disposition"]

    files = [("frame", ("same.png", encode(frame, "PNG"))) for frame in frames_of(path)]
    form = {"feed": "0,4", "tailings": "0.06 %"}
    assert uploaded(site, "cell", form, files=files)["grade"] == answer["grade"]
    plant.plc.set_grades(2, feed=0.45, tailings=0.055)
    eventually(lambda: site.upload(clip, "cell").ok)
    assert uploaded(site, "cell", clip).items() >= {"feed": 0.45, "tailings": 0.055}.items()
    sent = oresort(
        "send", path, "--clips", "--url", site.url, "--token", site.tokens["cell"], "--json"
    )
    assert json.loads(sent)["grade"] == pytest.approx(answer["grade"], abs=1.5)

    serial = eventually(lambda: (found := plant.plc.reading(2)).age_s >= 0.5 and found).serial
    assert not uploaded(site, "cell", clip, params={"feed": 40, "tailings": 6})["familiar"]
    assert eventually(lambda: (found := plant.plc.reading(2)).age_s >= 2 and found).serial == serial


def test_what_does_not_suit_a_camera_is_refused(site, grader):
    clip, jpeg = first_clip(grader).read_bytes(), encode(disc("coal", (40, 40)))
    for camera, data, query, message in (
        ("cell", jpeg, GRADES, "not a clip"),
        ("cell", clip[:2000], GRADES, "cut short"),
        ("cell", clip, {"feed": 0.4}, "send both"),
        ("cell", clip, GRADES | {"feed": "nan"}, "numbers above 0"),
        ("chute", clip, {}, "not a JPEG"),
    ):
        answer = site.upload(data, camera, params=query)
        assert (answer.status_code, message in answer.json()["error"]) == (400, True), message
    assert requests.get(f"{site.url}/healthz").ok


@pytest.mark.parametrize(
    ("camera", "change", "message"),
    [
        ("chute", {"line": "main"}, "only a detector fires valves"),
        ("chute", {"plc_slot": {"line": "main", "number": 2}}, "share a PLC slot"),
        ("chute", {"plc_slot": {"line": "main", "number": 1}}, "order, from coal, gangue"),
        ("chute", {"plc_slot": {"line": "other", "number": 1}}, "the line other"),
        (
            "table",
            {"plc_slot": {"line": "main", "number": 3, "share_of": "mud"}},
            "no share of mud",
        ),
        ("main camera", {"plc_slot": {"line": "main", "number": 4}}, "a detector has no value"),
    ],
)
def test_settings_that_cannot_work_are_refused(site, monkeypatch, camera, change, message):
    monkeypatch.setitem(site.cameras, camera, site.cameras[camera] | change)
    with pytest.raises(AssertionError, match=message):
        site.import_settings()


def test_only_the_belts_detector_runs_at_full_priority(site):
    niceness = {child.cmdline()[-1]: child.nice() for child in site.children("detector")}
    assert niceness.pop("mud") < min(niceness.values())


def test_the_trend_shows_grades_with_the_assays_on_them(site, grader, page, tmp_path):
    answer = uploaded(site, "cell", first_clip(grader).read_bytes(), params=GRADES)
    log_in(page, site)
    expect(page.locator("#camera-cell .result")).to_contain_text(f"{answer['grade']:.4g}")
    press(page, "Trend")
    press(page, "Year")
    expect(page.locator(".trend polyline").first).to_be_attached()
    page.get_by_role("spinbutton").fill("30.5")
    press(page, "Add the assay")
    expect(page.locator("#assays tbody tr")).to_have_text([re.compile(r"30\.5\s*2\d")])
    dot, line = (page.locator(f".trend {n}").first.bounding_box() for n in ("circle", "polyline"))
    assert dot["y"] < line["y"] and dot["x"] == pytest.approx(line["x"], abs=10)

    earlier = (utc_now() - timedelta(seconds=1)).isoformat(timespec="seconds")
    (table := tmp_path / "lab.csv").write_text(f"Time;Conc A;Conc B\n{earlier}Z;21,5 %;9\n")
    page.locator("[name=table]").set_input_files(table)
    press(page, "Add its assays")
    sees(page, re.compile("Conc A.*Conc B"))
    fill(page, {"Heading of the concentrate": "Conc A"})
    press(page, "Add its assays")
    expect(page.locator(".trend circle")).to_have_count(2)
    page.locator("#assays tr", has_text="30.5").get_by_role("button").click()
    expect(page.locator("#assays tbody tr")).to_have_text([re.compile(r"21\.5")])

    page.set_viewport_size({"width": 360, "height": 700})
    for path in ("/trend", "/", "/history", f"/history/{answer['id']}", "/setup/cameras/table"):
        page.goto(site.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    press(page, "Save")
    sees(page, "Saved.")
    assert 'share_of = "gangue"' in site.run("settings", "export")
