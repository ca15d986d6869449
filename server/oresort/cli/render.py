"""`oresort render`: make a data set from the simulator."""

from pathlib import Path

import click

from oresort_sim.sites import SITES

site_option = click.option(
    "--site",
    type=click.Choice(list(SITES)),
    default="washery",
    show_default=True,
    help="The simulated plant. The shipped models know only the washery.",
)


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
@site_option
@click.option(
    "--passes", is_flag=True, help="Render empty/, keep/ and eject/ for `oresort teach` instead."
)
@click.option(
    "--lumps",
    "lump_count",
    type=click.IntRange(min=20),
    default=300,
    show_default=True,
    help="With --passes: the most lumps of each kind.",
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
def render(
    folder: Path,
    frame_count: int,
    site: str,
    passes: bool,
    lump_count: int,
    froth: bool,
    clip_count: int,
    seed: int,
) -> None:
    """Render belt frames with their clods boxed, as a YOLO data set in DIR."""
    from oresort_sim.dataset import write_dataset
    from oresort_sim.froth import write_froth
    from oresort_sim.passes import write_passes

    if froth and passes:
        raise click.UsageError("--froth and --passes do not go together: give one")
    try:
        if folder.exists() and any(folder.iterdir()):
            raise click.ClickException(f"{folder} is not empty: name a new or empty folder.")
        if froth:
            write_froth(folder, clip_count, seed)
            written = f"{clip_count} clips"
        elif passes:
            write_passes(folder, SITES[site], lump_count, seed)
            written = "three passes"
        else:
            write_dataset(folder, frame_count, seed, SITES[site])
            written = f"{frame_count} frames"
    except OSError as error:
        raise click.ClickException(
            f"Cannot write to {folder} ({error.strerror}): name a writable folder with room."
        ) from error
    click.echo(f"Wrote {written} to {folder}.")
