"""Recording, confirming and choosing models, against a running service that keeps no pictures."""

import io
import json
import sys
import tomllib
import zipfile

import pytest

from oresort.config import Config
from oresort.improving import switching
from oresort.improving.files import write_folder
from oresort.improving.lesson import Lesson
from oresort.settings import Camera, Settings
from oresort.web.app import create_app
from oresort.web.service import Service
from oresort_models.errors import InputError
from tests.server.dashboard.support import model_files
from tests.server.service.support import Site, belt_frame, csrf_token, eventually

CAMERA = "main camera"


@pytest.fixture(scope="module")
def site(tmp_path_factory, plant):
    site = Site(tmp_path_factory.mktemp("site"), {"main": plant.address}, storage={"keep": "none"})
    # As at a plant: a line that arms only with a model that has seen real ore.
    config = site.folder / "oresort.toml"
    config.write_text(config.read_text().replace("rendered_model = true", "rendered_model = false"))
    real = json.loads(model_files()["manifest.json"])["trained_on"] | {"rendered": False}
    site.shelf = site.folder.resolve() / "data/models"
    for name, changes in {"real": {}, "broken": {}, "wood": {"classes": ["wood"]}}.items():
        write_folder(model_files(trained_on=real, **changes).items(), site.shelf / name)
    (site.shelf / "broken/graph.xml").write_text("<net/>")
    site.cameras[CAMERA]["model"] = str(site.shelf / "real")
    site.import_settings()
    with site:
        site.admin = site.log_in()
        site.post = lambda path, **form: site.admin.post(f"{site.url}/improve/{path}", form)
        yield site


def newest_frame(site):
    """Of those that are stored only for the live page."""

    def shown():
        answer = site.upload(belt_frame(1)[0]).json()
        return site.admin.get(f"{site.url}/history/{answer['id']}").ok and answer

    return eventually(shown)


def test_a_pass_has_every_frame_though_none_is_kept_and_arming_ends_it(site):
    lesson = Lesson(site.folder / "data", CAMERA)
    assert "all three passes" in site.post(f"{CAMERA}/cut").text
    assert site.post(f"{CAMERA}/record", kind="keep").ok
    assert not any(site.upload(belt_frame(n % 2)[0]).json()["stored"] for n in range(5))
    jpegs = [path.read_bytes() for path in reversed(lesson.sample("keep", 9))]
    assert jpegs == [belt_frame(n % 2)[0] for n in range(5)]

    site.run("line", "arm")
    eventually(lambda: not site.query("SELECT * FROM recordings"))
    assert "disarm it first" in site.post(f"{CAMERA}/record", kind="eject").text
    site.upload()
    assert lesson.frame_count("keep") == 5
    assert not site.post(f"{CAMERA}/clear", kind="..").ok
    assert site.post(f"{CAMERA}/clear", kind="keep").ok and not lesson.frame_count("keep")


def test_boxes_are_checked_and_each_says_who_drew_it(site):
    frame = newest_frame(site)
    path, proposed = f"frames/{frame['id']}/boxes", frame["detections"][0]["box"]

    def send(*boxes, label="mud"):
        return site.post(path, boxes=json.dumps([{"label": label, "box": box} for box in boxes]))

    for wrong in ([9, 9, 9, 20], [-1, 0, 9, 9], [0, 0, 9, 1081], [0, 0, float("nan"), 9], [1]):
        assert send(wrong).status_code == 400, wrong
    assert send(proposed, label="<img src=x>").status_code == 400
    assert site.post(path, boxes="[" * 9000).status_code == 400
    assert send(proposed, [1, 2, 30, 40], proposed).ok
    ((boxes, who, model),) = site.query("SELECT boxes, who, model FROM labels")
    assert [each["source"] for each in json.loads(boxes)] == ["model", "person"]
    assert (who, model[:6]) == ("admin", "real (")

    history = f"{site.url}/history/{frame['id']}"
    assert "withdraw them first" in site.admin.post(history, {"keep": "no"}).text
    export = site.admin.get(f"{site.url}/improve/{CAMERA}/confirmed/voc.zip")
    assert export.headers["Transfer-Encoding"] == "chunked"
    assert any(n.endswith(".xml") for n in zipfile.ZipFile(io.BytesIO(export.content)).namelist())
    assert site.post(f"frames/{frame['id']}/withdraw").ok
    assert site.admin.post(history, {"keep": "no"}).ok


def test_no_model_takes_over_that_would_stop_the_sorting(site):
    site.run("line", "arm")
    for model, problem in (
        ("mud", "the line would disarm, because the model of camera main camera has only seen"),
        (site.shelf / "wood", "the line ejects mud, but this model knows only wood"),
        (site.folder, "missing or impossible"),
    ):
        assert problem in site.post(f"{CAMERA}/standby", model=model).text
    broken = site.shelf / "broken"
    assert "not standing by" in site.post(f"{CAMERA}/switch", model=broken).text
    assert site.post(f"{CAMERA}/standby", model=broken).ok
    assert "does not answer" in site.post(f"{CAMERA}/switch", model=broken).text
    assert site.is_healthy() and site.upload().ok and site.status()["armed"]
    for model in (broken, site.shelf / "real", "mud"):
        assert not site.post(f"{CAMERA}/remove", model=model).ok
    assert site.post(f"{CAMERA}/standby").ok and site.post(f"{CAMERA}/remove", model=broken).ok
    assert not broken.exists()
    camera = tomllib.loads(site.run("settings", "export"))["cameras"][CAMERA]
    assert camera["model"].endswith("real") and "standby_model" not in camera


def test_nor_one_that_is_too_slow_for_the_camera(monkeypatch):
    class Up:
        def is_detecting(self, model):
            return True

    monkeypatch.setattr(switching, "_frame_s", lambda _, model, jpeg: {"mud": 0.01}.get(model, 0.3))

    def check(frames_per_s, **others):
        cameras = {"it": Camera(standby_model="slow", frames_per_s=frames_per_s), **others}
        switching.check_answers(Up(), Settings(cameras=cameras), "it", b"")

    check(3, other=Camera())
    with pytest.raises(InputError, match="takes 300 ms a picture"):
        check(4)
    with pytest.raises(InputError, match="takes 300 ms a picture"):
        check(3, other=Camera(model="slow", frames_per_s=1))


def test_without_the_train_extra_the_page_gives_the_lesson_and_the_commands(site, monkeypatch):
    lesson = Lesson(site.folder / "data", CAMERA)
    write_folder(
        [(n, b"") for n in ("keep/1.png", "keep/.struck/2.png", "belt/1.jpg")], lesson.cuts
    )
    monkeypatch.setitem(sys.modules, "torch", None)
    client = create_app(Service.start(Config(data_dir=site.folder / "data"), "clock")).test_client()
    client.set_cookie("oresort", site.admin.cookies["oresort"])
    page = client.get(f"/improve/{CAMERA}/teach")
    assert "so train on another machine" in page.text and 'name="minutes"' not in page.text
    form = {"minutes": 1, "csrf_token": csrf_token(page)}
    assert "not installed" in client.post(f"/improve/{CAMERA}/train", data=form).text
    kit = zipfile.ZipFile(io.BytesIO(client.get(f"/improve/{CAMERA}/lesson.zip").data))
    names = {name.partition("/")[2] for name in kit.namelist()}
    assert names == {"commands.txt", "cuts/keep/1.png", "cuts/belt/1.jpg"}
    command = kit.read("oresort-lesson/commands.txt").decode().splitlines()[0]
    assert command.startswith("oresort teach --cuts cuts ") and command in page.text
