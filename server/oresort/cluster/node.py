"""One machine of the pool. `ray start` cannot be kept from calling out, so this stands in."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ray._private.node import Node
from ray._private.parameter import RayParams
from ray.exceptions import AuthenticationError

from oresort_models.errors import InputError

STORE_BYTES = 512 * 2**20  # for frames on their way; Ray's default is a third of the memory


class QuietNode(Node):  # type: ignore[misc]
    def start_api_server(self, **_: object) -> None:
        """Not started. Even with the dashboard and usage reports off, it asks three clouds'
        metadata addresses where it is, and reports to Ray's makers that reports are off."""

    def run(self, stopping: threading.Event) -> None:
        while not stopping.wait(0.2):
            if dead := self.dead_processes():
                raise InputError(
                    f"Ray's {dead[0][0]} ended, as it does when the head is lost: see "
                    f"{self.get_logs_dir_path()}, and start this again"
                )


@contextmanager
def started(host: str, cpus: int | None, **place: Any) -> Iterator[QuietNode]:
    """`place` is `gcs_server_port` for the head, and the head's `gcs_address` for the others."""
    parameters = RayParams(
        node_ip_address=host,
        num_cpus=cpus,
        object_store_memory=STORE_BYTES,
        dashboard_agent_listen_port=0,
        no_monitor=True,  # it rents cloud machines
        **place,
    )
    try:
        # The reaper ends Ray's processes even if this one is killed.
        node = QuietNode(
            parameters, head="gcs_address" not in place, shutdown_at_exit=False, spawn_reaper=True
        )
    except AuthenticationError:
        raise InputError("the head refuses this token: copy its node.token here") from None
    try:
        yield node
    finally:
        node.kill_all_processes(check_alive=False, allow_graceful=True)
