"""Arming, disarming and asking after a running line."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from oresort.cli.shared import audit, config_option
from oresort.wording import say
from oresort_models.errors import InputError

if TYPE_CHECKING:
    from oresort.peers import Peers

name_argument = click.argument("name", default="main")


@contextmanager
def _peers(config_path: Path, action: str = "", tried: str = "") -> Iterator["Peers"]:
    """The action is audited once it is done. If it fails, `tried` is."""
    from oresort import tomlfile
    from oresort.config import Whereabouts
    from oresort.peers import Peers
    from oresort.store.database import Database

    data_dir = tomlfile.load(config_path, Whereabouts).data_dir

    def note(text: str, detail: str = "") -> None:
        if text:
            with closing(Database(data_dir)) as database:
                audit(database, text, detail)

    try:
        with closing(Peers(data_dir)) as peers:
            yield peers
    except InputError as error:
        note(tried, str(error))
        raise
    note(action)


@click.group()
def line() -> None:
    """Work a line of a running site. NAME is `main` unless given."""


@line.command()
@name_argument
@config_option
def arm(name: str, config_path: Path) -> None:
    """Let the line fire."""
    with _peers(config_path, say("armed {line}", line=name)) as peers:
        peers.command(name, "arm")
    click.echo(f"{name} is armed")


@line.command()
@name_argument
@config_option
def disarm(name: str, config_path: Path) -> None:
    """Stop the firing, and empty the PLC's queue. This is not isolation."""
    done, tried = say("disarmed {line}", line=name), say("tried to disarm {line}", line=name)
    with _peers(config_path, done, tried) as peers:
        peers.disarm(name)
    click.echo(f"{name} is disarmed")


@line.command()
@name_argument
@click.option("--lane", type=int, required=True, help="From 1, on the left looking downstream.")
@config_option
def test(name: str, lane: int, config_path: Path) -> None:
    """Pulse one valve. The PLC's key must be at Test."""
    with _peers(config_path, say("tested valve {lane} of {line}", lane=lane, line=name)) as peers:
        peers.command(name, "test", lane=lane)
    click.echo(f"Asked the PLC to pulse lane {lane}")


@line.command()
@name_argument
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line.")
@config_option
def status(name: str, as_json: bool, config_path: Path) -> None:
    """Say whether the line is armed and able, with its totals."""
    with _peers(config_path) as peers:
        state = peers.command(name, "state")
    if as_json:
        click.echo(json.dumps(asdict(state)))
        return
    cause = f", because {state.disarmed_because}" if state.disarmed_because else ""
    click.echo(f"{name} is {'armed' if state.armed else 'disarmed'}{cause}")
    if state.warning:
        click.echo(f"Clods may be passing: {state.warning}")
    if state.problem:
        click.echo(f"It cannot sort: {state.problem}")
    if state.refusal:
        click.echo(f"It cannot be armed, because {state.refusal}")
    if state.speed_mm_s is not None:
        click.echo(f"The belt runs at {state.speed_mm_s:.0f} mm/s")
    for total, amount in sorted(state.totals.items()):
        click.echo(f"  {total}: {amount:.0f}")
