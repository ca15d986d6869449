"""`oresort backup` and `oresort restore`."""

import shlex
from pathlib import Path

import click

from oresort.cli.shared import FOLDER, config_option, open_site, shell_user
from oresort_models.errors import InputError


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option("--kept-only", is_flag=True, help="Of the pictures, only those kept for good.")
@config_option
def backup(folder: Path, kept_only: bool, config_path: Path) -> None:
    """Copy the site to DIR, also while it runs. Repeated, it copies only the new pictures."""
    from oresort.backup import back_up

    with open_site(config_path) as (config, database):
        copied = back_up(config_path, config, database, folder, kept_only=kept_only)
    click.echo(f"{folder} holds the config, the database, your models and {copied.count} frames")
    _report(copied.lost_ids)


@click.command()
@click.argument("source", metavar="BACKUP", type=FOLDER)
@click.argument("folder", metavar="DIR", type=FOLDER)
def restore(source: Path, folder: Path) -> None:
    """Make a site in DIR from a backup. Its lines start disarmed."""
    from oresort import backup
    from oresort.site import CONFIG_FILE

    copied = backup.restore(source, folder, shell_user())
    config = shlex.quote(str(folder / CONFIG_FILE))
    click.echo(
        f"Restored {copied.count} frames. Stop the old site, then run: oresort serve -c {config}"
    )
    _report(copied.lost_ids)


def _report(lost_ids: list[str]) -> None:
    if lost_ids:
        raise InputError(
            f"{len(lost_ids)} pictures that were kept for good, such as {lost_ids[0]}, are missing "
            "or damaged and were left out: check the disk"
        )
