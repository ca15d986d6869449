"""`oresort teach`: a model from three passes of the belt, with no box drawn."""

import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from oresort.cli.shared import FOLDER, PATH, POSITIVE, device_option
from oresort.cli.training import describe_bundle, note
from oresort_models.errors import InputError
from oresort_models.extras import require

if TYPE_CHECKING:
    from oresort_training.teach.cuts import Cuts


def _class_name(text: str) -> str:
    if not text.strip():
        raise ValueError("it is blank: name the class, as in mud.")
    return text.strip()


@click.command()
@click.option("--empty", type=FOLDER, help="Frames of the running belt with nothing on it.")
@click.option("--keep", type=FOLDER, help="Frames of good ore alone, mud-coated lumps among it.")
@click.option("--eject", type=FOLDER, help="Frames of what is to be ejected, alone.")
@click.option("--cuts", type=FOLDER, help="Where the lumps are written to, or read from.")
@click.option("--out", type=FOLDER, help="The folder that becomes the bundle.")
@click.option(
    "--label",
    type=_class_name,
    metavar="NAME",
    default="mud",
    show_default=True,
    help="The model's name for what it ejects.",
)
@click.option(
    "--minutes", type=POSITIVE, default=10, show_default=True, help="For the whole command."
)
@click.option(
    "--steps", type=click.IntRange(1), help="Train for this many steps, however long they take."
)
@click.option(
    "--from", "parent", metavar="MODEL", default="mud", show_default=True, help="Start from this."
)
@click.option("--also", type=PATH, metavar="DATA", help="Labelled frames to learn from as well.")
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), default=0, show_default=True)
@device_option
def teach(
    empty: Path | None,
    keep: Path | None,
    eject: Path | None,
    cuts: Path | None,
    out: Path | None,
    label: str,
    minutes: float,
    steps: int | None,
    parent: str,
    also: Path | None,
    seed: int,
    device: str,
) -> None:
    """Teach a detector by example: the empty belt, good ore, then clods.

    \b
    --empty --keep --eject --out    finds the lumps and trains
    --empty --keep --eject --cuts   only finds them: delete the strays' pictures
    --cuts --out                    trains from those that are left
    """
    started_s = time.monotonic()
    passes = [folder for folder in (empty, keep, eject) if folder]
    if len(passes) not in (0, 3) or sum(map(bool, (passes, cuts, out))) < 2:
        raise click.UsageError(
            "Give --empty, --keep and --eject with --out or --cuts, or else --cuts with --out"
        )
    if not out:
        found = _lumps(passes, cuts, seed)
        click.echo(
            f"Wrote {len(found.keep)} lumps to keep and {len(found.eject)} to eject to {cuts}"
        )
        return

    require("train", "Training")
    from oresort_models.bundle import Bundle
    from oresort_training.formats import read_dataset
    from oresort_training.out_folder import REPORT, claim
    from oresort_training.ranks import join_ranks
    from oresort_training.recipe import make_recipe
    from oresort_training.teach.task import RECIPE, Taught, doubts
    from oresort_training.train import Run

    # Whatever can be refused is refused before the lumps are looked for.
    start = Bundle.open(parent)
    if start.manifest.arch != "dsc-ssd":
        raise InputError(f"{parent} is no dsc-ssd: give --from one, or leave it out")
    confirmed = read_dataset(also) if also else None
    with claim(out):
        pass
    found = _lumps(passes, cuts, seed)
    with tempfile.TemporaryDirectory(prefix="oresort-") as scratch, join_ranks(device) as ranks:
        note(
            f"Composing scenes from {len(found.keep)} lumps to keep and {len(found.eject)} to eject"
        )
        options = RECIPE | {"minutes": minutes, "steps": steps}
        bundle = Run(
            task=Taught(found, Path(scratch, "composed-scenes"), label, seed, confirmed),
            recipe=make_recipe(None, options, on_gpu=ranks.device.type == "cuda"),
            out=out,
            ranks=ranks,
            say=note,
            seed=seed,
            parent=start,
            restart=True,
            started_s=started_s,
        ).train()
    if bundle:
        describe_bundle(bundle, out)
        click.echo(f"These scores are on composed scenes. The worst mistakes are in {out / REPORT}")
        for warning in doubts(bundle.manifest):
            note(warning)


def _lumps(passes: list[Path], folder: Path | None, seed: int) -> "Cuts":
    from oresort_training.teach.cuts import Cuts, check_is_free
    from oresort_training.teach.cutting import cut_out

    if not passes:
        assert folder
        return Cuts.read(folder)
    if folder:
        check_is_free(folder)
    empty, keep, eject = passes
    cuts = cut_out(empty, keep, eject, seed, note)
    if folder:
        cuts.write(folder)
    return cuts
