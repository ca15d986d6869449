"""The reference line with the shipped model, behind nginx, under one fault after another."""

import os
import random
import sqlite3
import statistics
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime

import numpy as np
import psutil
import pytest

from benchmarks.nginx import free_port, nginx_before
from oresort.store.database import utc_now
from oresort_models.boxes import iou
from oresort_sim.belt import Belt
from oresort_sim.optics import true_boxes
from oresort_sim.plant import Plant
from tests.faults.support import Line
from tests.server.service.support import Site, eventually

MINUTES = float(os.environ.get("SOAK_MINUTES", 30))
SEED, SPEED_MM_S = 200, 1000
KILLS_UNTIL = 0.4  # a process that is killed cannot show a leak, so the rest of the run has none
GAP_S = 8
CAUSES = {"late": "late", "disarmed": "disarmed", "dropped": "link lost", "off_speed": "off speed"}
CAUSES |= {
    "doubtful": "missed by the model",
    "no_lane": "beside the lanes",
    "fired": "fired, but not ejected",
}


class Soak(Line):
    def __init__(self, *given):
        super().__init__(*given)
        self.looks = []  # each sound frame's exposure and boxes
        self.outages = []  # the travel at each one's start and end, and what it was

    def on_answer(self, exposure, answer):
        super().on_answer(exposure, answer)
        if answer.status == 200 and not answer.fields["blind"]:
            self.looks.append((exposure, [each["box"] for each in answer.fields["detections"]]))

    @contextmanager
    def outage(self, cause):
        start_mm = self.plant.plc.travel_mm
        yield
        self.arm()
        self.await_frames()
        self.outages.append((start_mm, self.plant.plc.travel_mm, cause))

    def killing(self, victim):
        with self.outage("uninspected"):
            self.kill(victim)

    def hanging(self):
        with self.outage("uninspected"):
            (detector,) = self.site.children("detector")
            detector.suspend()
            eventually(lambda: self.site.children("detector") not in ([], [detector]))

    def bad_wire(self, fault):
        with self.outage("link lost"):
            setattr(self.plant.faults, f"{fault}_share", 0.05)
            time.sleep(8)
            setattr(self.plant.faults, f"{fault}_share", 0)

    def unplugging(self):
        with self.outage("link lost"):
            self.plant.unplug()
            time.sleep(3)
            self.plant.plug_in()

    def restarting_the_plc(self):
        with self.outage("disarmed"):
            self.plant.plc.restart()
            eventually(lambda: self.state.disarmed_because)
            time.sleep(2)

    def disarming(self):
        with self.outage("disarmed"):
            self.peers.disarm("main")
            time.sleep(3)

    def stopping(self):
        self.plant.change_speed(0)
        time.sleep(8)
        self.plant.change_speed(SPEED_MM_S)

    def rebooting_the_camera(self):
        self.plant.camera.is_cut_off = True
        time.sleep(2)
        self.plant.camera.reboot()
        self.plant.camera.is_cut_off = False

    def flooding(self):
        with self.loaded(30, gap_s=0.02):
            time.sleep(5)

    def locking_the_database(self):
        with closing(sqlite3.connect(self.site.folder / "data/oresort.sqlite")) as database:
            database.execute("BEGIN IMMEDIATE")
            time.sleep(10)

    def backing_up(self):
        self.site.run("backup", self.site.folder / "backup", "--kept-only")

    def usage(self):
        family = [psutil.Process(self.site.process.pid), *self.site.children()]
        return sum(p.memory_info().rss for p in family) / 1e6, sum(p.num_fds() for p in family)


def account(soak, clods, rows, zero_at):
    """Why each of these clods was not ejected: by the server's own record, where it has one."""
    plant, belt, causes = soak.plant, Belt(SEED), Counter()
    times_s = np.arange(0, plant.now_s(), 0.05)
    travels_mm = np.array([plant.motion.travel_mm(each) for each in times_s])
    records = [
        (
            np.interp((datetime.fromisoformat(at) - zero_at).total_seconds(), times_s, travels_mm),
            across_mm,
            fate,
        )
        for at, across_mm, fate in rows
    ]
    for clod in clods:
        due_mm, middle_mm = (
            clod.lead_mm + plant.rig.camera_to_valves_mm,
            (clod.left_mm + clod.right_mm) / 2,
        )
        # A record is dated when it is saved: half a second later, or when the database is free.
        near = [
            (travel_mm - due_mm, fate)
            for travel_mm, across_mm, fate in records
            if abs(across_mm - middle_mm) < 6 and -100 < travel_mm - due_mm < 12_000
        ]
        views = [
            (np.float32(box), np.float32(found).reshape(-1, 4))
            for exposure, found in soak.looks
            if abs(exposure.first_row_travel_mm - clod.lead_mm) < 600
            for lump, box in true_boxes(belt, plant.optics, exposure)
            if lump.id == clod.id
        ]
        struck = [
            c
            for start, end, c in soak.outages
            if start < due_mm + 1000 and end > clod.lead_mm - 400
        ]
        own = [fate for later_mm, fate in near if later_mm < 1500 or not struck]
        if not views:
            causes["uninspected"] += 1
        elif not any((iou(box, found) > 0.3).any() for box, found in views):
            causes["missed by the model"] += 1
        elif own:
            causes[CAUSES[own[0]]] += 1
        else:
            causes[struck[0] if struck else "unaccounted"] += 1
    return causes


@pytest.mark.soak
@pytest.mark.timeout(MINUTES * 60 + 600)
def test_half_an_hour_of_faults(tmp_path, program):
    with ExitStack() as stack:
        plant = stack.enter_context(Plant(SEED))
        zero_at = utc_now()
        options = {"web": {"port": free_port()}, "storage": {"max_gb": 1}}
        site = Site(tmp_path / "site", {"main": plant.address}, **options)
        site.cameras["other"] = {}
        site.import_settings()
        stack.enter_context(site)
        front = stack.enter_context(nginx_before(site.url, tmp_path, program("nginx")))
        soak = Soak(plant, site)
        soak.arm()
        plant.feed(front.cameras, site.tokens["main camera"])
        plant.camera.on_answer = soak.on_answer
        plant.start()

        wire = ("noise", "lost_request", "lost_reply", "late", "exception")
        gentle = [(soak.bad_wire, fault) for fault in wire]
        gentle += zip((soak.unplugging, soak.restarting_the_plc, soak.disarming, soak.stopping))
        gentle += zip((soak.rebooting_the_camera, soak.flooding, soak.locking_the_database))
        gentle += [(soak.backing_up,)]
        deadly = [(soak.killing, victim) for victim in ("worker", "detector", "line", "everything")]
        deadly += [(soak.hanging,)]
        chance, started_s, usages, done, rows = (
            random.Random(SEED),
            time.monotonic(),
            [],
            Counter(),
            {},
        )
        deck = []
        while (share := (time.monotonic() - started_s) / 60 / MINUTES) < 1:
            faults = gentle + deadly * (share < KILLS_UNTIL)
            deck = [each for each in deck if each in faults] or chance.sample(faults, len(faults))
            harm, *arguments = deck.pop()
            harm(*arguments)
            done[harm.__name__] += 1
            time.sleep(GAP_S)
            usages.append((share, *soak.usage()))
        plant.change_speed(0)
        time.sleep(3)
        score, passed, totals = plant.score(), plant.passed_clods(), soak.state.totals
        rows = site.query("SELECT settled_at, across_mm, fate FROM clods ORDER BY number")
        causes = account(soak, passed, rows, zero_at)
        travel_mm = plant.plc.travel_mm
        is_sound = site.query("PRAGMA integrity_check") == [("ok",)]
        pictures_gb = sum(p.stat().st_size for p in site.folder.glob("data/pictures/*/*/*")) / 1e9

    belt_mm = {name[8:]: round(mm) for name, mm in totals.items() if name.startswith("belt_mm.")}
    early, late = (
        [
            statistics.median(column)
            for column in zip(*(u for at, *u in usages if low < at <= high), strict=True)
        ]
        for low, high in ((0.6, 0.75), (0.85, 1))
    )
    print(f"\nFaults: {dict(done)}\nAnswers: {dict(soak.statuses)}\n{score.to_json()}")
    print(f"Not ejected: {dict(causes)}\nBelt: {travel_mm:.0f} mm, counted as {belt_mm}")
    print(
        f"MB and open files: {early} after warm-up, {late} at the end; {pictures_gb:.2f} GB stored"
    )
    assert is_sound and 500 not in soak.statuses and pictures_gb < 1.02
    assert causes["unaccounted"] == 0 and score.clods_ejected + causes.total() == score.clods
    assert sum(belt_mm.values()) == pytest.approx(travel_mm, rel=0.01)
    assert late[0] <= 1.05 * early[0] and late[1] <= early[1] + 10
