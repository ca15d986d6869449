"""What a pool adds to a frame's time, and what losing a replica, a machine or the head costs."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import click
import numpy as np
import psutil

from oresort_sim.plant import Plant
from tests.server.cluster.support import Pool, under_load
from tests.server.service.support import Site, belt_frame, eventually

ROUND_COUNT, ROUND_FRAME_COUNT, KILL_COUNT = 5, 100, 3
CLIENTS, GAP_S = 3, 0.04


def _latency(sites: dict[str, Site]) -> None:
    """In turns, so that a drift of the machine falls on both."""
    times_ms: dict[str, list[float]] = {name: [] for name in sites}
    for _ in range(ROUND_COUNT):
        for name, site in sites.items():
            for _ in range(ROUND_FRAME_COUNT):
                sent_s = time.perf_counter()
                site.upload().raise_for_status()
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


@click.command()
def main() -> None:
    with Plant(1) as one, Plant(1) as two, Pool() as pool, tempfile.TemporaryDirectory() as folder:
        pool.run("deploy", "mud")
        click.echo(f"Frames of {len(belt_frame()[0]) // 1000} kB")

        def kill_replica() -> None:
            (victim := pool.replicas()[0]).kill()
            eventually(lambda: sum(_serves(r) for r in pool.replicas() if r != victim) == 2)

        def kill_machine() -> None:
            pool.kill(first_node=1)
            time.sleep(10)

        def restart_head() -> None:
            pool.kill()
            pool.start_head()
            eventually(lambda: site.upload().ok)

        remote = {"pool": pool.table}
        with Site(Path(folder, "pool"), {"main": one.address}, detector=remote) as site:
            # One thread, as a replica has, so that the difference is the pool's own.
            local = {"device": "cpu", "threads": 1}
            with Site(Path(folder, "local"), {"main": two.address}, detector=local) as alone:
                _latency({"Local": alone, "Pool": site})
            for _ in range(KILL_COUNT):
                _fault("A replica killed", site, kill_replica)
            _fault("The second machine killed, and watched for 10 s", site, kill_machine)
            _fault("All killed, and the head started at once", site, restart_head)


if __name__ == "__main__":
    main()
