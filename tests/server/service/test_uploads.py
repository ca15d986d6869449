import io
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import requests
from PIL import Image

from oresort_models.bundle import Bundle
from tests.server.service.support import belt_frame, eventually


def database(site):
    return closing(sqlite3.connect(site.folder / "data/oresort.sqlite", isolation_level=None))


def jpeg_of(picture, **options):
    saved = io.BytesIO()
    picture.save(saved, "JPEG", **options)
    return saved.getvalue()


def stamp(site, age_s=0.2, **changes):
    clock = requests.get(f"{site.url}/api/v1/clock", headers=site.auth()).json()
    return {
        "X-Boot-Id": "boot",
        "X-Sequence": "5",
        "X-Clock-Id": clock["clock_id"],
        "X-Captured-Us": str(clock["time_us"] - round(age_s * 1e6)),
    } | changes


def test_a_frame_is_answered_with_its_clods_and_stored_with_what_decided_them(site):
    jpeg, clods = belt_frame()
    answer = site.upload(headers=stamp(site)).json()
    assert (answer["width"], answer["height"], answer["blind"]) == (1920, 1080, None)
    largest = max(clods, key=lambda box: (box[2] - box[0]) * (box[3] - box[1]))
    assert pytest.approx(largest, abs=25) in [found["box"] for found in answer["detections"]]
    with database(site) as db:
        query = "SELECT picture, bundle_sha256, settings_version, sequence FROM frames WHERE id = ?"
        picture, *rest = eventually(lambda: db.execute(query, [answer["id"]]).fetchone())
    assert (site.folder / "data" / picture).read_bytes() == jpeg
    assert rest == [Bundle.open("mud").sha256, 2, 5]


def test_every_way_of_sending_gives_the_same_boxes(site):
    jpeg = belt_frame()[0]
    answers = [
        site.upload(iter([jpeg[:1000], jpeg[1000:]])),
        site.upload(jpeg + bytes(513)),
        site.upload(files={"any name": ("a.jpg", jpeg + bytes(600_000))}),
        site.upload(headers={"Content-Type": "multipart/form-data"}),
        site.upload(headers={"Content-Type": "application/x-www-form-urlencoded"}),
    ]
    expected = site.upload().json()["detections"]
    assert expected
    assert [answer.json()["detections"] for answer in answers] == [expected] * 5


def test_a_picture_is_turned_upright_and_then_is_not_the_calibrated_size(site):
    exif = Image.Exif()
    exif[0x0112] = 6
    turned = jpeg_of(Image.open(io.BytesIO(belt_frame()[0])), exif=exif)
    answer = site.upload(turned, headers=stamp(site)).json()
    assert (answer["width"], answer["height"], answer["blind"]) == (1080, 1920, "uncalibrated")


def test_a_dark_frame_is_not_taken_for_a_bare_belt(site):
    answer = site.upload(jpeg_of(Image.new("RGB", (1920, 1080))), headers=stamp(site)).json()
    assert answer["blind"] == "dark"


@pytest.mark.parametrize(
    "changes", [None, {"X-Clock-Id": "old"}, {"age_s": 11}, {"age_s": -60}], ids=str
)
def test_a_frame_without_a_good_stamp_is_inspected_but_untimed(site, changes):
    answer = site.upload(headers=changes and stamp(site, **changes)).json()
    assert (answer["timed"], answer["blind"]) == (False, "untimed")
    assert answer["detections"]


@pytest.mark.parametrize(
    ("upload", "status", "cause"),
    [
        (lambda jpeg: {"data": b""}, 400, "not a JPEG"),
        (lambda jpeg: {"data": b"<html>"}, 400, "not a JPEG"),
        (lambda jpeg: {"data": jpeg[:50_000] + b"\xff\xd9"}, 400, "JPEG"),
        (lambda jpeg: {"files": {"a": jpeg, "b": jpeg}}, 400, "2 files"),
        (lambda jpeg: {"headers": {"X-Sequence": "1"}}, 400, "lacks X-Boot-Id"),
        (lambda jpeg: {"headers": {"X-Readout-Us": "1.5"}}, 400, "X-Readout-Us must be"),
        (lambda jpeg: {"data": iter([jpeg, bytes(64_000_001 - len(jpeg))])}, 413, "64 MB"),
        (lambda jpeg: {"headers": {"Authorization": "Bearer wrong"}}, 401, "token"),
        (lambda jpeg: {"headers": {"Authorization": None}}, 401, "token"),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause(site, upload, status, cause):
    response = site.upload(**upload(belt_frame()[0]))
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_uploads_at_once_are_each_stored_or_refused_as_overload(site):
    with ThreadPoolExecutor(8) as pool:
        responses = list(pool.map(lambda _: site.upload(), range(40)))
    assert {response.status_code for response in responses} <= {200, 503}
    stored = [each.json()["id"] for each in responses if each.json().get("stored")]
    assert len(set(stored)) == len(stored) > 0
    with database(site) as db:
        assert set(stored) <= {row[0] for row in db.execute("SELECT id FROM frames")}


def test_a_locked_database_costs_pictures_and_no_answers(site):
    with database(site) as db:
        db.execute("BEGIN IMMEDIATE")
        answers = [site.upload().json() for _ in range(5)]
    assert [answer["stored"] for answer in answers] == [False] * 5
    assert all(answer["detections"] for answer in answers)
    eventually(lambda: site.upload().json()["stored"])


def test_secrets_are_stored_only_as_hashes_and_for_the_owner_alone(site):
    data = site.folder / "data"
    content = b"".join(path.read_bytes() for path in data.glob("oresort.sqlite*"))
    assert site.tokens["main camera"].encode() not in content
    assert site.password.encode() not in content
    assert [path.stat().st_mode & 0o777 for path in (data, data / "serve.sockets")] == [
        0o700,
        0o700,
    ]


def test_a_new_token_ends_the_old_one(site):
    new = site.run("camera", "token", "main camera").strip()
    eventually(lambda: site.upload().status_code == 401)
    site.tokens["main camera"] = new
    assert site.upload().status_code == 200


def test_a_stated_fixed_delay_times_a_frame_that_has_no_stamp(site):
    site.cameras["plain"] = site.cameras["main camera"] | {"fixed_delay_ms": 200}
    site.import_settings()
    assert eventually(lambda: site.upload(camera="plain").json().get("timed"))


def frame_count(site):
    with database(site) as db:
        return db.execute("SELECT count(*) FROM frames").fetchone()[0]


def begin_upload(site, name="main camera"):
    """A whole JPEG in a chunked body that has not been ended."""
    address, jpeg = urlsplit(site.url), belt_frame()[0]
    camera = socket.create_connection((address.hostname, address.port))
    head = "POST /api/v1/frames HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n"
    head += f"Authorization: {site.auth(name)['Authorization']}\r\n\r\n{len(jpeg):x}\r\n"
    camera.sendall(head.encode() + jpeg + b"\r\n")
    return camera


@pytest.mark.parametrize("ending", [b"", b"zz\r\n"])
def test_an_upload_that_its_camera_gives_up_or_garbles_is_not_taken(site, ending):
    before = frame_count(site)
    with begin_upload(site) as camera:
        camera.sendall(ending)
        camera.shutdown(socket.SHUT_WR)
        answer = camera.makefile("rb").read()
    assert answer.startswith(b"HTTP/1.1 400") and b"cut short" in answer
    assert frame_count(site) == before


def test_a_camera_that_falls_silent_in_mid_frame_is_probed(site):
    """Loopback cannot lose its peer, so this reads the kernel's timer for the server's end."""
    with begin_upload(site) as camera:
        ends = [f"0100007F:{port:04X}" for _, port in (camera.getpeername(), camera.getsockname())]

        def probe_due_s():
            rows = map(str.split, Path("/proc/net/tcp").read_text().splitlines())
            kind, ticks = next(row[5] for row in rows if row[1:3] == ends).split(":")
            return kind == "02" and int(ticks, 16) / 100

        assert eventually(probe_due_s, within_s=3) <= 4


def test_a_malformed_report_is_named(site):
    answer = site.upload(headers={"X-Signal-Dbm": "strong"})
    assert (answer.status_code, answer.json()["error"][:20]) == (400, "X-Signal-Dbm must be")
