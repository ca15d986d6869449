"""Jobs get only the cores that nothing else wants, so nothing may run beside these."""

import os
import time

import psutil
import pytest
from playwright.sync_api import expect

from oresort_models.names import in_order
from tests.server.dashboard.support import fill, log_in, press, sees, zipped_model
from tests.server.service.support import belt_frame, eventually
from tests.training.teach.recordings import record, running

pytestmark = pytest.mark.alone
JOB_MS = 200_000


def commands(site):
    """The processes that do a job's work."""
    return [child for job in site.children("job") for child in job.children()]


def test_teach_review_train_compare_and_switch(site, page, tmp_path):
    record(tmp_path / "empty", 1, running(15), lumps_per_m=0)
    record(tmp_path / "keep", 2, running(75), lumps_per_m=7)
    record(tmp_path / "eject", 3, running(75), lumps_per_m=7, clod_share=1)
    log_in(page, site)
    press(page, "Improve")
    for kind in ("empty", "keep", "eject"):
        press(row := page.locator(f"#pass-{kind}"), "Record")
        expect(row.get_by_role("button", name="Stop")).to_be_visible()
        for path in (paths := in_order((tmp_path / kind).iterdir())):
            site.upload(path.read_bytes())
        sees(row, f"Pictures: {len(paths)}")
        press(row, "Stop")
        expect(row.get_by_role("button", name="Record")).to_be_enabled()
    press(page, "Find the lumps")
    clods = page.locator("#lumps").get_by_role("link", name="Clods to eject")
    clods.click(timeout=JOB_MS)
    (stray := page.locator("#cuts button").nth(2)).click()
    expect(stray).to_have_attribute("aria-pressed", "true")
    assert stray.locator("img").evaluate("picture => picture.naturalWidth")
    press(page, "Done")
    expect(clods).to_contain_text("struck out: 1")

    def is_queued():
        time.sleep(0.5)
        site.upload(belt_frame(2)[0])  # no frame of a pass is ever queued
        return site.query("SELECT * FROM reviews")

    eventually(is_queued, 100)
    # One frame from the queue, and one from the history, in which the person adds a clod.
    press(page, "Review")
    press(page, "Start")
    with page.expect_navigation():
        press(page, "Confirm")
    page.goto(f"{site.url}/history/{site.upload(belt_frame(1)[0]).json()['id']}")
    press(page, "Correct the boxes")
    press(page, "Add a box")
    press(page, "Confirm")
    sees(page, "Confirmed by admin")

    press(page, "Improve")
    fill(page, {"Name": "wet ore", "Minutes": 0.1})
    press(page, "Train")
    sees(page, "You can close this page")
    (training,) = eventually(lambda: [c for c in commands(site) if "--out" in c.cmdline()])
    eventually(lambda: "torch" in str(training.memory_maps()))
    assert {os.sched_getscheduler(each.id) for each in training.threads()} == {os.SCHED_IDLE}
    assert os.getsid(training.pid) == os.getsid(site.process.pid)
    learnt = [path.name for path in site.folder.glob("data/jobs/*/cuts/eject/**/*.png")]
    assert "0002.png" in learnt and "0003.png" not in learnt
    url, context = page.url, page.context
    page.close()
    for web in site.children("web"):
        web.kill()
    (page := context.new_page()).goto(url)
    model = page.locator(".model", has=page.get_by_role("heading", name="wet ore-2"))
    model.get_by_role("link", name="Disagreements").click(timeout=JOB_MS)
    assert site.query("SELECT start_count FROM jobs") == [(1,)] * 3
    sees(page, "wet ore-2 against mud")
    sees(page, "All confirmed pictures (2)")

    site.run("line", "arm")
    press(page, "Back")
    press(model, "Put on standby")
    press(model, "Switch to this model")
    sees(model, "In use")
    frame_id = site.upload().json()["id"]
    press(page, "Switch to this model")
    sees(model, "Standing by")
    assert site.status()["armed"]
    page.goto(f"{site.url}/history/{frame_id}")
    sees(page, "Model: wet ore-2 (")
    page.goto(f"{site.url}/setup/audit")
    for action in ("struck out a", "began a training", "switched main camera to the model wet ore"):
        sees(page, action)


def test_an_upload_is_offered_only_if_it_loads_and_a_job_can_be_cancelled(site, page):
    def upload(data, name=""):
        file = {"name": "model.zip", "mimeType": "application/zip", "buffer": data}
        page.get_by_label("Zip file").set_input_files(file)
        fill(page, {"Name": name})
        press(page, "Upload")

    site.query("DELETE FROM labels")  # or a comparison would follow
    log_in(page, site)
    page.goto(f"{site.url}/improve/main camera/models")
    upload(zipped_model(), "../out")
    sees(page, "a name has up to")
    upload(zipped_model("", {"graph.xml": b"<net/>"}), "broken")
    sees(page, "OpenVINO cannot load")
    upload(zipped_model("model/"), "whole")
    sees(page, "Uploaded by admin")

    upload(zipped_model(), "cancelled")

    def held():
        for each in commands(site):
            each.suspend()
            return each

    command = eventually(held)
    press(page, "Cancel")
    eventually(lambda: not command.is_running() or command.status() == psutil.STATUS_ZOMBIE)
    eventually(lambda: not site.children("job") and not list(site.folder.glob("data/jobs/*")))
    names = {path.name.partition("-")[0] for path in site.folder.glob("data/models/*")}
    assert names - {"wet ore"} == {"whole"}
