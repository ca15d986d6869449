"""`predict`, `train` and `eval`. Heavy imports wait until a command runs."""

import importlib.util
import json
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from oresort.cli.shared import POSITIVE, Finite
from oresort_models.errors import InputError, PictureError

if TYPE_CHECKING:
    from oresort_models.bundle import Scores
    from oresort_models.results import DetectResult
    from oresort_training.dataset import Dataset

_TRAIN_EXTRA = (
    "matplotlib",
    "nncf",
    "pycocotools",
    "safetensors",
    "timm",
    "torch",
    "torchvision",
    "yaml",
)
_PATH = click.Path(path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("pictures", metavar="PICTURE...", nargs=-1, required=True, type=_PATH)
@click.option("--model", default="mud", show_default=True, help="A bundle's folder or a name.")
@click.option(
    "--min-score",
    type=Finite(0, 1),
    help="Least score to report.  [default: the bundle's threshold]",
)
@click.option("--draw", type=_FOLDER, help="Write each picture here with its boxes drawn.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each picture.")
def predict(
    pictures: tuple[Path, ...],
    model: str,
    min_score: float | None,
    draw: Path | None,
    as_json: bool,
) -> None:
    """Run a model on pictures, or on folders of them."""
    from oresort_models.bundle import Bundle
    from oresort_models.detect import Detector
    from oresort_models.drawing import draw_detections

    paths = [path for given in pictures for path in _pictures_in(given)]
    detector = Detector(Bundle.open(model))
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


@click.command()
@click.argument("data", type=_PATH)
@click.option("--out", required=True, type=_FOLDER, help="The folder that becomes the bundle.")
@click.option("--arch", type=click.Choice(["dsc-ssd"]), default="dsc-ssd", show_default=True)
@click.option(
    "--minutes",
    type=POSITIVE,
    default=30.0,
    show_default=True,
    help="Time for the whole command, export included.",
)
@click.option(
    "--steps", type=click.IntRange(1), help="Train for this many steps, however long they take."
)
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), default=0, show_default=True)
def train(data: Path, out: Path, arch: str, minutes: float, steps: int | None, seed: int) -> None:
    """Train a detector on DATA, a folder in the YOLO layout."""
    started_s = time.monotonic()
    dataset = _read_dataset(data)
    from oresort_training.loop import Budget
    from oresort_training.train import train_detector

    seconds = max(minutes * 60 - (time.monotonic() - started_s), minutes * 30)
    bundle = train_detector(dataset, out, budget=Budget(seconds, steps), seed=seed, report=_note)
    for part, scores in bundle.manifest.scores.items():
        click.echo(f"{part}: {_describe_scores(scores)}")
    click.echo(f"Wrote {out}: {arch} with a threshold of {bundle.manifest.threshold:g}")


@click.command("eval")
@click.argument("model")
@click.argument("data", type=_PATH)
@click.option(
    "--split",
    type=click.Choice(["val", "train"]),
    help="The part to score.  [default: val, or every picture if DATA has no val]",
)
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the precision-recall curves to this .png, .svg or .pdf.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the scores as one JSON line.")
def evaluate(model: str, data: Path, split: str | None, plot: Path | None, as_json: bool) -> None:
    """Score MODEL, exactly as it is served, on the labelled pictures in DATA."""
    if plot and plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"Cannot plot to {plot}: end its name with .png, .svg or .pdf")
    dataset = _read_dataset(data, val_is_enough=split != "train")
    from oresort_models.bundle import Bundle
    from oresort_models.detect import Detector
    from oresort_training import evaluation

    bundle = Bundle.open(model)
    threshold = bundle.manifest.threshold
    split = split or ("val" if dataset.val else "train")
    samples = dataset.val if split == "val" else dataset.train
    outcome = evaluation.evaluate(Detector(bundle), samples, dataset.classes)
    scores = outcome.scores(threshold)
    by_class = {name: round(ap50, 4) for name, ap50 in outcome.ap50_by_class.items()}
    if as_json:
        context = {"split": split, "simulated": dataset.rendered, "threshold": threshold}
        click.echo(json.dumps({**context, **scores.model_dump(), "ap50_by_class": by_class}))
    else:
        part = f"{split} (simulated)" if dataset.rendered else split
        click.echo(f"{part} at threshold {threshold:g}: {_describe_scores(scores)}")
        for name, ap50 in by_class.items():
            click.echo(f"  {name}: AP50 {ap50:.3f}")
    if plot:
        from oresort_training.plots import plot_precision_recall

        plot.parent.mkdir(parents=True, exist_ok=True)
        plot_precision_recall(outcome, threshold, plot)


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


def _read_dataset(data: Path, *, val_is_enough: bool = False) -> "Dataset":
    if missing := [name for name in _TRAIN_EXTRA if importlib.util.find_spec(name) is None]:
        raise InputError(
            f"This command needs the `train` extra ({missing[0]} is not installed): run "
            "`pip install '.[train]'` in Oresort's source folder"
        )
    from oresort_training.formats import read_dataset

    dataset = read_dataset(data, val_is_enough=val_is_enough)
    if dataset.unlabelled:
        _note(
            f"Left out for want of a label file: {len(dataset.unlabelled)} of the pictures, such "
            f"as {dataset.unlabelled[0]}. An empty file marks a clean belt."
        )
    return dataset


def _note(line: str) -> None:
    click.echo(line, err=True)


def _describe_result(path: Path, result: "DetectResult") -> str:
    lines = [f"{path} ({result.width}x{result.height}): {len(result.detections)} found"]
    for found in result.detections:
        box = ", ".join(f"{edge:.0f}" for edge in found.box)
        lines.append(f"  {found.label} {found.score:.2f} at {box}")
    return "\n".join(lines)


def _describe_scores(scores: "Scores") -> str:
    return (
        f"precision {scores.precision:.3f}, recall {scores.recall:.3f}, AP50 {scores.ap50:.3f}, "
        f"AP50-95 {scores.ap50_95:.3f} ({scores.boxes} boxes in {scores.pictures} pictures)"
    )
