"""`oresort demo`: the real server, sorting a simulated belt."""

import json
import math
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from oresort.cli.render import site_option
from oresort.cli.shared import POSITIVE, stop_on_signals
from oresort_sim.sites import SITES

if TYPE_CHECKING:
    from oresort_sim.score import Score

REPORT_S = 10.0


@click.command()
@click.option("--seconds", type=POSITIVE, help="Stop after this long.  [default: at Ctrl-C]")
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), default=0, show_default=True)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks one."
)
@click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep the pictures, the database and the config here.  [default: keep nothing]",
)
@click.option("--model", default="mud", show_default=True, help="A bundle's folder or a name.")
@site_option
@click.option(
    "--speed",
    type=click.IntRange(20, 3500),
    help="In mm/s.  [default: 1000, or less if the model is too slow for that here]",
)
@click.option("--no-feed", is_flag=True, help="Leave the uploads to you.")
@click.option("--json", "as_json", is_flag=True, help="A JSON line when ready, and one at the end.")
def demo(
    seconds: float | None,
    seed: int,
    port: int,
    data_dir: Path | None,
    model: str,
    site: str,
    speed: int | None,
    no_feed: bool,
    as_json: bool,
) -> None:
    """Sort a rendered belt, with a virtual camera and a virtual PLC."""
    from oresort.cli import reference
    from oresort.processes.child import log_as
    from oresort_sim.motion import Motion
    from oresort_sim.plant import Plant

    log_as("demo")
    stopping = stop_on_signals()
    pace = reference.pace_for(reference.frame_s(model))
    speed = speed or pace.speed_mm_s
    if pace != reference.FULL_PACE:
        click.echo(
            f"This machine is slow for {model}: the camera sends {pace.frames_per_s:g} frames a "
            f"second, and the belt runs at {speed} mm/s.",
            err=True,
        )
    with ExitStack() as stack:
        folder = data_dir or Path(
            stack.enter_context(tempfile.TemporaryDirectory(prefix="oresort-"))
        )
        plant = stack.enter_context(Plant(seed, motion=Motion.steady(speed), site=SITES[site]))
        line = reference.line_for(plant.rig, plant.address, speed_mm_s=speed)
        camera = reference.camera_for(
            plant.rig, plant.optics, model=model, frames_per_s=pace.frames_per_s
        )
        service = stack.enter_context(reference.running_site(folder, line, camera, port=port))
        login = service.credentials
        token = login.tokens[reference.CAMERA]
        if not no_feed:
            plant.feed(service.url, token, frames_per_s=pace.frames_per_s)
        plant.start()
        if as_json:
            account = {"username": login.username, "password": login.password}
            click.echo(json.dumps({"url": service.url, **account, "camera_token": token}))
        else:
            click.echo(
                f"Open {service.url} and log in as {login.username}, password {login.password}"
            )
            click.echo(f"The camera's token is {token}. Ctrl-C stops the demo.")

        end_s = time.monotonic() + (seconds or math.inf)
        while (
            not stopping.wait(min(REPORT_S, end_s - time.monotonic())) and time.monotonic() < end_s
        ):
            if not as_json and not no_feed:
                click.echo(_describe(plant.score()))
        score = plant.score()
        # The PLC never hears of a shot that the server already knew to be late.
        late_count = max(score.late, round(service.total("clods.late")))
        if as_json:
            camera_report = plant.camera_report().to_json()
            click.echo(json.dumps({**score.to_json(), "late": late_count, "camera": camera_report}))
        else:
            click.echo(f"{_describe(score)}, {late_count} shots late")


def _describe(score: "Score") -> str:
    return (
        f"Simulated: {score.clods_ejected} of {score.clods} clods ejected, "
        f"{score.ore_ejected} of {score.ore} ore lumps lost"
    )
