"""`oresort cluster`: a pool of machines that runs the models of many sites."""

import ipaddress
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from oresort.cli.shared import FOLDER, PATH, Finite, stop_on_signals

if TYPE_CHECKING:
    from oresort.cluster.deployments import Deployments

_PORT, _COUNT = click.IntRange(1, 65535), click.IntRange(1)


def _own_address(text: str) -> str:
    if ipaddress.IPv4Address(text).is_unspecified:
        raise ValueError("give the one address at which the other machines reach this one")
    return text


_folder = click.argument("path", metavar="DIR", type=FOLDER)
_host = click.option(
    "--host",
    type=_own_address,
    metavar="IP",
    default="127.0.0.1",
    show_default=True,
    help="This machine's IPv4 address on the pool's network.",
)
_cpus = click.option("--cpus", type=click.IntRange(0), help="Cores to offer. By default, all.")


@click.group()
def cluster() -> None:
    """Run models for many sites on a pool of machines."""


@cluster.command()
@_folder
@_host
@click.option("--port", type=_PORT, default=8800, show_default=True, help="For sites.")
@click.option("--ray-port", type=_PORT, default=6379, show_default=True, help="For `join`.")
@_cpus
def head(path: Path, host: str, port: int, ray_port: int, cpus: int | None) -> None:
    """Run the pool's first machine. DIR keeps its tokens and bundles."""
    from oresort.cluster.environment import check_free, prepare_ray
    from oresort.cluster.folder import PoolFolder

    if port == ray_port:
        raise click.UsageError("--port and --ray-port must differ")
    check_free(host, port)
    check_free(host, ray_port)
    folder = PoolFolder(path)
    folder.create()
    prepare_ray(folder.node_token)
    from oresort.cluster import deployments, node

    with node.started(host, cpus, gcs_server_port=ray_port) as machine:
        folder.address = f"{host}:{ray_port}"
        with deployments.connected(folder) as pool:
            pool.open(host, port)
        stopping = stop_on_signals()  # only now, for Ray sets handlers of its own
        click.echo(
            f"Sites use http://{host}:{port} with {folder.site_token}; "
            f"machines join {folder.address} with {folder.node_token}"
        )
        machine.run(stopping)


@cluster.command()
@click.argument("address", metavar="HEAD:PORT")
@click.option("--token-file", type=PATH, required=True, help="A copy of the head's node.token.")
@_host
@_cpus
def join(address: str, token_file: Path, host: str, cpus: int | None) -> None:
    """Run one more machine of the pool."""
    from oresort.cluster.environment import check_free, check_head, prepare_ray

    prepare_ray(token_file)
    check_free(host, 0)
    check_head(address)
    from oresort.cluster import node

    with node.started(host, cpus, gcs_address=address) as machine:
        stopping = stop_on_signals()
        click.echo(f"Joined {address}")
        machine.run(stopping)


@cluster.command()
@_folder
@click.argument("model")
@click.option("--replicas", type=_COUNT, default=2, show_default=True)
@click.option("--max-replicas", type=_COUNT, help="Add replicas under load, up to this many.")
@click.option("--cpus", type=_COUNT, default=1, show_default=True, help="Cores for each replica.")
@click.option(
    "--gpus",
    type=Finite(0, 1),
    default=0.0,
    show_default=True,
    help="Each replica's share of a GPU. With 0 it runs on the CPU.",
)
def deploy(
    path: Path, model: str, replicas: int, max_replicas: int | None, cpus: int, gpus: float
) -> None:
    """Run a bundle on the pool, or change its replicas. Do this on the head."""
    from oresort.cluster.folder import Order
    from oresort_models.bundle import Bundle

    if (most := max_replicas or replicas) < replicas:
        raise click.UsageError("--max-replicas must not be below --replicas")
    bundle = Bundle.open(model)
    order = Order(
        name=bundle.folder.name, replicas=replicas, max_replicas=most, cpus=cpus, gpus=gpus
    )
    with _pool(path) as pool:
        pool.deploy(bundle, order)
        click.echo("\n".join(pool.status()))


@cluster.command()
@_folder
def status(path: Path) -> None:
    """List the pool's bundles and their replicas."""
    with _pool(path) as pool:
        click.echo("\n".join(pool.status()))


@cluster.command()
@_folder
@click.argument("bundle", metavar="NAME_OR_HASH")
def remove(path: Path, bundle: str) -> None:
    """Stop running a bundle. Sites that name it can no longer look."""
    with _pool(path) as pool:
        pool.remove(bundle)
        click.echo("\n".join(pool.status()))


@contextmanager
def _pool(path: Path) -> Iterator["Deployments"]:
    from oresort.cluster.environment import check_head, prepare_ray
    from oresort.cluster.folder import PoolFolder

    folder = PoolFolder(path)
    check_head(folder.address)
    prepare_ray(folder.node_token)
    from oresort.cluster.deployments import connected

    with connected(folder) as pool:
        yield pool
