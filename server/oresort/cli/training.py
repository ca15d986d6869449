"""`train`, `eval` and `export`. Heavy imports wait until a command runs."""

import json
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from oresort.cli.shared import FOLDER, PATH, POSITIVE, device_option
from oresort_models.extras import require

if TYPE_CHECKING:
    from oresort_models.bundle import Bundle, Scores
    from oresort_training.dataset import Dataset, Sample
    from oresort_training.loop import Say

_out_option = click.option(
    "--out", required=True, type=FOLDER, help="The folder that becomes the bundle."
)


@click.command()
@click.argument("data", type=PATH)
@_out_option
@click.option("--arch", type=click.Choice(["dsc-ssd", "ssd512"]), help="[default: dsc-ssd]")
@click.option("--minutes", type=POSITIVE, help="Time for the whole command.  [default: 30]")
@click.option(
    "--steps", type=click.IntRange(1), help="Train for this many steps, however long they take."
)
@click.option(
    "--frozen-trunk/--whole-net",
    default=None,
    help="What of ssd512 learns.  [default: frozen on a CPU, whole on a GPU]",
)
@click.option("--recipe", type=PATH, help="A TOML file of settings. The options above win.")
@click.option("--from", "parent", metavar="MODEL", help="Fine-tune this bundle.")
@click.option("--restart", is_flag=True, help="Discard an unfinished run, and do not resume it.")
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), default=0, show_default=True)
@device_option
def train(
    data: Path,
    out: Path,
    recipe: Path | None,
    parent: str | None,
    restart: bool,
    seed: int,
    device: str,
    **settings: Any,
) -> None:
    """Train a detector on DATA, labelled as Pascal VOC, YOLO or COCO.

    After a kill, the same command goes on where it stopped.
    """
    started_s = time.monotonic()
    dataset = _read_dataset(data)
    from oresort_models.bundle import Bundle
    from oresort_training.out_folder import REPORT
    from oresort_training.ranks import join_ranks
    from oresort_training.recipe import make_recipe
    from oresort_training.train import Run

    options = {name: value for name, value in settings.items() if value is not None}
    start = Bundle.open(parent) if parent else None
    arch = start.manifest.arch if start else "dsc-ssd"
    with join_ranks(device) as ranks:
        say: Say = _note if ranks.is_first else lambda line: None
        bundle = Run(
            dataset=dataset,
            recipe=make_recipe(
                recipe, options, on_gpu=ranks.device.type == "cuda", usual_arch=arch
            ),
            out=out,
            ranks=ranks,
            say=say,
            seed=seed,
            parent=start,
            restart=restart,
            started_s=started_s,
        ).train()
    if bundle:
        _describe_bundle(bundle, out)
        click.echo(f"Curves and the worst mistakes are in {out / REPORT}")


@click.command("eval")
@click.argument("model")
@click.argument("data", type=PATH)
@click.option(
    "--split",
    type=click.Choice(["val", "train"]),
    help="The part to score.  [default: val, or every picture if DATA has no val]",
)
@click.option("--report", type=FOLDER, help="Write the curves and the worst mistakes here.")
@click.option("--json", "as_json", is_flag=True, help="Print the scores as one JSON line.")
@device_option
def evaluate(
    model: str, data: Path, split: str | None, report: Path | None, as_json: bool, device: str
) -> None:
    """Score MODEL, exactly as it is served, on the labelled pictures in DATA."""
    dataset = _read_dataset(data, val_is_enough=split != "train")
    from oresort_models.bundle import Bundle
    from oresort_models.detect import Detector
    from oresort_training import evaluation

    bundle = Bundle.open(model)
    threshold = bundle.manifest.threshold
    parts = _parts_to_score(bundle, dataset)
    split = split or ("val" if parts["val"] else "train")
    if report:
        report.mkdir(parents=True, exist_ok=True)
    detector = Detector.load(bundle, device=device)
    outcome = evaluation.evaluate(detector, parts[split], dataset.classes)
    scores, backend = outcome.scores(threshold), detector.backend.name
    by_class = {name: round(ap50, 4) for name, ap50 in outcome.ap50_by_class.items()}
    if as_json:
        context = {"split": split, "simulated": dataset.rendered, "backend": backend}
        figures = {"threshold": threshold, **scores.model_dump(), "ap50_by_class": by_class}
        click.echo(json.dumps(context | figures))
    else:
        part = f"{split} (simulated)" if dataset.rendered else split
        click.echo(f"{part} at threshold {threshold:g}: {_describe_scores(scores)}")
        for name, ap50 in by_class.items():
            click.echo(f"  {name}: AP50 {ap50:.3f}")
        click.echo(f"Run by {backend}")
    if report:
        from oresort_training.report import write_report

        write_report(report, outcome, threshold)


@click.command()
@click.argument("model")
@_out_option
@click.option(
    "--data", type=PATH, help="Labelled pictures: try INT8 on them, and set the threshold anew."
)
def export(model: str, out: Path, data: Path | None) -> None:
    """Write a copy of MODEL that needs no torch and no internet."""
    require("train", "This command")
    from oresort_models.bundle import Bundle
    from oresort_training.export import export_bundle
    from oresort_training.split import parts_for_export

    bundle = Bundle.open(model)
    parts = parts_for_export(bundle.manifest, _read_dataset(data)) if data else None
    _describe_bundle(export_bundle(bundle, out, parts, _note), out)


def _parts_to_score(bundle: "Bundle", dataset: "Dataset") -> dict[str, tuple["Sample", ...]]:
    from oresort_training.split import train_and_val, val_share_of

    train, val = train_and_val(dataset, val_share_of(bundle.manifest, dataset))
    return {"train": train, "val": val}


def _read_dataset(data: Path, *, val_is_enough: bool = False) -> "Dataset":
    require("train", "This command")
    from oresort_training.formats import read_dataset

    dataset = read_dataset(data, val_is_enough=val_is_enough)
    if dataset.unlabelled:
        _note(
            f"Left out as unlabelled, or as holding a crowd: {len(dataset.unlabelled)} of the "
            f"pictures, such as {dataset.unlabelled[0]}. Labels with no box mark a clean belt."
        )
    return dataset


def _note(line: str) -> None:
    click.echo(line, err=True)


def _describe_bundle(bundle: "Bundle", out: Path) -> None:
    from oresort_models.bundle import shipped_folders

    manifest = bundle.manifest
    for part, scores in manifest.scores.items():
        click.echo(f"{part}: {_describe_scores(scores)}")
    form = manifest.number_format or "needs torch until `oresort export`"
    click.echo(f"Wrote {out}: {manifest.arch} ({form}) with a threshold of {manifest.threshold:g}")
    if str(out) in shipped_folders():
        click.echo(f"Call it ./{out} in commands and settings: {out} alone is the shipped model")


def _describe_scores(scores: "Scores") -> str:
    return (
        f"precision {scores.precision:.3f}, recall {scores.recall:.3f}, AP50 {scores.ap50:.3f}, "
        f"AP50-95 {scores.ap50_95:.3f} ({scores.boxes} boxes in {scores.pictures} pictures)"
    )
