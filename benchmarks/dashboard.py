"""The dashboard's cost: each page with a long history, and uploads beside twenty open tabs."""

import http.client
import itertools
import multiprocessing
import re
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from multiprocessing.synchronize import Event
from pathlib import Path

import click
import requests

from benchmarks import made_up_past
from oresort.cli import reference
from oresort.send.client import CameraClient
from oresort.store.database import Database, utc_now
from oresort.store.frames import newest_frame
from oresort_sim.optics import Exposure
from oresort_sim.plant import Plant
from oresort_sim.render import Renderer

TAB_COUNT, POLL_S = 20, 0.5  # as in static/page.js
ROUND_COUNT, ROUND_FRAME_COUNT = 8, 100


def log_in(site: reference.RunningSite) -> requests.Session:
    person = requests.Session()
    token = re.findall(r'"csrf-token" content="(.*?)"', person.get(f"{site.url}/login").text)[0]
    login = {"username": site.credentials.username, "password": site.credentials.password}
    person.post(f"{site.url}/login", login | {"csrf_token": token})
    return person


def _tabs(url: str, cookie: str, is_open: Event) -> None:
    """A live page's requests. Browsers would be on other machines, and not share our cores."""

    def tab(number: int) -> None:
        connection = http.client.HTTPConnection(url.removeprefix("http://"))

        def get(path: str) -> bytes:
            language = ("en", "zh")[number % 2]
            connection.request("GET", path, headers={"Cookie": cookie, "Accept-Language": language})
            answer = connection.getresponse()
            assert answer.status == 200
            return answer.read()

        while is_open.wait():
            time.sleep(POLL_S * number / TAB_COUNT)
            while is_open.is_set():
                get(re.findall(r'src="(.*?)"', get("/parts/live").decode())[0])
                time.sleep(POLL_S)

    for number in range(TAB_COUNT):
        threading.Thread(target=tab, args=(number,)).start()


@contextmanager
def site_with_uploads() -> Iterator[tuple[reference.RunningSite, Database, Iterator[float]]]:
    """With a camera that uploads at 10 frames a second as its times are asked for."""
    with tempfile.TemporaryDirectory() as folder, Plant(0) as plant:
        renderer = Renderer(plant.belt, plant.optics)
        jpegs = [renderer.jpeg(Exposure(100 * n, 100 * n + 112)) for n in range(50)]
        line = reference.line_for(plant.rig, plant.address)
        camera = reference.camera_for(plant.rig, plant.optics)
        with (
            reference.running_site(Path(folder), line, camera) as site,
            closing(CameraClient(site.url, site.credentials.tokens[reference.CAMERA])) as client,
            closing(Database(Path(folder))) as database,
        ):
            plant.start()

            def uploads_ms() -> Iterator[float]:
                for jpeg in itertools.cycle(jpegs):
                    time.sleep(0.1 - time.monotonic() % 0.1)
                    started_s = time.monotonic()
                    assert client.upload(jpeg, started_s - 0.12)["stored"]
                    yield 1000 * (time.monotonic() - started_s)

            yield site, database, uploads_ms()


@click.group()
def main() -> None:
    pass


@main.command()
def pages() -> None:
    with site_with_uploads() as (site, database, uploads):
        list(itertools.islice(uploads, 30))
        frame = newest_frame(database, reference.CAMERA)
        assert frame
        made_up_past.add_frames(database, reference.CAMERA, 1_000_000)
        made_up_past.add_totals(database, reference.LINE, 400)
        person, camera = log_in(site), f"cameras/{reference.CAMERA}"
        earlier, last_year = (utc_now() - timedelta(hours=hours) for hours in (20, 24 * 200))
        searches = ("", "label=mud&min_score=0.9", "min_score=0.99", "camera=none", "label=none")
        for path in (
            *("", "parts/live", "alarms", "alarms/history", "try", f"{camera}/sensitivity"),
            *(f"history?{search}" for search in (*searches, f"end={earlier:%Y-%m-%dT%H:%M}")),
            *(f"history/{frame['id']}", f"api/v1/frames/{frame['id']}/thumbnail.jpg"),
            *(
                f"reports{sheet}?span={span}&at={last_year:%Y-%m-%d}"
                for span in ("hour", "shift", "day", "week", "month", "year")
                for sheet in ("", "/periods.csv")
            ),
            *("setup", "setup/site", "setup/people", "setup/audit", "setup/lines/main", "account"),
            *(f"setup/{camera}{page}" for page in ("", "/sheet", "/mask")),
            "setup/sheet",
        ):
            answers = [person.get(f"{site.url}/{path}") for _ in range(11)]
            assert all(answer.ok and not answer.history for answer in answers)
            first_ms, *times_ms = (1000 * answer.elapsed.total_seconds() for answer in answers)
            click.echo(f"first {first_ms:4.0f} ms, then at most {max(times_ms):4.0f} ms  /{path}")


@main.command()
def tabs() -> None:
    with site_with_uploads() as (site, _, uploads):
        list(itertools.islice(uploads, 30))
        context = multiprocessing.get_context("spawn")
        is_open, cookie = context.Event(), f"oresort={log_in(site).cookies['oresort']}"
        viewers = context.Process(target=_tabs, args=(site.url, cookie, is_open), daemon=True)
        viewers.start()
        times_ms: dict[bool, list[float]] = {False: [], True: []}
        for with_tabs in (False, True) * ROUND_COUNT:
            (is_open.set if with_tabs else is_open.clear)()
            times_ms[with_tabs] += list(itertools.islice(uploads, 20 + ROUND_FRAME_COUNT))[20:]
        viewers.kill()
    for with_tabs, each in times_ms.items():
        cuts_ms = statistics.quantiles(each, n=100)
        click.echo(
            f"{TAB_COUNT * with_tabs:2} tabs: p50 {cuts_ms[49]:.2f} ms, "
            f"mean {statistics.mean(each):.2f} ms, p99 {cuts_ms[98]:.1f} ms"
        )


if __name__ == "__main__":
    main()
