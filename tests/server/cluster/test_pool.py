"""One pool and one site serve all of these, in order: the last tests break them."""

import importlib.util
import ipaddress
import os
import shutil
import struct
import time
from contextlib import closing, suppress

import psutil
import pytest
import requests

from oresort import config
from oresort.cluster.client import PoolModel
from oresort.inspection import CannotLookError
from oresort.send.client import CameraClient, FrameError
from oresort_models.bundle import Bundle
from oresort_models.tasks import load_model
from oresort_sim.motion import Motion
from oresort_sim.plant import Plant
from tests.server.cluster.support import Pool, under_load
from tests.server.service.support import Site, _command, belt_frame, eventually, oresort


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    if not importlib.util.find_spec("ray"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("ray is not installed")
    copy = shutil.copytree(Bundle.open("mud").folder, tmp_path_factory.mktemp("bundle") / "mud")
    with Pool() as pool:
        said = pool.run("deploy", copy)
        assert "Machines: 2" in said and "2 running, of 2 wanted" in said
        shutil.rmtree(copy)  # so no later replica can read it from a shared disk
        yield pool


@pytest.fixture(scope="module")
def site(pool, tmp_path_factory):
    detector = {"pool": pool.table | {"timeout_ms": 5000}}  # for a busy machine
    with Plant(1, motion=Motion.steady(300)) as plant:
        plant.start()
        folder = tmp_path_factory.mktemp("site")
        with Site(folder, {"main": plant.address}, detector=detector) as site:
            yield site


def test_the_pool_finds_what_the_bundle_finds_here(site):
    bundle = Bundle.open("mud")
    here = load_model(bundle, device="cpu", threads=1).inspect(belt_frame()[0]).to_json()
    answer = site.upload().json()
    assert answer["detections"] == here["detections"] != []
    assert site.query("select distinct bundle_sha256 from frames") == [(bundle.sha256,)]


def test_a_threshold_reaches_the_replica(pool):
    with closing(PoolModel(Bundle.open("mud"), config.Pool(**pool.table))) as model:
        assert model.inspect(belt_frame()[0], 1.0).detections == ()


def test_bad_pictures_are_still_the_cameras_fault(site):
    jpeg = belt_frame()[0]
    size_at = jpeg.index(b"\xff\xc0") + 5
    huge = jpeg[:size_at] + struct.pack(">HH", 60_000, 60_000) + jpeg[size_at + 4 :]
    assert site.upload(jpeg[: len(jpeg) // 2]).status_code == 400
    assert site.upload(huge).status_code == 413


def test_only_the_sites_token_gets_an_inference(pool):
    def status(token):
        headers = {"Authorization": f"Bearer {token}"} if token is not None else {}
        return requests.post(pool.address_of("mud"), belt_frame()[0], headers=headers).status_code

    node_token, site_token = ((pool.folder / f"{n}.token").read_text() for n in ("node", "site"))
    assert [status(each) for each in (None, "", "é", node_token)] == [401] * 4
    assert status(site_token) == 200
    assert requests.get(pool.address_of("mud")).status_code == 401
    assert (pool.folder / "node.token").stat().st_mode & 0o077 == 0


def test_ray_refuses_a_machine_that_has_only_the_sites_token(pool):
    token = pool.folder / "site.token"
    said = oresort("cluster", "join", pool.address, "--token-file", token, ok=False)
    assert "the head refuses this token" in said


def test_ray_keeps_to_loopback_and_runs_no_reporter(pool):
    ends = []
    for process in pool.processes():
        assert "dashboard/dashboard.py" not in _command(process)
        with suppress(psutil.NoSuchProcess):
            ends += [end for c in process.net_connections() for end in (c.laddr, c.raddr) if end]
    hosts = {end.ip.removeprefix("::ffff:") for end in ends}
    assert hosts and all(ipaddress.ip_address(host).is_loopback for host in hosts)


def test_a_bundle_that_differs_by_a_byte_gets_no_answer(pool, tmp_path):
    folder = shutil.copytree(Bundle.open("mud").folder, tmp_path / "mud")
    with (folder / "manifest.json").open("a") as manifest:
        manifest.write("\n")
    with (
        closing(PoolModel(Bundle.open(folder), config.Pool(**pool.table))) as model,
        pytest.raises(CannotLookError, match="oresort cluster deploy"),
    ):
        model.inspect(belt_frame()[0])


def test_a_deployment_that_cannot_fit_is_refused(pool):
    said = pool.run("deploy", "mud", "--replicas", 99, ok=False)
    assert "takes 99 CPUs and the pool has 2" in said


def test_check_times_the_pool(site):
    assert "ms a frame there and back" in site.run("check")


def test_a_replica_killed_under_load_costs_no_frame_and_is_replaced(pool, site):
    victim, _ = pool.replicas()
    with under_load(site, clients=3, gap_s=0.02) as answers:
        eventually(lambda: len(answers) > 20)
        victim.kill()
        eventually(lambda: len(now := pool.replicas()) == 2 and victim not in now)
        count = len(answers)
        eventually(lambda: len(answers) > count + 20)
    assert {status for status, _ in answers} == {200}


def test_a_lost_pool_could_not_look_and_the_site_recovers_with_it(pool, site):
    (detector,) = site.children("pool")
    pool.kill()
    answer = site.upload()
    assert answer.status_code == 503 and "The pool does not answer" in answer.json()["error"]
    eventually(lambda: not site.is_healthy())

    def unseen_mm():
        with pytest.raises(FrameError):
            camera.upload(belt_frame()[0], time.monotonic())
        return site.status()["totals"].get("belt_mm.overload")

    with closing(CameraClient(site.url, site.tokens["main camera"])) as camera:
        eventually(unseen_mm)
    assert "no pool's head answers" in pool.run("status", ok=False)

    pool.start_head()  # and nobody deploys again
    eventually(site.is_healthy)
    assert site.upload().status_code == 200
    assert site.children("pool") == [detector]


def test_a_removed_bundle_is_gone(pool, site):
    assert "mud" not in pool.run("remove", "mud")
    eventually(lambda: "oresort cluster deploy" in site.upload().json().get("error", ""))
    assert not list((pool.folder / "bundles").iterdir())
