"""`oresort render`: make a data set from the simulator."""

from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--frames",
    "frame_count",
    type=click.IntRange(min=2),
    default=1000,
    show_default=True,
    help="Frames in train and val together; each takes about 0.3 MB.",
)
@click.option("--froth", is_flag=True, help="Render clips of froth and their assays instead.")
@click.option(
    "--clips",
    "clip_count",
    type=click.IntRange(min=1),
    default=400,
    show_default=True,
    help="With --froth: one an hour, of about 0.6 MB.",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=0,
    show_default=True,
    help="The same seed gives the same frames.",
)
def render(folder: Path, frame_count: int, froth: bool, clip_count: int, seed: int) -> None:
    """Render belt frames with their clods boxed, as a YOLO data set in DIR."""
    from oresort_sim.dataset import write_dataset
    from oresort_sim.froth import write_froth

    count, kind = (clip_count, "clips") if froth else (frame_count, "frames")
    try:
        if folder.exists() and any(folder.iterdir()):
            raise click.ClickException(f"{folder} is not empty: name a new or empty folder.")
        (write_froth if froth else write_dataset)(folder, count, seed)
    except OSError as error:
        raise click.ClickException(
            f"Cannot write to {folder} ({error.strerror}): name a writable folder with room."
        ) from error
    click.echo(f"Wrote {count} {kind} to {folder}.")
