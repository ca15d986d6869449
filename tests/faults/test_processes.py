import random
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import pytest

from tests.faults.support import VICTIMS, has_ended
from tests.server.service.support import eventually
from tests.server.service.test_uploads import begin_upload


def recoveries_s(line, count):
    chance, found = random.Random(count), {victim: [] for victim in VICTIMS}
    with line.loaded(2):
        for victim in islice(cycle(VICTIMS), count):
            time.sleep(chance.uniform(0.5, 2.5))
            killed_s = time.monotonic()
            line.kill(victim)
            line.await_frames()
            found[victim].append(time.monotonic() - killed_s)
        line.await_ejections()
    return found


def test_five_kills_under_load_lose_no_stored_frame_and_fire_no_wrong_shot(line):
    sockets = (line.site.folder / "data/serve.sockets").resolve()
    memory = (sockets / "memory").resolve()
    recoveries_s(line, 5)
    assert not sockets.exists() and not memory.exists()


@pytest.mark.soak
@pytest.mark.timeout(1800)
def test_after_each_of_a_hundred_kills_it_sorts_again_within_five_seconds(line):
    found = recoveries_s(line, 100)
    for victim, times_s in found.items():
        print(
            f"\n{victim}: mean {sum(times_s) / len(times_s):.1f} s, most {max(times_s):.1f} s",
            end="",
        )
    print(f"\n{len(line.stored_ids)} frames stored; {line.plant.score().to_json()}")
    assert max(map(max, found.values())) <= 5


def test_hung_children_are_noticed_and_replaced(line):
    site = line.site
    hung = [*site.children("detector"), *site.children("line"), site.children("web")[1]]
    for process in hung:
        process.suspend()
    eventually(lambda: not line.plant.plc.healthy)
    eventually(lambda: all(map(has_ended, hung)), within_s=60)
    line.await_ejections()


def test_sigterm_finishes_the_upload_in_hand_and_fires_at_what_was_seen(line):
    site, plant = line.site, line.plant
    line.await_ejections()
    with begin_upload(site) as camera, ThreadPoolExecutor() as pool:
        time.sleep(0.3)  # until a worker has it
        near_mm = plant.plc.travel_mm - plant.rig.camera_to_valves_mm
        # Those between the camera's view and the valves, most of which have no shot yet.
        seen = eventually(
            lambda: [
                lump
                for near_mm in [plant.plc.travel_mm - plant.rig.camera_to_valves_mm]
                for lump in plant.belt.lumps(near_mm + 800, near_mm + 1100)
                if lump.is_clod
            ]
        )
        site.process.terminate()
        ending = pool.submit(site.process.communicate, timeout=30)
        time.sleep(0.5)
        camera.sendall(b"0\r\n\r\n")
        assert camera.recv(100).startswith(b"HTTP/1.1 200")
        ending.result()
    assert site.process.returncode == 0
    assert not Path(site.folder, "data/serve.sockets").is_symlink()
    site.start()
    eventually(lambda: plant.plc.travel_mm > near_mm + 3500)
    line.await_ejections()
    assert not {lump.id for lump in seen} & {lump.id for lump in plant.passed_clods()}
