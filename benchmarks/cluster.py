"""What a pool adds to a frame's time, and what losing a replica, a machine or the head costs."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import numpy as np
import psutil

from oresort import config
from oresort.cluster.client import PoolModel
from oresort_models.bundle import Bundle
from oresort_models.tasks import load_model
from oresort_sim.plant import Plant
from tests.server.cluster.support import Pool, under_load
from tests.server.service.support import Site, belt_frame, eventually

ROUND_COUNT, ROUND_FRAME_COUNT, KILL_COUNT = 5, 100, 3
CLIENTS, GAP_S = 3, 0.04


def _time(ways: dict[str, Callable[[], object]]) -> None:
    """In turns, so that a drift of the machine falls on both."""
    times_ms: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(ROUND_COUNT):
        for name, way in ways.items():
            for _ in range(ROUND_FRAME_COUNT):
                sent_s = time.perf_counter()
                way()
                times_ms[name].append(1000 * (time.perf_counter() - sent_s))
    for name, each in times_ms.items():
        p50_ms, p99_ms = np.percentile(each, [50, 99])
        click.echo(f"{name}: p50 {p50_ms:.1f} ms, p99 {p99_ms:.1f} ms")


def _fault(name: str, site: Site, suffer: Callable[[], None]) -> None:
    with under_load(site, CLIENTS, GAP_S) as answers:
        time.sleep(1)
        rate, began_s = len(answers), time.monotonic()
        suffer()
        took_s = time.monotonic() - began_s
        time.sleep(1)
    lost_count = sum(status != 200 for status, _ in answers)
    slowest_ms = 1000 * max(each_s for _, each_s in answers)
    click.echo(
        f"{name}, at {rate} frames/s: {lost_count} of {len(answers)} lost, "
        f"slowest {slowest_ms:.0f} ms, over in {took_s:.1f} s"
    )


def _serves(replica: psutil.Process) -> bool:
    """It opens its second port once its model is warm."""
    return sum(each.status == "LISTEN" for each in replica.net_connections()) > 1


@contextmanager
def _site(detector: dict[str, object]) -> Iterator[Site]:
    with (
        Plant(1) as plant,
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder), {"main": plant.address}, detector=detector) as site,
    ):
        yield site


@click.group()
@click.pass_context
def main(context: click.Context) -> None:
    context.obj = context.with_resource(Pool())
    context.obj.run("deploy", "mud")
    click.echo(f"Frames of {len(belt_frame()[0]) // 1000} kB")


@main.command()
@click.pass_obj
def latency(pool: Pool) -> None:
    """The local model has one thread, as a replica has, so the difference is the pool's own."""
    bundle, jpeg = Bundle.open("mud"), belt_frame()[0]
    here = load_model(bundle, device="cpu", threads=1)
    there = PoolModel(bundle, config.Pool(**pool.table))
    (proxy,) = (each for each in pool.processes() if "ProxyActor" in each.name())
    before_s = sum(proxy.cpu_times()[:2])
    _time({"Model, local": lambda: here.inspect(jpeg), "Model, pool": lambda: there.inspect(jpeg)})
    proxy_ms = 1000 * (sum(proxy.cpu_times()[:2]) - before_s) / (ROUND_COUNT * ROUND_FRAME_COUNT)
    click.echo(f"The head's proxy: {proxy_ms:.1f} ms of CPU a frame")
    with _site({"device": "cpu", "threads": 1}) as local, _site({"pool": pool.table}) as remote:
        _time(
            {
                "Upload, local": lambda: local.upload().raise_for_status(),
                "Upload, pool": lambda: remote.upload().raise_for_status(),
            }
        )


@main.command()
@click.pass_obj
def replicas(pool: Pool) -> None:
    def lose(harm: Callable[[psutil.Process], None]) -> None:
        harm(victim := pool.replicas()[0])
        eventually(lambda: sum(_serves(each) for each in pool.replicas() if each != victim) == 2)

    with _site({"pool": pool.table}) as site:
        for _ in range(KILL_COUNT):
            _fault("A replica killed", site, lambda: lose(psutil.Process.kill))
        _fault("A replica frozen", site, lambda: lose(psutil.Process.suspend))


@main.command()
@click.pass_obj
def machines(pool: Pool) -> None:
    def kill_second() -> None:
        pool.kill(first_node=1)
        time.sleep(15)

    def restart_head() -> None:
        pool.kill()
        pool.start_head()
        eventually(lambda: site.upload().ok)

    with _site({"pool": pool.table}) as site:
        _fault("The second machine killed, and then 15 s", site, kill_second)
        _fault("All killed, and the head started at once", site, restart_head)


if __name__ == "__main__":
    main()
