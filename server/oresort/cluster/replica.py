"""One copy of a model on the pool."""

import asyncio
import hmac
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ray
from ray.serve._private import replica as ray_replica
from starlette.requests import Request
from starlette.responses import Response

from oresort.cluster.folder import Order, write_files
from oresort.cluster.wire import Greeting
from oresort.inspection import INSPECTION, Inspected, Inspection, uninspected
from oresort_models.bundle import Bundle
from oresort_models.errors import PictureError
from oresort_models.results import Grades
from oresort_models.tasks import load_model


class Replica:
    def __init__(self, files: dict[str, bytes], order: Order, site_token: str) -> None:
        _listen_on_own_address()
        self._authorization = f"Bearer {site_token}".encode()
        with tempfile.TemporaryDirectory() as folder:
            write_files(files, Path(folder))
            bundle = Bundle.open(folder)
            device = "cuda" if order.gpus else "cpu"
            self._model = load_model(bundle, device=device, threads=order.cpus)
            self._model.frame_s(most_count=1)  # the first frames are slow
        self._greeting = Greeting(bundle_sha256=bundle.sha256, backend=self._model.backend.name)
        self._workers = ThreadPoolExecutor(self._model.backend.frames_at_once)

    async def __call__(self, request: Request) -> Response:
        # Ray's token guards Ray's own ports, but Serve's HTTP proxy lets anyone through.
        given = request.headers.get("Authorization", "").encode()
        if not hmac.compare_digest(given, self._authorization):
            return Response("This needs the pool's site.token", 401, {"WWW-Authenticate": "Bearer"})
        if request.method == "GET":
            return Response(self._greeting.model_dump_json(), media_type="application/json")
        numbers = {key: float(text) for key, text in request.query_params.items()}
        inspection = await asyncio.get_running_loop().run_in_executor(
            self._workers, self._look, await request.body(), numbers
        )
        return Response(INSPECTION.dump_json(inspection), media_type="application/json")

    def _look(self, picture: bytes, numbers: dict[str, float]) -> Inspection:
        grades = Grades(numbers["feed"], numbers["tailings"]) if "feed" in numbers else None
        try:
            result = self._model.inspect(picture, numbers.get("min_score"), grades)
        except PictureError as error:
            return uninspected(error)
        return Inspected(result=result, bundle_sha256=self._greeting.bundle_sha256)


def _listen_on_own_address() -> None:
    """Serve next opens a gRPC port on every interface, and has no setting for that."""
    add_port, address = ray_replica.add_port_to_grpc_server, ray.util.get_node_ip_address()
    ray_replica.add_port_to_grpc_server = lambda server, _: add_port(server, f"{address}:0")
