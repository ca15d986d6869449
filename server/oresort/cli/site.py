"""Making a site, running it, and changing its settings."""

import json
import shlex
from pathlib import Path

import click

from oresort.cli.shared import audit, config_option, open_site, shell_user, stop_on_signals
from oresort.wording import say
from oresort_models.errors import InputError


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--plc", metavar="PORT", help="A serial device, tcp://HOST:PORT or socket://HOST:PORT."
)
@click.option("--json", "as_json", is_flag=True, help="Print the credentials as one JSON line.")
def init(folder: Path, plc: str | None, as_json: bool) -> None:
    """Write a new site's config, with its first account and camera."""
    from oresort.site import CONFIG_FILE, SETTINGS_FILE, create_site

    made = create_site(folder, plc)
    ((name, token),) = made.tokens.items()
    if as_json:
        login = {"username": made.username, "password": made.password}
        click.echo(
            json.dumps({"config": str(folder / CONFIG_FILE), **login, "camera_token": token})
        )
        return
    config = shlex.quote(str(folder / CONFIG_FILE))
    click.echo(
        f"Keep these. They are stored only as hashes, and are not shown again.\n"
        f"  username: {made.username}\n"
        f"  password: {made.password}\n"
        f"  token of {name}: {token}\n"
        f"Describe your line in {CONFIG_FILE} and {SETTINGS_FILE}, then run:\n"
        f"  oresort settings import {shlex.quote(str(folder / SETTINGS_FILE))} -c {config}\n"
        f"  oresort check -c {config}\n"
        f"  oresort serve -c {config}"
    )


@click.command()
@config_option
def serve(config_path: Path) -> None:
    """Run the site until it is told to stop."""
    from oresort import tomlfile
    from oresort.config import Config
    from oresort.processes.child import log_as
    from oresort.processes.supervisor import Supervisor

    log_as("supervisor")
    stopping = stop_on_signals()
    with Supervisor(tomlfile.load(config_path, Config)) as supervisor:
        click.echo(f"Serving on {supervisor.url}")
        supervisor.run(stopping)


@click.group()
def settings() -> None:
    """Cameras, calibration, models and thresholds, as a file."""


@settings.command("export")
@config_option
def export_settings(config_path: Path) -> None:
    """Print the settings that are in force."""
    from oresort.site import as_toml
    from oresort.store.snapshots import load_snapshot

    with open_site(config_path) as (_, database):
        click.echo(as_toml(load_snapshot(database).settings), nl=False)


@settings.command("import")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@config_option
def import_settings(file: Path, config_path: Path) -> None:
    """Replace the settings with FILE's. A running site takes them up within a second."""
    from oresort import tomlfile
    from oresort.settings import Settings
    from oresort.site import check_references
    from oresort.store.snapshots import change_settings, issue_token
    from oresort_models.bundle import Bundle

    new = tomlfile.load(file, Settings)
    if not new.cameras:
        raise InputError(f"{file} has no camera: add a [cameras.NAME] table")
    with open_site(config_path) as (config, database):
        check_references(config, new)
        for model in new.models - new.models_in_use:  # those that stand by
            Bundle.open(model)
        # A file without a [site] table leaves the webhook and the shifts as they are.
        given = {"cameras", "lines"} | new.model_fields_set
        changes = {key: getattr(new, key) for key in given}
        old = change_settings(database, shell_user(), lambda old: old.model_copy(update=changes))
        click.echo(f"Imported {file}")
        for name in sorted(old.cameras.keys() - new.cameras.keys()):
            click.echo(f"Removed camera {name}, and ended its token")
        for name in sorted(new.cameras.keys() - old.cameras.keys()):
            click.echo(f"Added camera {name}, with the token {issue_token(database, name)}")


@click.command("metrics-token")
@config_option
def metrics_token(config_path: Path) -> None:
    """Print a new token for Prometheus to read /metrics with. The old one stops working."""
    from oresort.store.accounts import issue_metrics_token

    with open_site(config_path) as (_, database):
        click.echo(issue_metrics_token(database))
        audit(database, say("issued a token for {name}", name="/metrics"))


@click.group()
def camera() -> None:
    """A camera's access."""


@camera.command()
@click.argument("name")
@config_option
def token(name: str, config_path: Path) -> None:
    """Print a new token for the camera. Its old one stops working."""
    from oresort.store.snapshots import issue_token, load_snapshot

    with open_site(config_path) as (_, database):
        if name not in (cameras := load_snapshot(database).settings.cameras):
            raise InputError(f"there is no camera {name}: the settings have {', '.join(cameras)}")
        click.echo(issue_token(database, name))
        audit(database, say("issued a token for {name}", name=name))
