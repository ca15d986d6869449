"""`oresort predict`. Heavy imports wait until it runs."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from oresort.cli.shared import FOLDER, PATH, Finite, device_option
from oresort_models.errors import InputError, PictureError

if TYPE_CHECKING:
    from oresort_models.results import DetectResult


@click.command()
@click.argument("pictures", metavar="PICTURE...", nargs=-1, required=True, type=PATH)
@click.option("--model", default="mud", show_default=True, help="A bundle's folder or a name.")
@click.option(
    "--min-score",
    type=Finite(0, 1),
    help="Least score to report.  [default: the bundle's threshold]",
)
@click.option("--draw", type=FOLDER, help="Write each picture here with its boxes drawn.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each picture.")
@device_option
def predict(
    pictures: tuple[Path, ...],
    model: str,
    min_score: float | None,
    draw: Path | None,
    as_json: bool,
    device: str,
) -> None:
    """Run a model on pictures, or on folders of them."""
    from oresort_models.bundle import Bundle
    from oresort_models.detect import Detector
    from oresort_models.drawing import draw_detections

    paths = [path for given in pictures for path in _pictures_in(given)]
    detector = Detector.load(Bundle.open(model), device=device)
    if draw:
        draw.mkdir(parents=True, exist_ok=True)
    taken = {path.resolve() for path in paths}
    failed = False
    for path in paths:
        try:
            data = path.read_bytes()
            result = detector.inspect(data, min_score)
        except (PictureError, OSError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            click.echo(f"Error: {path}: {reason}", err=True)
            failed = True
            continue
        line = json.dumps({"picture": str(path), **result.to_json()})
        click.echo(line if as_json else _describe_result(path, result))
        if draw:
            draw_detections(data, result).save(_free_name(draw, path.stem, taken), quality=90)
    if failed:
        raise click.exceptions.Exit(1)


def _pictures_in(given: Path) -> list[Path]:
    from oresort_models.pictures import find_pictures

    paths = find_pictures(given) if given.is_dir() else [given]
    if not paths:
        raise InputError(f"{given} holds no pictures: give picture files or a folder of them")
    return paths


def _free_name(folder: Path, stem: str, taken: set[Path]) -> Path:
    """A drawing must replace neither a picture being read nor another drawing of this run."""
    path, copy = folder / f"{stem}.jpg", 1
    while path.resolve() in taken:
        copy += 1
        path = folder / f"{stem}-{copy}.jpg"
    taken.add(path.resolve())
    return path


def _describe_result(path: Path, result: "DetectResult") -> str:
    lines = [f"{path} ({result.width}x{result.height}): {len(result.detections)} found"]
    for found in result.detections:
        box = ", ".join(f"{edge:.0f}" for edge in found.box)
        lines.append(f"  {found.label} {found.score:.2f} at {box}")
    return "\n".join(lines)
