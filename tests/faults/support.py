"""An armed line that is sorting, in real processes, and ways to harm it."""

import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, chdir, contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil
import requests

from benchmarks import true_box_detector
from benchmarks.nginx import free_port
from oresort.peers import Peers
from oresort_models.errors import InputError
from oresort_sim.belt import Belt
from oresort_sim.motion import Motion
from oresort_sim.plant import Plant
from tests.server.service.support import Site, belt_frame, eventually

SPEED_MM_S = 500  # two seconds to the valves, so a busy machine is in time too
VICTIMS = ("worker", "detector", "line", "web", "everything")
ROOT = Path(__file__).parents[2]


class Line:
    """`site` also has the camera `other`, which is on no line."""

    def __init__(self, plant, site):
        self.plant, self.site, self._peers = plant, site, {}
        self.statuses, self.stored_ids, self.sound_s = Counter(), [], 0.0

    def note(self, status, fields):
        self.statuses[status] += 1
        if fields.get("stored"):
            self.stored_ids.append(fields["id"])

    def on_answer(self, exposure, answer):
        self.note(answer.status, answer.fields)
        if answer.status == 200 and not answer.fields["blind"]:
            self.sound_s = answer.asked_s

    @property
    def peers(self):
        """Each start of the service has new sockets."""
        return self._peers.setdefault(self.site.process.pid, Peers(self.site.folder / "data"))

    @property
    def state(self):
        return self.peers.line_state("main")

    def total(self, name):
        return self.state.totals.get(name, 0)

    def arm(self):
        def is_armed():
            with suppress(InputError):
                return self.peers.command("main", "arm").armed

        eventually(is_armed)

    def await_frames(self):
        """Until a frame that is sent from now on can be fired on."""
        since_s = time.monotonic()
        eventually(lambda: self.sound_s > since_s and (s := self.state).armed and not s.problem)

    def await_ejections(self, count=2):
        before = self.plant.score().clods_ejected
        eventually(lambda: self.plant.score().clods_ejected >= before + count)

    def kill(self, victim):
        site = self.site
        master, worker = eventually(lambda: len(web := site.children("web")) == 2 and web)
        chosen = {"web": [master], "worker": [worker]}.get(victim) or site.children(victim)
        if victim == "everything":
            chosen = [psutil.Process(site.process.pid), *site.children()]
        for process in chosen:
            process.kill()
        eventually(lambda: all(map(has_ended, chosen)))
        if victim == "everything":
            site.process.communicate()
            site.start()

    @contextmanager
    def loaded(self, count=1, gap_s=0.05, camera="other", url=None):
        """Real frames, from that many connections."""
        stopping = threading.Event()

        def send():
            with requests.Session() as session:
                address, headers = f"{url or self.site.url}/api/v1/frames", self.site.auth(camera)
                while not stopping.wait(gap_s):
                    with suppress(requests.RequestException):
                        answer = session.post(address, belt_frame()[0], headers=headers, timeout=20)
                        self.note(answer.status_code, answer.json() if answer.ok else {})

        belt_frame()
        threads = [threading.Thread(target=send) for _ in range(count)]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            stopping.set()
            for thread in threads:
                thread.join()

    def assert_no_wrong_shot(self):
        score = self.plant.score()
        assert (score.stray, score.shot_twice) == (0, 0)
        assert 500 not in self.statuses

    def assert_store_is_sound(self):
        ids = list(self.stored_ids)
        rows = {
            row[0]: row[1:] for row in self.site.query("SELECT id, picture, size_bytes FROM frames")
        }
        assert ids and rows.keys() >= set(ids)
        for picture, size_bytes in map(rows.get, ids):
            assert (self.site.folder / "data" / picture).stat().st_size == size_bytes
        assert self.site.query("PRAGMA integrity_check") == [("ok",)]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class TrueBoxSite(Site):
    program = (sys.executable, "-m", "tests.faults.true_box_service")


@contextmanager
def sorting(folder, *, edit=lambda site, plant: None, **config):
    """With true boxes, at 5 frames a second. `edit` may change the site before it starts."""
    with ExitStack() as stack:
        stack.enter_context(chdir(ROOT))  # where the stand-in detector is found
        plant = stack.enter_context(Plant(1, motion=Motion.steady(SPEED_MM_S), lumps_per_m=40))
        site = TrueBoxSite(folder, {"main": plant.address}, web={"port": free_port()}, **config)
        site.cameras["main camera"]["frames_per_s"] = 5
        site.cameras["other"] = {}
        site.import_settings()
        edit(site, plant)
        stack.enter_context(site)
        line = Line(plant, site)
        line.arm()
        picture = partial(true_box_detector.picture, Belt(1, lumps_per_m=40), plant.optics)
        plant.feed(site.url, site.tokens["main camera"], frames_per_s=5, picture=picture)
        plant.camera.on_answer = line.on_answer
        plant.start()
        yield line
