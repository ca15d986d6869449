import io
import random
import socket
import struct
import time
from contextlib import ExitStack

import pytest
from PIL import Image

from benchmarks.true_box_detector import picture
from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure
from tests.server.service.support import belt_frame, eventually
from tests.server.service.test_uploads import begin_upload, jpeg_of, stamp


def frame_of(line, age_s):
    """What the camera saw that long ago, and its stamp."""
    plant = line.plant
    at_s, headers = plant.now_s() - age_s, stamp(line.site, age_s)
    exposure = Exposure(*map(plant.motion.travel_mm, (at_s, at_s + plant.optics.readout_s)))
    return picture(Belt(1, lumps_per_m=40), plant.optics, exposure), headers


def test_frames_that_are_repeated_out_of_order_or_stale_add_no_shot(line):
    chance, before = random.Random(0), line.plant.score()
    line.await_ejections(3)
    while line.plant.score().clods_ejected < before.clods_ejected + 10:
        # From still in view, through at the valves, to long gone.
        data, headers = frame_of(line, chance.choice([0.2, 0.9, 2.5, 3, 4, 8, 12]))
        assert all(line.site.upload(data, headers=headers).ok for _ in range(2))
        time.sleep(0.1)


def test_a_camera_that_reboots_is_sorted_on_again(line):
    line.plant.camera.reboot()
    line.await_ejections(3)
    boots = line.site.query("SELECT DISTINCT boot_id FROM frames WHERE length(boot_id) = 8")
    assert len(boots) == 2


@pytest.mark.parametrize(
    ("edit", "status", "reason"),
    [
        (lambda jpeg: jpeg_of(Image.open(io.BytesIO(jpeg)).reduce(2)), 200, "uncalibrated"),
        (
            lambda jpeg: jpeg[: len(jpeg) // 2] + random.choice([b"", b"\xff\xd9", bytes(99_999)]),
            400,
            "damaged",
        ),
    ],
)
def test_another_size_or_half_a_frame_fires_nothing_and_its_belt_is_counted(
    line, edit, status, reason
):
    line.plant.camera.is_cut_off = True

    def is_counted():
        answer = line.site.upload(edit(belt_frame()[0]), headers=stamp(line.site))
        assert answer.status_code == status
        time.sleep(0.1)
        return line.total(f"belt_mm.{reason}") > 300

    try:
        eventually(is_counted)
        assert not line.plant.plc.healthy
    finally:
        line.plant.camera.is_cut_off = False


def test_a_flood_starves_no_other_camera_and_memory_stays_bounded(line):
    def memory_mb():
        return sum(child.memory_info().rss for child in line.site.children()) / 1e6

    before_mb, before = memory_mb(), line.plant.camera_report()
    with line.loaded(40, gap_s=0.05):
        eventually(lambda: line.plant.camera_report().sent > before.sent + 30)
        line.await_ejections()
        assert memory_mb() < before_mb + 200
    assert line.plant.camera_report().refused <= before.refused + 1
    assert line.statuses[429] + line.statuses[503] > 0


def test_uploads_that_never_end_take_only_their_own_cameras_threads(line):
    site = line.site
    with ExitStack() as stack:
        for _ in range(30):
            stack.enter_context(begin_upload(site, "other"))
        eventually(lambda: site.upload(camera="other").status_code == 429)
        line.await_frames()
    eventually(lambda: site.upload(camera="other").ok)


def test_past_its_capacity_a_cameras_skipped_belt_is_counted(line):
    (detector,), site = line.site.children("detector"), line.site
    skipped_mm = line.total("belt_mm.overload")
    detector.suspend()
    time.sleep(4)  # frames pile up behind it, as they do at many times its capacity
    detector.resume()
    eventually(
        lambda: line.total("belt_mm.overload") + line.total("belt_mm.no_frame") > skipped_mm + 500
    )
    line.await_ejections()
    assert site.children("detector") == [detector]


def test_past_the_limits_the_refusal_needs_neither_the_body_nor_the_pixels(line):
    site = line.site
    with socket.create_connection(("127.0.0.1", int(site.url.rsplit(":", 1)[1]))) as camera:
        head = f"POST /api/v1/frames HTTP/1.1\r\nHost: a\r\nContent-Length: {10**10}\r\n"
        camera.sendall(
            f"{head}Authorization: {site.auth('other')['Authorization']}\r\n\r\n".encode()
        )
        assert camera.recv(100).startswith(b"HTTP/1.1 413")
    jpeg = belt_frame()[0]
    at = jpeg.index(b"\xff\xc0") + 5
    huge = site.upload(jpeg[:at] + struct.pack(">HH", 60_000, 60_000) + jpeg[at + 4 :], "other")
    assert (huge.status_code, "200 megapixels" in huge.json()["error"]) == (413, True)
    phone = site.upload(jpeg_of(Image.new("RGB", (8160, 6144), "grey")), "other")
    assert phone.json()["width"] == 8160
