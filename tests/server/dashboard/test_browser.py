import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.server.dashboard.support import fill, log_in, press, sees, tap
from tests.server.service.support import belt_frame, eventually


def camera_settings(site):
    return tomllib.loads(site.run("settings", "export"))["cameras"]["main camera"]


@pytest.fixture(autouse=True)
def first_settings(site):
    yield
    site.run("line", "disarm")
    site.import_settings()


def test_the_live_page_shows_the_newest_frame_and_arms(site, page):
    log_in(page, site)
    sees(page, "No picture has come yet")
    for number in (0, 1):
        report = {"X-Signal-Dbm": "-81", "X-Dropped-Frames": "0", "X-Reset-Cause": "watchdog"}
        answer = site.upload(belt_frame(number)[0], headers=report).json()
        expect(page.locator("img")).to_have_attribute("src", re.compile(answer["id"]))
        expect(page.locator(".box")).to_have_count(len(answer["detections"]))
    sees(page, "without a valid time stamp")
    expect(page.locator(".picture + * + .row .abnormal")).to_have_text(
        ["Wi-Fi -81 dBm", "Last start: watchdog"]
    )
    sees(page, "No picture since")
    picture, box = (
        page.locator("img").bounding_box(),
        page.locator(".box rect").first.bounding_box(),
    )
    scale = 1920 / picture["width"]
    x0, y0 = (box["x"] - picture["x"]) * scale, (box["y"] - picture["y"]) * scale
    drawn = [x0, y0, x0 + box["width"] * scale, y0 + box["height"] * scale]
    assert drawn == pytest.approx(answer["detections"][0]["box"], abs=6)
    first, last = map(int, re.findall(r"\d+", page.locator(".box text").first.text_content())[-2:])
    assert first <= (drawn[0] + drawn[2]) / 2 / 48 + 1 <= last + 1

    press(page, "Arm")
    eventually(lambda: site.status()["armed"])
    # A login in another tab must not break this one's buttons.
    log_in(page.context.new_page(), site)
    page.bring_to_front()
    for _ in range(2):
        page.wait_for_event("request", lambda request: request.url.endswith("/live"))
    page.evaluate("""() => {
        const real = fetch, lose = () => (window.fetch = real, new Promise(() => {}));
        window.fetch = (url, options) => url.endsWith("disarm") ? lose() : real(url, options);
    }""")
    press(page, "Disarm")  # this one is lost
    press(page, "Disarm")
    expect(page.locator(".state")).to_contain_text("Disarmed")

    page.context.set_offline(True)
    sees(page, "what is shown is old")
    page.context.set_offline(False)
    expect(page.locator("#offline")).to_be_hidden()
    press(page, "admin")
    press(page, "Log out")
    expect(page.get_by_label("Password", exact=True)).to_be_visible()


def test_sensitivity_is_previewed_before_it_applies(site, page):
    found_count = len(site.upload().json()["detections"])
    log_in(page, site)
    press(page, "Sensitivity")
    expect(page.locator("[data-preview]:empty")).to_have_count(0)
    page.locator("#score").fill("0.99")
    expect(page.locator("[data-count=kept]")).to_have_text("0")
    assert int(page.locator("[data-count=dropped]").inner_text()) >= found_count > 0
    assert "min_score" not in camera_settings(site)
    press(page, "Apply")
    sees(page, "Saved.")
    assert site.upload().json()["detections"] == []


def test_a_tried_picture_shows_boxes_and_neither_fires_nor_is_stored(site, plant, page):
    site.run("line", "arm")
    stored = set(site.folder.glob("data/pictures/**/*.jpg"))
    before = {name: n for name, n in site.status()["totals"].items() if name.startswith("clods")}
    log_in(page, site)
    press(page, "Try")
    files = {"<b>belt.jpg": belt_frame(1)[0], "cut.jpg": belt_frame()[0][:9000]}
    page.locator("#pictures").set_input_files(
        [{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in files.items()]
    )
    sees(page, "This is not a whole JPEG")
    card = page.locator(".card", has_text="<b>belt.jpg")
    assert card.locator(".box").count() == len(belt_frame(1)[1])
    page.wait_for_function("() => document.querySelector('#results img').naturalWidth === 1920")
    from_mm = plant.plc.travel_mm
    eventually(lambda: plant.plc.travel_mm > from_mm + 1900)
    assert before == {n: a for n, a in site.status()["totals"].items() if n.startswith("clods")}
    assert stored == set(site.folder.glob("data/pictures/**/*.jpg"))


def test_calibrating_from_tapped_points_shows_a_mistake_and_trimming_disarms(site, page):
    site.upload()
    log_in(page, site)
    page.goto(f"{site.url}/setup/cameras/main camera/points")
    tap(page, (192, 156), (1728, 156), (1728, 924), (192, 924), (960, 540))
    for row, (across_mm, downstream_mm) in zip(
        page.locator("#points tr").all(),
        [(100, 200), (900, 200), (900, -200), (100, -200), (550, 0)],
        strict=True,
    ):
        fill(row, {"From the left edge": across_mm, "From the line": downstream_mm})
    fill(page, {"to the valves": 1400})
    press(page, "Work it out")
    sees(page, "the points disagree by")
    fill(page.locator("#points tr").last, {"From the left edge": 500})
    press(page, "Work it out")
    expect(page.locator("#result dd").nth(1)).to_have_text(re.compile(r"^[01]\.\d mm"))
    press(page, "Save the calibration")
    sees(page, "1,400")

    site.run("line", "arm")
    press(page, "The air came too early")
    sees(page, "1,410")
    eventually(lambda: site.status()["disarmed_because"] == "its geometry was changed")


def test_a_masked_clod_is_no_longer_found(site, page):
    def middles_px():
        return [
            sum(each["box"][::2]) / 2 for each in site.upload(belt_frame(1)[0]).json()["detections"]
        ]

    before = middles_px()
    assert min(before) < 900 and max(before) > 1020
    log_in(page, site)
    page.goto(f"{site.url}/setup/cameras/main camera/mask")
    tap(page, (8, 8), (960, 8), (960, 1072), (1500, 500))
    press(page, "Undo")
    tap(page, (8, 1072))
    press(page, "Save")
    sees(page, "Masked areas: 1")
    assert middles_px() == [middle for middle in before if middle > 960]


def test_boxes_are_edited_by_mouse_keyboard_and_touch(site, page):
    frame = site.upload(belt_frame(1)[0]).json()
    proposed = [each["box"] for each in frame["detections"]]
    log_in(page, site)
    page.goto(f"{site.url}/improve/frames/{frame['id']}/boxes")
    expect(page.locator(".box")).to_have_count(len(proposed))
    picture, screen = page.locator("#editor svg").bounding_box(), page.context.new_cdp_session(page)

    def spot(x, y):
        scale = picture["width"] / 1920
        return {"x": picture["x"] + x * scale, "y": picture["y"] + y * scale}

    def drag(start, end):
        page.mouse.move(**spot(*start))
        page.mouse.down()
        page.mouse.move(**spot(*end), steps=3)
        page.mouse.up()

    def touch(*steps):
        for number, fingers in enumerate([*steps, []]):
            is_new = not number or len(fingers) > len(steps[number - 1])
            kind = "touchStart" if is_new else "touchMove" if fingers else "touchEnd"
            points = [spot(*each) | {"id": n} for n, each in enumerate(fingers)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def last_is(box):
        boxes = json.loads(page.locator("[name=boxes]").input_value())
        assert (len(boxes), boxes[-1]["box"]) == (len(proposed) + 1, pytest.approx(box, abs=3))

    drag((300, 300), (100, 100))
    drag((200, 200), (250, 0))  # it stops at the edge
    drag((350, 200), (400, 260))
    last_is([150, 0, 400, 260])
    for key in ("ArrowDown", "Shift+ArrowRight", "Delete", "Control+z", "k", "Control+ArrowUp"):
        page.keyboard.press(key)
    last_is([150, 7, 408, 267])
    page.keyboard.press("Escape")
    touch([(300, 100)])
    touch([(420, 280)], [(470, 330)], [(520, 380)])  # a finger lands beside the corner
    last_is([150, 7, 508, 367])
    touch([(900, 900)], [(1000, 1000)], [(1000, 1000), (1300, 900)])  # a pinch draws nothing
    last_is([150, 7, 508, 367])
    for key in ("j", "Delete", "Enter"):
        page.keyboard.press(key)
    ((saved,),) = eventually(lambda: site.query("SELECT boxes FROM labels"))
    assert [each["box"] for each in json.loads(saved)[:-1]] == proposed[1:]
    assert [each["source"] for each in json.loads(saved)][-2:] == ["model", "person"]


def test_every_page_fits_a_phone_in_both_languages_and_leaves_no_english(site, plant, page):
    frame_id = site.upload().json()["id"]
    page.set_viewport_size({"width": 360, "height": 740})
    log_in(page, site)
    camera = "/setup/cameras/main camera"
    paths = [
        *("/", "/alarms", "/alarms/history", "/history", f"/history/{frame_id}", "/try"),
        *("/reports", "/reports?span=year", "/account", "/cameras/main camera/sensitivity"),
        *("/setup", "/setup/people", "/setup/new-camera", "/setup/lines/main", "/missing"),
        *(camera, f"{camera}/sheet", f"{camera}/points", f"{camera}/mask", "/setup/sheet"),
        *(f"/improve/main camera/{each}" for each in ("teach", "review", "confirmed", "models")),
        *("/improve/main camera/cuts/keep", f"/improve/frames/{frame_id}/boxes"),
    ]
    allowed = "Oresort English admin main camera Etc UTC PLC CSV kPa Webhook dBm VOC YOLO COCO"
    allowed += " mud whole ssd"  # the shipped models' names
    for language in ("English", "中文"):
        if page.get_by_role("link", name=language).count():
            press(page, language)
        for path in paths:
            page.goto(site.url + path)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
            text = page.locator("body").inner_text().replace(plant.address, "")
            words = set(re.findall("[A-Za-z]{3,}", re.sub(r"\([0-9a-f]{8}\)", "", text)))
            assert language == "English" or words <= set(allowed.split()), path
