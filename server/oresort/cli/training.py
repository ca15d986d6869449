"""`train`, `eval` and `export`. Heavy imports wait until a command runs."""

import json
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from oresort.cli.shared import FOLDER, PATH, POSITIVE, Command, device_option
from oresort_models import archs
from oresort_models.errors import InputError
from oresort_models.extras import require

if TYPE_CHECKING:
    from oresort_models.bundle import Bundle
    from oresort_training.loop import Say
    from oresort_training.task import Task

_out_option = click.option(
    "--out", required=True, type=FOLDER, help="The folder that becomes the bundle."
)


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip() not in ("", "none")]


def _role_and_heading(text: str) -> tuple[str, str]:
    role, _, heading = text.partition("=")
    if not heading:
        raise ValueError(f"{text} is not ROLE=HEADING, as in feed='Cu in feed'.")
    return role.strip(), heading


def _data_options(command: Command) -> Command:
    """What the data's own files may not say."""
    for option in (
        click.option(
            "--column",
            "columns",
            type=_role_and_heading,
            metavar="ROLE=HEADING",
            multiple=True,
            help="grade: the table's column for time, clip, feed, tailings or concentrate.",
        ),
        click.option(
            "--classes",
            type=_names,
            metavar="NAME,...",
            help="scene: what the masks' values stand for, from 0 up.  [default: classes.txt]",
        ),
        click.option(
            "--unlabelled",
            type=click.IntRange(0, 255),
            help="scene: the masks' value that is no class.",
        ),
    ):
        command = option(command)
    return command


@click.command()
@click.argument("data", type=PATH)
@_out_option
@click.option(
    "--arch",
    type=click.Choice(list(archs.TASK_OF)),
    metavar="ARCH",
    help="; ".join(f"{task}: {', '.join(names)}" for task, names in archs.ARCHS.items())
    + ".  [default: the first for DATA's task]",
)
@click.option(
    "--minutes",
    type=POSITIVE,
    help="Most time for the whole command.  [default: 30; classify 8; scene 10]",
)
@click.option(
    "--steps", type=click.IntRange(1), help="Train for this many steps, however long they take."
)
@click.option(
    "--frozen-trunk/--whole-net",
    default=None,
    help="What of ssd512 learns.  [default: frozen on a CPU, whole on a GPU]",
)
@click.option(
    "--filters",
    type=_names,
    metavar="NAME,...",
    help=f"classify: any of {', '.join(get_args(archs.Filter))}, in order; or none.",
)
@click.option("--trunk-weights", metavar="FILE", help="alexnet: its pretrained weights, or none.")
@_data_options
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
    """Train a model on DATA, whose layout gives the task.

    \b
    detect    pictures with boxes, as Pascal VOC, YOLO or COCO
    classify  a folder of pictures for each class
    grade     clips of froth, and a table of assays
    scene     images/, masks/ and, if there is any, depth/

    After a kill, the same command goes on where it stopped.
    """
    started_s = time.monotonic()
    require("train", "This command")
    from oresort_models.bundle import Bundle
    from oresort_training.out_folder import REPORT
    from oresort_training.ranks import join_ranks
    from oresort_training.recipe import given_settings, make_recipe
    from oresort_training.train import Run

    told = {name: settings.pop(name) for name in ("columns", "classes", "unlabelled")}
    options = {name: value for name, value in settings.items() if value is not None}
    start = Bundle.open(parent) if parent else None
    given = given_settings(recipe, options)
    if start and start.manifest.input.filters and "filters" not in given:
        options["filters"] = list(start.manifest.input.filters)
    arch = given.get("arch") or (start and start.manifest.arch)
    name, task = _read_task(data, archs.TASK_OF.get(str(arch)), start, **told)
    arch = start.manifest.arch if start else archs.ARCHS[name][0]
    with join_ranks(device) as ranks:
        say: Say = note if ranks.is_first else lambda line: None
        bundle = Run(
            task=task,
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
        describe_bundle(bundle, out)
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
@_data_options
@device_option
def evaluate(
    model: str,
    data: Path,
    split: str | None,
    report: Path | None,
    as_json: bool,
    device: str,
    **told: Any,
) -> None:
    """Score MODEL, exactly as it is served, on the labelled DATA."""
    require("train", "This command")
    from oresort_models.bundle import Bundle
    from oresort_models.tasks import load_model
    from oresort_training.card import describe_choice, describe_scores, score_title
    from oresort_training.scoring import rounded

    bundle = Bundle.open(model)
    manifest = bundle.manifest
    _, task = _read_task(data, manifest.task, bundle, val_is_enough=split != "train", **told)
    train, val = task.train_and_val(task.val_share_of(manifest) or 0)
    if not val and task.val_share_of(manifest) is None:
        train = task.unlearnt(manifest)
    split = split or ("val" if val else "train")
    if not (samples := val if split == "val" else train):
        raise InputError(f"{data} has no {split}: choose another part")
    if report:
        report.mkdir(parents=True, exist_ok=True)
    loaded = load_model(bundle, device=device)
    outcome = task.evaluate(loaded, samples)
    scores, backend, rendered = outcome.scores(manifest), loaded.backend.name, task.dataset.rendered
    if as_json:
        context = {"task": manifest.task, "split": split, "simulated": rendered, "backend": backend}
        by_class = {f"{name}_by_class": rounded(each) for name, each in outcome.by_class().items()}
        click.echo(json.dumps(context | {"threshold": manifest.threshold, **scores, **by_class}))
    else:
        part = f"{split} (simulated)" if rendered else split
        click.echo(f"{part}, with {describe_choice(manifest)}: {describe_scores(scores)}")
        for name, each in outcome.by_class().items():
            for label, figure in each.items():
                click.echo(f"  {label}: {score_title(name)} {figure:.3f}")
        click.echo(f"Run by {backend}")
    if report:
        outcome.write_report(report, manifest)


@click.command()
@click.argument("model")
@_out_option
@click.option(
    "--data",
    type=PATH,
    help="Labelled data: make the choices anew, INT8 for a detector among them.",
)
@_data_options
def export(model: str, out: Path, data: Path | None, **told: Any) -> None:
    """Write a copy of MODEL that needs no torch and no internet."""
    require("train", "This command")
    from oresort_models.bundle import Bundle
    from oresort_training.export import export_bundle

    bundle = Bundle.open(model)
    task = _read_task(data, bundle.manifest.task, bundle, **told)[1] if data else None
    describe_bundle(export_bundle(bundle, out, task, note), out)


def _read_task(
    data: Path,
    name: archs.Task | None,
    bundle: "Bundle | None",
    *,
    columns: tuple[tuple[str, str], ...],
    classes: list[str] | None,
    unlabelled: int | None,
    val_is_enough: bool = False,
) -> tuple[archs.Task, "Task[Any]"]:
    from oresort_training.task import Reading
    from oresort_training.tasks import read_task

    reading = Reading(
        val_is_enough=val_is_enough,
        columns=dict(columns),
        classes=tuple(classes or ()),
        unlabelled_value=unlabelled,
        model=bundle.manifest if bundle else None,
    )
    name, task = read_task(data, name, reading)
    if (columns and name != "grade") or ((classes or unlabelled is not None) and name != "scene"):
        raise InputError(
            f"{data} is read for {name}, which has no use for that option: leave it out"
        )
    for line in task.dataset.notes:
        note(line)
    return name, task


def note(line: str) -> None:
    click.echo(line, err=True)


def describe_bundle(bundle: "Bundle", out: Path) -> None:
    from oresort_models.bundle import shipped_folders
    from oresort_training.card import describe_choice, describe_scores

    manifest = bundle.manifest
    simulated = " (simulated)" * manifest.rendered_only
    for part, scores in manifest.scores.items():
        click.echo(f"{part}{simulated * (part == 'val')}: {describe_scores(scores)}")
    form = manifest.number_format or "needs torch until `oresort export`"
    click.echo(f"Wrote {out}: {manifest.arch} ({form}) with {describe_choice(manifest)}")
    if str(out) in shipped_folders():
        click.echo(f"Call it ./{out} in commands and settings: {out} alone is the shipped model")
