"""`oresort serve` with its defaults, armed, before virtual PLCs on running belts."""

import multiprocessing
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks.nginx import free_port
from benchmarks.race.frames import CACHE
from benchmarks.race.load import CAMERA_COUNT, Target, await_answer, connect, request
from oresort.cli import reference
from oresort.config import Config, Web
from oresort.peers import Peers
from oresort.settings import Settings
from oresort.site import as_toml, create_data
from oresort_sim.optics import Optics
from oresort_sim.plant import Plant
from oresort_sim.plc import Rig


def _run_plant(pipe: Connection) -> None:
    with Plant(0) as plant:
        plant.start()
        pipe.send(plant.address)
        pipe.recv()


def _start_plant(stack: ExitStack) -> Connection:
    """In a process of its own, so that it shares no lock with the client."""
    pipe, far_end = multiprocessing.Pipe()
    plant = multiprocessing.get_context("spawn").Process(target=_run_plant, args=(far_end,))
    plant.start()
    stack.callback(plant.join)
    stack.callback(pipe.send, None)
    return pipe


@contextmanager
def sorting(
    model: str = "mud",
    camera_count: int = CAMERA_COUNT,
    line_count: int = 1,
    totals: Counter[str] | None = None,
    min_score: float | None = None,
) -> Iterator[Target]:
    """At its end, `totals` is given those of all its lines."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=CACHE)))
        plants = [_start_plant(stack) for _ in range(line_count)]
        lines = {f"line{n}": reference.line_for(Rig(), p.recv()) for n, p in enumerate(plants)}
        config = Config(data_dir=folder / "data", web=Web(port=free_port()), lines=lines)
        camera = reference.camera_for(Rig(), Optics(), model=model)
        cameras = {
            f"camera{n}": camera.model_copy(
                update={"line": f"line{n % line_count}", "min_score": min_score}
            )
            for n in range(camera_count)
        }
        tokens = list(create_data(config, Settings(cameras=cameras)).tokens.values())
        (file := folder / "oresort.toml").write_text(as_toml(config))

        url, started_s = f"http://127.0.0.1:{config.web.port}", time.monotonic()
        command = [sys.executable, "-m", "oresort", "serve", "-c", file]
        log = stack.enter_context((folder / "log").open("w"))
        process = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
        stack.callback(process.terminate)
        await_answer(url, process, "/healthz")
        ready_s = time.monotonic() - started_s
        peers = stack.enter_context(closing(Peers(config.data_dir)))
        for name in lines:
            peers.command(name, "arm")
        with connect(url) as connection:
            headers = {"Authorization": f"Bearer {tokens[0]}"}
            clock_id = request(connection, "/api/v1/clock", None, headers)[1]["clock_id"]
        yield Target(url, process, ready_s, tokens, clock_id)
        for name in lines:
            state = peers.line_state(name)
            assert state.armed
            if totals is not None:
                totals.update(state.totals)
            peers.disarm(name)  # or it would wait for its last clods
