"""Ray reads its switches as it is imported, and hands them to every process that it starts."""

import os
import socket
from pathlib import Path
from urllib.parse import urlsplit

from oresort.cluster.wire import read_token
from oresort_models.errors import InputError
from oresort_models.extras import require

_SWITCHES = {
    "RAY_AUTH_MODE": "token",
    "RAY_USAGE_STATS_ENABLED": "0",
    # Whatever its name, all that this changes for us is that no process looks for its own
    # address by opening a socket to 8.8.8.8. Each node is told its address.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    # Or frames would queue at the head's own replicas while the others stood idle.
    "RAY_SERVE_PROXY_PREFER_LOCAL_NODE_ROUTING": "0",
    "RAY_SERVE_LOG_TO_STDERR": "0",
}


def prepare_ray(node_token: Path) -> None:
    """Call it before anything imports Ray."""
    require("cluster", "A pool's machine")
    read_token(node_token)
    os.environ.pop("RAY_AUTH_TOKEN", None)  # it would outrank the file
    os.environ.update(_SWITCHES, RAY_AUTH_TOKEN_PATH=str(node_token.absolute()))


def check_head(address: str) -> None:
    """Ray would keep trying for minutes."""
    try:
        url = urlsplit(f"//{address}")
        socket.create_connection((url.hostname, url.port or 0), timeout=5).close()
    except (OSError, ValueError) as error:
        raise InputError(
            f"no pool's head answers at {address} ({error}): start `oresort cluster head`"
        ) from None


def check_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        raise InputError(
            f"cannot listen on {host} port {port} ({os.strerror(error.errno or 0)}): "
            "give this machine's own address, and a free port"
        ) from None
