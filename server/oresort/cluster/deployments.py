"""Bundles as Ray Serve applications, each named by its hash."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import ray
from ray import serve

from oresort.cluster.folder import Order, PoolFolder, files_of
from oresort.cluster.replica import Replica
from oresort.cluster.wire import read_token
from oresort_models.bundle import Bundle
from oresort_models.errors import BundleError, InputError

START_S = 600.0  # a replica's first start may fetch a trunk
MAX_WAITING = 256  # frames for one bundle; the next is refused
log = logging.getLogger(__name__)


@contextmanager
def connected(folder: PoolFolder) -> Iterator["Deployments"]:
    logging.getLogger("ray.serve").setLevel(logging.ERROR)
    ray.init(folder.address, namespace="serve", logging_level=logging.ERROR, log_to_driver=False)
    try:
        yield Deployments(folder)
    finally:
        ray.shutdown()


class Deployments:
    def __init__(self, folder: PoolFolder) -> None:
        self._folder = folder

    def open(self, host: str, port: int) -> None:
        """Take frames at this address, and run again what was deployed before."""
        serve.start(proxy_location="HeadOnly", http_options={"host": host, "port": port})
        for path, order in self._folder.orders():
            try:
                self._submit(Bundle.open(path), order)
            except BundleError as error:
                log.error("%s is not run: %s", order.name, error)

    def deploy(self, bundle: Bundle, order: Order) -> None:
        """Returns once it runs."""
        have = ray.cluster_resources()
        for kind, each in (("CPU", order.cpus), ("GPU", order.gpus)):
            if (need := order.replicas * each) > have.get(kind, 0):
                raise InputError(
                    f"that takes {need:g} {kind}s and the pool has {have.get(kind, 0):g}: "
                    "ask for less, or add a machine with `oresort cluster join`"
                )
        self._folder.keep(bundle, order)
        self._submit(bundle, order)
        deadline_s = time.monotonic() + START_S
        while (state := serve.status().applications[bundle.sha256]).status != "RUNNING":
            if state.status == "DEPLOY_FAILED" or time.monotonic() > deadline_s:
                raise InputError(
                    f"{order.name} did not start ({_problem(state)}): put that right and deploy "
                    "again, or run `oresort cluster remove`"
                )
            time.sleep(0.1)

    def remove(self, name_or_hash: str) -> None:
        found = [
            path.name
            for path, order in self._folder.orders()
            if name_or_hash in (order.name, path.name[:12], path.name)
        ]
        if len(found) != 1:
            raise InputError(
                f"{len(found)} bundles are called {name_or_hash}: give a hash from "
                "`oresort cluster status`"
            )
        self._folder.forget(found[0])
        serve.delete(found[0])

    def status(self) -> Iterator[str]:
        have = ray.cluster_resources()
        count = sum(node["Alive"] for node in ray.nodes())
        yield f"Machines: {count}, CPUs: {have.get('CPU', 0):g}, GPUs: {have.get('GPU', 0):g}"
        states = serve.status().applications
        for path, order in self._folder.orders():
            state = states.get(path.name)
            parts = state.deployments.values() if state else ()
            running = sum(part.replica_states.get("RUNNING", 0) for part in parts)
            problem = _problem(state) if state else "deploy it again"
            line = f"{order.name} {path.name[:12]}: {running} running, of {order.replicas} wanted"
            yield f"{line} ({problem})" if problem else line

    def _submit(self, bundle: Bundle, order: Order) -> None:
        frames_at_once = 16 if order.gpus else 4  # a GPU batches them
        scale: dict[str, object] = {"num_replicas": order.replicas}
        if order.max_replicas > order.replicas:
            limits = {"min_replicas": order.replicas, "max_replicas": order.max_replicas}
            scale = {"autoscaling_config": limits | {"target_ongoing_requests": frames_at_once / 4}}
        deployment = serve.deployment(
            Replica,
            ray_actor_options={"num_cpus": order.cpus, "num_gpus": order.gpus},
            max_ongoing_requests=frames_at_once,
            max_queued_requests=MAX_WAITING,
            health_check_period_s=1,
            health_check_timeout_s=3,  # three in a row end a replica that hangs
            graceful_shutdown_timeout_s=3,
            graceful_shutdown_wait_loop_s=0.2,
            logging_config={"enable_access_log": False},
            **scale,
        )
        # As an argument, the bundle reaches every machine with no shared disk.
        application = deployment.bind(files_of(bundle), order, read_token(self._folder.site_token))
        target = serve.RunTarget(application, bundle.sha256, f"/{bundle.sha256}")
        serve.run_many([target], wait_for_applications_running=False)


def _problem(state: Any) -> str:
    """The last line of what Serve says, which is often a traceback."""
    text = "\n".join([state.message, *(part.message for part in state.deployments.values())])
    return text.strip().rpartition("\n")[2]
