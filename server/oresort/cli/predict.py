"""`oresort predict`. Heavy imports wait until it runs."""

import json
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from oresort.cli.shared import FOLDER, PATH, Finite, device_option, grade_options, grades_of
from oresort_models.errors import InputError, PictureError
from oresort_models.marks import Json, headline, marks_of

FEW = 100  # inputs, for which loading a copy of the model for each core would not pay


@click.command()
@click.argument("pictures", metavar="PICTURE...", nargs=-1, required=True, type=PATH)
@click.option("--model", default="mud", show_default=True, help="A bundle's folder or a name.")
@click.option(
    "--min-score",
    type=Finite(0, 1),
    help="Least score to report.  [default: the bundle's threshold]",
)
@click.option("--draw", type=FOLDER, help="Write each picture here with its result drawn.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each picture.")
@grade_options
@device_option
def predict(
    pictures: tuple[Path, ...],
    model: str,
    min_score: float | None,
    draw: Path | None,
    as_json: bool,
    feed: float | None,
    tailings: float | None,
    device: str,
) -> None:
    """Run a model on pictures, or on folders of them. A model of froth takes clips."""
    from oresort_models.bundle import Bundle
    from oresort_models.drawing import draw_result
    from oresort_models.grade.clips import clip_bytes, find_clips, poster
    from oresort_models.parallel import core_count, in_parallel
    from oresort_models.pictures import find_pictures
    from oresort_models.tasks import load_model

    bundle, grades = Bundle.open(model), grades_of(feed, tailings)
    takes_clips = bundle.manifest.task == "grade"
    if takes_clips != bool(grades):
        raise InputError("--feed and --tailings go with a model of froth, and it needs both")
    find, kind = (find_clips, "clips") if takes_clips else (find_pictures, "pictures")
    paths = []
    for given in pictures:
        if not (found := find(given) if given.is_dir() else [given]):
            raise InputError(f"{given} holds no {kind}: give their files, or a folder of them")
        paths += found
    loaded = load_model(bundle, device=device, threads=core_count() if len(paths) < FEW else 0)
    if draw:
        draw.mkdir(parents=True, exist_ok=True)
    taken = {path.resolve() for path in paths if draw}
    drawings = [_free_name(draw, path.stem, taken) if draw else None for path in paths]

    def inspect(job: tuple[Path, Path | None]) -> Json | str:
        """A result, or why there is none."""
        path, drawing = job
        try:
            data = clip_bytes(path) if takes_clips else path.read_bytes()
            result = loaded.inspect(data, min_score, grades).to_json()
        except (PictureError, OSError) as error:
            return str(error.strerror if isinstance(error, OSError) else error)
        if drawing:
            draw_result(poster(data) if takes_clips else data, result).save(drawing, quality=90)
        return result

    failed, jobs = False, zip(paths, drawings, strict=True)
    with closing(in_parallel(inspect, jobs, loaded.backend.frames_at_once)) as results:
        for path, result in zip(paths, results, strict=True):
            if isinstance(result, str):
                click.echo(f"Error: {path}: {result}", err=True)
                failed = True
            elif as_json:
                click.echo(json.dumps({"picture": str(path), **result}))
            else:
                click.echo(_describe_result(path, result))
    if failed:
        raise click.exceptions.Exit(1)


def _free_name(folder: Path, stem: str, taken: set[Path]) -> Path:
    """A drawing must replace neither a picture being read nor another drawing of this run."""
    path, copy = folder / f"{stem}.jpg", 1
    while path.resolve() in taken:
        copy += 1
        path = folder / f"{stem}-{copy}.jpg"
    taken.add(path.resolve())
    return path


def _describe_result(path: Path, result: Json) -> str:
    lines = [f"{path} ({result['width']}x{result['height']}): {headline(result)}"]
    if result["task"] == "classify":
        lines += [f"  {label} {score:.2f}" for label, score in result["scores"].items()]
    for mark in marks_of(result).boxes if result["task"] == "detect" else ():
        lines.append(f"  {mark.label} {mark.score:.2f} at {_edges(mark.box)}")
    for each in result.get("objects", ()):
        shares = ", ".join(f"{share:.0%} {label}" for label, share in each["shares"].items())
        lines.append(f"  {each['order']}: {each['area_px']} px at {_edges(each['box'])}: {shares}")
    return "\n".join(lines)


def _edges(box: Sequence[float]) -> str:
    return ", ".join(f"{edge:.0f}" for edge in box)
