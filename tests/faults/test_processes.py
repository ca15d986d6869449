import random
import time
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


def test_on_sigterm_a_line_still_fires_at_the_clods_that_it_has_seen(line):
    plant, (process,) = line.plant, line.site.children("line")
    line.await_ejections()

    def just_out_of_sight():
        at_valves_mm = plant.plc.travel_mm - plant.rig.camera_to_valves_mm
        lumps = plant.belt.lumps(at_valves_mm + 900, at_valves_mm + 1100)
        return {lump.id for lump in lumps if lump.is_clod}

    seen = eventually(just_out_of_sight)
    plant.camera.is_cut_off = True
    process.terminate()
    eventually(lambda: has_ended(process))
    plant.camera.is_cut_off = False
    line.await_frames()
    line.await_ejections(4)
    assert not seen & {lump.id for lump in plant.passed_clods()}


def test_on_sigterm_the_upload_in_hand_is_answered(line):
    site = line.site
    with begin_upload(site) as camera:
        time.sleep(0.3)  # until a worker has it
        site.process.terminate()
        time.sleep(0.5)
        camera.sendall(b"0\r\n\r\n")
        assert camera.recv(100).startswith(b"HTTP/1.1 200")
    site.process.communicate(timeout=30)
    assert site.process.returncode == 0
    assert not Path(site.folder, "data/serve.sockets").is_symlink()
    site.start()
    line.await_ejections()
