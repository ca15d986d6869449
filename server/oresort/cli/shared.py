"""What several commands have in common."""

import math
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from oresort_models.devices import checked_device
from oresort_models.results import Grades

if TYPE_CHECKING:
    from oresort.config import Config
    from oresort.store.database import Database

Command = TypeVar("Command", bound=Callable[..., None])

config_option = click.option(
    "-c",
    "--config",
    "config_path",
    type=click.Path(dir_okay=False, path_type=Path),
    default="oresort.toml",
    show_default=True,
    help="The site's config file.",
)


class Finite(click.FloatRange):
    """Click's own range lets `nan` and `inf` through."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not math.isfinite(number := super().convert(value, param, ctx)):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


POSITIVE = Finite(0, min_open=True)
PATH = click.Path(path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


device_option = click.option(
    "--device",
    type=checked_device,
    metavar="DEVICE",
    default="auto",
    show_default=True,
    help="cpu, cuda or cuda:N. With auto, a GPU is used if there is one.",
)


def grade_options(command: Command) -> Command:
    for name in ("tailings", "feed"):
        text = f"The {name} grade that goes with a clip of froth."
        command = click.option(f"--{name}", type=Finite(0, 1e6, min_open=True), help=text)(command)
    return command


def grades_of(feed: float | None, tailings: float | None) -> Grades | None:
    if bool(feed) != bool(tailings):
        raise click.UsageError("--feed and --tailings go together: give both")
    return Grades(feed, tailings) if feed and tailings else None


@contextmanager
def open_site(config_path: Path) -> Iterator[tuple["Config", "Database"]]:
    from oresort import tomlfile
    from oresort.config import Config
    from oresort.store.database import Database

    config = tomlfile.load(config_path, Config)
    with closing(Database(config.data_dir)) as database:
        yield config, database.upgrade()


def shell_user() -> str:
    """As the audit log names whoever runs a command. No account's name has a colon."""
    return f"shell:{os.environ.get('SUDO_USER') or os.environ.get('USER') or os.getuid()}"


def audit(database: "Database", action: str, detail: str = "") -> None:
    from oresort.store.audit import record

    record(database, shell_user(), action, detail)


def stop_on_signals() -> threading.Event:
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stopping.set())
    return stopping
