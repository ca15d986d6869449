"""`oresort send`: act as a camera."""

import itertools
import json
import os
import time
from contextlib import ExitStack, closing, suppress

import click

from oresort.cli.shared import POSITIVE, Finite, grade_options, grades_of
from oresort_models.errors import InputError
from oresort_models.marks import headline


@click.command()
@click.argument("source")
@click.option("--url", default="http://127.0.0.1:8000", show_default=True, help="The server.")
@click.option(
    "--token", envvar="ORESORT_CAMERA_TOKEN", show_envvar=True, required=True, help="The camera's."
)
@click.option("--fps", type=POSITIVE, help="Frames a second.  [default: the source's own, or 10]")
@click.option("--frames", type=click.IntRange(1), help="Stop after this many.")
@click.option("--size", type=(int, int), metavar="W H", help="Ask a USB camera for this size.")
@click.option(
    "--delay-ms",
    type=Finite(0, 5000),
    default=0.0,
    help="A live camera's own delay, from exposure until the frame is here.",
)
@click.option("--clips", is_flag=True, help="Send 75 frames at a time, for a model of froth.")
@grade_options
@click.option("--json", "as_json", is_flag=True, help="Print each answer as a JSON line.")
def send(
    source: str,
    url: str,
    token: str,
    fps: float | None,
    frames: int | None,
    size: tuple[int, int] | None,
    delay_ms: float,
    clips: bool,
    feed: float | None,
    tailings: float | None,
    as_json: bool,
) -> None:
    """Upload SOURCE with stamps: a folder, a video, a USB camera's number or an RTSP address."""
    # Their warnings would drown ours, and may quote an address with its password.
    os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    from oresort.send.client import CameraClient, FrameError
    from oresort.send.sources import in_clips, open_source

    sent_count = failed_count = 0
    grades = grades_of(feed, tailings)
    with ExitStack() as stack:
        client = stack.enter_context(closing(CameraClient(url, token)))
        try:
            client.synchronise()
        except FrameError as error:
            raise InputError(f"{error}: check --url") from error
        captures = stack.enter_context(closing(open_source(source, fps, size)))
        for capture in itertools.islice(
            in_clips(captures) if clips or grades else captures, frames
        ):
            sent_count += 1
            try:
                started_s = time.monotonic()
                answer = client.upload(capture.data, capture.captured_s - delay_ms / 1000, grades)
                answer_ms = round((time.monotonic() - started_s) * 1000, 1)
            except FrameError as error:
                failed_count += 1
                click.echo(f"{capture.name}: {error}", err=True)
                continue
            if as_json:
                click.echo(json.dumps({"picture": capture.name, "answer_ms": answer_ms, **answer}))
            else:
                blind = f", not sorted ({answer['blind']})" if answer["blind"] else ""
                click.echo(f"{capture.name}: {headline(answer)} in {answer_ms:.0f} ms{blind}")
            with suppress(FrameError):  # the next upload will say so
                client.synchronise()
    if failed_count or not sent_count:
        raise InputError(f"{failed_count} of {sent_count} frames did not get through")
