"""`oresort labels` and `oresort unpack`."""

from pathlib import Path

import click

from oresort.cli.shared import FOLDER, PATH, config_option, open_site
from oresort_models.errors import InputError


@click.group()
def labels() -> None:
    """The frames whose boxes people have confirmed."""


@labels.command("export")
@click.argument("out", type=PATH)
@click.option(
    "--format",
    "layout",
    type=click.Choice(["voc", "yolo", "coco"]),
    default="yolo",
    show_default=True,
)
@click.option("--camera", help="Only this camera's frames.")
@config_option
def export_labels(out: Path, layout: str, camera: str | None, config_path: Path) -> None:
    """Write them as a data set. OUT is a new folder, or a new file that ends in .zip."""
    import tempfile

    from oresort.improving import exports, files
    from oresort.store.labels import confirmed

    if out.exists():
        raise InputError(f"{out} is already there: give a new name")
    with open_site(config_path) as (config, database):
        rows = confirmed(database, camera)
    if not (found := exports.on_disk(config.data_dir, rows)):
        raise InputError(
            f"no frame{f' of {camera}' * bool(camera)} is confirmed: do that in the dashboard, "
            "under Improve"
        )
    entries = exports.data_set(config.data_dir, found, layout)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:  # so that OUT is whole or absent
        draft = Path(scratch, "draft")
        if out.suffix.lower() == ".zip":
            with draft.open("wb") as file:
                file.writelines(files.zipped(entries))
        else:
            files.write_folder(entries, draft)
        draft.rename(out)
    click.echo(f"{out} holds {len(found)} frames")
    if lost_count := len(rows) - len(found):
        raise InputError(f"{lost_count} pictures are missing and were left out: check the disk")


@click.command()
@click.argument("source", metavar="ZIP", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--out", required=True, type=FOLDER, help="A new folder, which becomes the bundle.")
def unpack(source: Path, out: Path) -> None:
    """Take a model out of a zip, as the dashboard does with one that is uploaded."""
    from oresort.improving.unpacking import unpack

    manifest = unpack(source, out).manifest
    click.echo(f"{out} is a model to {manifest.task}: {', '.join(manifest.classes)}")
