import json
import os
import re
import select
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import simplejpeg

from oresort_sim.darkroom import Darkroom
from oresort_sim.motion import Motion
from oresort_sim.optics import Optics
from oresort_sim.plant import Plant
from oresort_sim.plc import Rig
from oresort_sim.score import Score
from tests.simulator.camera_server import TOKEN, CameraServer, wait_until


@pytest.mark.parametrize(
    ("link", "pattern"),
    [
        ("rtu", r"/dev/pts/\d+"),
        ("ascii", r"/dev/pts/\d+"),
        ("tcp", r"tcp://127\.0\.0\.1:\d+"),
        ("rtu-over-tcp", r"socket://127\.0\.0\.1:\d+"),
    ],
)
def test_each_link_has_an_address_and_leaves_nothing_open(link, pattern):
    threads, descriptors = set(threading.enumerate()), set(os.listdir("/dev/fd"))  # noqa: PTH208
    with Plant(1, link=link) as plant:
        assert re.fullmatch(
            pattern, plant.address if "://" in pattern else str(Path(plant.address).resolve())
        )
        assert (plant.score(), plant.camera_report().sent) == (Score(), 0)
    assert set(threading.enumerate()) <= threads
    assert len(os.listdir("/dev/fd")) <= len(descriptors)  # noqa: PTH208


def test_an_unknown_link_is_refused():
    with pytest.raises(ValueError, match="rtu-over-tcp"):
        Plant(1, link="profibus")


def test_the_clock_runs_from_entering_and_the_belt_from_the_start():
    with Plant(1) as plant:
        wait_until(lambda: plant.plc.read(5, 1)[0] >= 20)
        assert plant.plc.odometer == 0
        plant.start()
        wait_until(lambda: plant.plc.odometer > 0)
        (at_rest_s, _), (at_speed_s, speed_mm_s) = plant.motion.points
        assert (at_speed_s - at_rest_s, speed_mm_s) == pytest.approx((0.5, 1000))
        with pytest.raises(RuntimeError, match="already started"):
            plant.start()


def test_the_score_covers_what_came_into_view_and_passed_the_valves():
    def picture(exposure):
        return json.dumps(exposure.first_row_travel_mm).encode()

    motion = Motion([(0, 0), (0.25, 8000), (0.5, 0)])  # 2000 mm in all
    with (
        CameraServer() as server,
        Plant(4, motion=motion, rig=Rig(camera_to_valves_mm=500)) as plant,
    ):
        plant.feed(server.url, TOKEN, picture=picture)
        plant.start()
        wait_until(lambda: server.uploads and json.loads(server.uploads[-1].body) > 1999.99)
        with pytest.raises(RuntimeError, match="already feeding"):
            plant.feed(server.url, TOKEN)
    lumps = [x for x in plant.belt.lumps(0, 1500) if x.lead_mm >= 562.5 / 2 and x.tail_mm <= 1500]
    clods = sum(lump.is_clod for lump in lumps)
    assert plant.score() == Score(clods=clods, ore=len(lumps) - clods) != Score()
    assert plant.camera_report().sent == len(server.stamped())


def test_rendered_frames_arrive():
    optics = Optics(width_px=480, height_px=270)
    with CameraServer() as server, Plant(1, optics=optics) as plant:
        plant.feed(server.url, TOKEN)
        wait_until(server.stamped)
    assert simplejpeg.decode_jpeg(server.uploads[0].body).shape == (270, 480, 3)


def parser():
    return int


def test_a_darkroom_passes_on_results_and_errors_and_says_when_it_has_ended():
    with Darkroom(parser) as darkroom:
        assert darkroom("12") == 12
        with pytest.raises(ValueError, match="twelve"):
            darkroom("twelve")
    with pytest.raises(RuntimeError, match="has ended"):
        darkroom("12")


def test_a_darkroom_dies_with_its_parent():
    script = (
        "import functools, oresort_sim.darkroom as d;"
        "room = d.Darkroom(functools.partial(functools.partial, str));"
        "print(room('ready'), flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        assert parent.stdout.readline() == b"ready\n"
        parent.kill()
        # The child shares this pipe, which therefore ends only when the child has.
        assert select.select([parent.stdout], [], [], 60)[0]
        assert parent.stdout.read() == b""
