"""What improving costs the line: shots beside a training, and the queue with a long history."""

import itertools
import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import click

from benchmarks import made_up_past
from benchmarks.dashboard import log_in, site_with_uploads
from oresort.cli import reference
from oresort.improving.lesson import Lesson
from oresort.improving.scout import Scouts
from oresort.store import jobs, reviews
from oresort.store.database import Database
from oresort.store.snapshots import load_snapshot
from oresort_sim.plant import Plant

MINUTES = 10


@click.group()
def main() -> None:
    pass


@main.command()
@click.argument("cuts", type=click.Path(exists=True, path_type=Path))
@click.option("--training", type=click.Choice(["none", "job", "shell"]), default="job")
@click.option("--seconds", default=80.0)
def shots(cuts: Path, training: str, seconds: float) -> None:
    """The reference line, beside a training on CUTS: the dashboard's, or one at usual priority."""
    with tempfile.TemporaryDirectory() as folder, Plant(0) as plant:
        line = reference.line_for(plant.rig, plant.address)
        camera = reference.camera_for(plant.rig, plant.optics)
        with (
            reference.running_site(Path(folder), line, camera) as site,
            closing(Database(Path(folder))) as database,
        ):
            plant.feed(site.url, site.credentials.tokens[reference.CAMERA])
            plant.start()
            time.sleep(3)
            blind_mm, shell = site.total("belt_mm.no_frame"), None
            if training == "job":
                shutil.copytree(cuts, Lesson(Path(folder), reference.CAMERA).cuts)
                jobs.add(database, "train", reference.CAMERA, "", {"name": "a", "minutes": MINUTES})
            elif training == "shell":
                command = ["teach", "--cuts", cuts, "--out", Path(folder, "a")]
                shell = subprocess.Popen([sys.executable, "-m", "oresort", *command])
            time.sleep(seconds)
            score, totals = plant.score(), site.peers.line_state(reference.LINE).totals
            if shell:
                shell.terminate()
                shell.wait()
            for job in jobs.open_jobs(database):
                click.echo(job["log"])
            click.echo(json.dumps(score.to_json() | plant.camera_report().to_json()))
            click.echo(f"{totals}, with {blind_mm:.0f} mm unseen before the training began")


@main.command()
def queue() -> None:
    """The scout's looks and the pages, with a million frames stored."""
    with site_with_uploads() as (site, database, uploads):
        list(itertools.islice(uploads, 30))
        made_up_past.add_frames(database, reference.CAMERA, 1_000_000)
        scouts, settings, times_ms = Scouts(database), load_snapshot(database).settings, []
        for _ in range(6):
            list(itertools.islice(uploads, 50))
            started_s = time.perf_counter()
            scouts.look(settings)
            times_ms.append(round(1000 * (time.perf_counter() - started_s)))
        queued = reviews.queue(database, reference.CAMERA)
        click.echo(f"Looks took {times_ms} ms, and {len(queued)} frames are queued")
        person = log_in(site)
        pages = (f"{reference.CAMERA}/{p}" for p in ("teach", "review", "confirmed", "models"))
        for path in (*pages, f"frames/{queued[0]['id']}/boxes"):
            answers = [person.get(f"{site.url}/improve/{path}") for _ in range(11)]
            assert all(answer.ok for answer in answers)
            first_ms, *times_ms = (1000 * answer.elapsed.total_seconds() for answer in answers)
            click.echo(f"first {first_ms:4.0f} ms, then at most {max(times_ms):4.0f} ms  {path}")


if __name__ == "__main__":
    main()
