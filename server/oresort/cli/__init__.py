"""The command line. Each command imports what it needs when it runs, so `--help` is instant."""

import sys

import click

from oresort.cli import (
    backup,
    check,
    cluster,
    demo,
    improving,
    line,
    node,
    predict,
    render,
    send,
    site,
    teach,
    training,
    user,
)
from oresort_models.errors import InputError


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="oresort")
def oresort() -> None:
    """Find mud clods on an ore belt, and tell the sorter's PLC where to fire."""


for _command in (
    *(demo.demo, site.init, site.serve, site.settings, site.camera, check.check, line.line),
    *(user.user, site.metrics_token, backup.backup, backup.restore),
    *(node.node, cluster.cluster, send.send, predict.predict, render.render),
    *(teach.teach, training.train, training.evaluate, training.export),
    *(improving.labels, improving.unpack),
):
    oresort.add_command(_command)


def main() -> None:
    """A command that fails says why in one line, or in a line for each faulty label."""
    try:
        sys.exit(oresort.main(standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.ClickException as error:
        text, status = " ".join(error.format_message().splitlines()), error.exit_code
    except click.Abort:
        text, status = "interrupted", 130
    except InputError as error:
        text, status = str(error), 1
    except OSError as error:
        text, status = f"{error.filename}: {error.strerror}" if error.filename else str(error), 1
    click.echo(f"Error: {text}", err=True)
    sys.exit(status)
