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
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=0,
    show_default=True,
    help="The same seed gives the same frames.",
)
def render(folder: Path, frame_count: int, seed: int) -> None:
    """Render belt frames with their clods boxed, as a YOLO data set in DIR."""
    from oresort_sim.dataset import write_dataset

    try:
        if folder.exists() and any(folder.iterdir()):
            raise click.ClickException(f"{folder} is not empty: name a new or empty folder.")
        write_dataset(folder, frame_count, seed)
    except OSError as error:
        raise click.ClickException(
            f"Cannot write to {folder} ({error.strerror}): name a writable folder with room."
        ) from error
    click.echo(f"Wrote {frame_count} frames to {folder}.")
