import json
import time

import pytest

from oresort_sim.camera import Camera
from oresort_sim.optics import Optics
from oresort_sim.uplink import CameraClock, ClockSync, Uplink
from tests.simulator.camera_server import TOKEN, CameraServer, wait_until


@pytest.fixture
def server():
    with CameraServer() as server:
        yield server


def exposure_as_picture(exposure):
    return json.dumps([exposure.first_row_travel_mm, exposure.last_row_travel_mm]).encode()


def camera(url, token=TOKEN, picture=exposure_as_picture, travel_mm=float, **options):
    """By default the travel is the time, so each picture says when it was really taken."""
    uplink = Uplink(url, token, round_trip_s=options.pop("round_trip_s", 0.0))
    return Camera(uplink, picture, travel_mm, Optics(), **{"frames_per_s": 50, **options})


def stamp_error_s(server, upload):
    return int(upload.headers["X-Captured-Us"]) / 1e6 - server.ahead_s - json.loads(upload.body)[0]


def test_the_cameras_clock_is_50_ppm_fast():
    clock = CameraClock()
    assert clock.at_us(120.0) - clock.at_us(100.0) == pytest.approx(20_001_000, abs=1)


def test_the_shortest_round_trip_of_the_last_eight_sets_the_offset():
    sync = ClockSync()
    assert sync.on_server(0) is None
    sync.add("a", 1005, asked_us=0, answered_us=10)
    for _ in range(7):
        sync.add("a", 2050, asked_us=0, answered_us=100)
    assert sync.on_server(7) == ("a", 1007)
    sync.add("a", 3100, asked_us=0, answered_us=200)
    assert sync.on_server(7) == ("a", 2007)
    sync.saw("b")
    assert sync.on_server(7) is None


def test_frames_are_stamped_on_schedule_and_sent_after_their_readout(server):
    with camera(server.url, round_trip_s=0.02, jitter_s=0.05) as running:
        assert server.clock_readings >= 8
        worst_round_trip_s = max(running._uplink.sync._readings)[0] / 1e6
        wait_until(lambda: running.report().sent >= 10)
    assert len(server.stamped()) == len(server.uploads) == running.report().sent
    assert running.report().answer_p99_ms >= running.report().answer_p50_ms >= 20
    assert len({upload.headers["X-Boot-Id"] for upload in server.uploads}) == 1
    for upload in server.uploads:
        first_row_s, last_row_s = json.loads(upload.body)
        sequence = int(upload.headers["X-Sequence"])
        assert first_row_s - running.first_capture_s == pytest.approx(sequence / 50, abs=1e-6)
        assert last_row_s - first_row_s == pytest.approx(0.112, abs=1e-6)
        assert upload.headers["X-Readout-Us"] == "112000"
        assert upload.arrived_s >= last_row_s + 0.01
        # The added delay is the same both ways, so only the rest of the round trip can mislead.
        drift_s = 50e-6 * (upload.arrived_s - running.first_capture_s + 10)
        assert abs(stamp_error_s(server, upload)) <= (worst_round_trip_s - 0.02) / 2 + drift_s


def test_a_connection_is_kept_and_replaced_when_the_server_closes_it(server):
    uplink = Uplink(server.url, TOKEN)
    assert [uplink.read_clock() for _ in range(3)] == [True] * 3
    assert len(server.connections) == 1
    server.hang_up()
    assert uplink.upload(b"jpeg", sequence=0, captured_s=0, readout_s=0).status == 200
    assert len(server.connections) == 2
    uplink.close()


def test_a_stalled_server_gets_several_uploads_and_clock_readings_and_the_rest_is_dropped(server):
    server.may_answer.clear()
    with camera(server.url, frames_per_s=8) as running:
        wait_until(lambda: len(server.uploads) >= 5 and running.report().dropped)
        wait_until(lambda: server.clock_readings > 8)
        server.may_answer.set()
        wait_until(lambda: running.report().sent > 5)
    assert running.report().refused == 0


def test_the_camera_outlives_the_server_and_follows_its_new_clock():
    with CameraServer() as first, camera(first.url) as running:
        wait_until(first.stamped)
        first.server_close()
        wait_until(lambda: (running.report().last_error or "").startswith("No answer"))
        with CameraServer(first.server_port, "second", ahead_s=9000.0) as second:
            wait_until(second.stamped)
    assert running.report().dropped > 0
    assert abs(stamp_error_s(second, second.stamped()[0])) < 5


def test_a_refusal_is_counted_and_a_frame_without_a_clock_has_no_stamp(server):
    with camera(server.url, token="wrong") as running:
        wait_until(lambda: running.report().refused >= 2)
    report = running.report().to_json()
    assert (report["sent"], report["answer_p50_ms"], report["last_error"]) == (0, None, "401: Who?")
    assert "X-Boot-Id" not in server.uploads[0].headers


def test_slow_and_failed_pictures_cost_only_their_own_frames(server):
    troubles = [None, lambda: time.sleep(0.45), lambda: 1 / 0]

    def picture(exposure):
        if troubles and (trouble := troubles.pop(0)):
            trouble()
        return exposure_as_picture(exposure)

    with camera(server.url, picture=picture) as running:
        wait_until(lambda: running.report().sent >= 2)
    assert running.report().dropped >= 2
    assert "division by zero" in running.report().last_error


def test_frames_rendered_ahead_are_rendered_again_when_the_belt_is_started(server):
    start_s = [float("inf")]
    with camera(server.url, travel_mm=lambda t_s: max(0.0, t_s - start_s[0])) as running:
        wait_until(lambda: server.uploads)
        start_s[0] = time.monotonic()
        wait_until(lambda: json.loads(server.uploads[-1].body)[0] > 0)
    for upload in server.uploads:
        captured_s = running.first_capture_s + int(upload.headers["X-Sequence"]) / 50
        if captured_s > start_s[0]:
            assert json.loads(upload.body)[0] == pytest.approx(captured_s - start_s[0], abs=1e-6)


@pytest.mark.parametrize(
    ("url", "options"), [("127.0.0.1:1", {}), ("http://127.0.0.1:1", {"frames_per_s": 0})]
)
def test_bad_settings_are_refused(url, options):
    with pytest.raises(ValueError, match=r"http://HOST|cannot run"):
        camera(url, **options)
