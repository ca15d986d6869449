"""Keeps up the web server, a detector for each model, a line for each PLC, and the next job."""

import contextlib
import logging
import os
import secrets
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from oresort.alarms.watchman import Watchman
from oresort.config import Config
from oresort.processes.child import Launch
from oresort.processes.coach import Coach
from oresort.processes.housekeeper import Housekeeper
from oresort.processes.pulse import Pulse
from oresort.processes.scratch import scratch_folders
from oresort.rpc import socket_path
from oresort.site import check_references
from oresort.store.database import Database
from oresort.store.lock import sole_owner
from oresort.store.snapshots import Snapshot, Watcher
from oresort_models.errors import InputError

# Python's arguments for each kind of child. -P keeps the working folder off its import path.
COMMANDS: dict[str, Sequence[str]] = {
    kind: ("-P", "-m", f"oresort.processes.{kind}")
    for kind in ("web", "detector", "pool", "line", "job")
}
# Threads that take turns share one warm heap, and no matrix here is worth NumPy's threads.
_LEAN = {"MALLOC_ARENA_MAX": "1", "OPENBLAS_NUM_THREADS": "1"}
RESTART_GAP_S = 1.5  # between two starts of a child that keeps failing
SPARE_GAP_S = 10.0  # likewise for one that no frame needs, and whose start costs the line time
STOP_S = 5.0
TEND_S = 0.1
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Child:
    process: subprocess.Popen[bytes]
    started_s: float
    pulse: Pulse | None  # Gunicorn feels its own workers', and a job can be cancelled


class Supervisor:
    """A context in which the service runs. `run` keeps it up."""

    def __init__(self, config: Config, commands: Mapping[str, Sequence[str]] = COMMANDS) -> None:
        self._config, self._commands = config, commands
        self._clock_id = secrets.token_hex(4)
        self._children: dict[tuple[str, str], _Child] = {}

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as stack:
            self._database = stack.enter_context(
                contextlib.closing(Database(self._config.data_dir))
            )
            stack.enter_context(sole_owner(self._config.data_dir))
            self._watcher = Watcher(self._database.upgrade())
            check_references(self._config, self._watcher.snapshot.settings)
            self._listener = stack.enter_context(
                _listen(self._config.web.host, self._config.web.port)
            )
            self._memory_dir = stack.enter_context(scratch_folders(self._config.data_dir))
            stack.callback(lambda: self._stop(list(self._children)))
            self._tend()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def url(self) -> str:
        host, port = self._listener.getsockname()[:2]
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    def run(self, stopping: threading.Event) -> None:
        keeper = Housekeeper(self._database, self._config.storage)
        watchman = Watchman(
            self._config, self._database, lambda: self._watcher.snapshot.settings, keeper
        )
        coach = Coach(self._config, self._database, lambda: self._watcher.snapshot)
        threads = [
            threading.Thread(target=work, args=(stopping,), daemon=True)
            for work in (watchman.run, keeper.run, coach.run, self._watcher.follow)
        ]
        for thread in threads:
            thread.start()
        while not stopping.wait(TEND_S):
            self._tend()
        for thread in threads:
            thread.join(STOP_S)

    def _tend(self) -> None:
        wanted = self._wanted(self._watcher.snapshot)
        for key, gap_s in wanted.items():
            if child := self._children.get(key):
                if child.pulse and child.pulse.is_hung and child.process.poll() is None:
                    log.warning("Killing %s %s, which has stopped answering", *key)
                    child.process.kill()
                    child.pulse.is_hung = False
                if child.process.poll() is None or time.monotonic() < child.started_s + gap_s:
                    continue
                log.warning("Restarting %s %s, which ended with %s", *key, child.process.returncode)
                self._stop([key])
            self._children[key] = self._start(*key)
        self._stop([key for key in self._children if key not in wanted])

    def _wanted(self, snapshot: Snapshot) -> dict[tuple[str, str], float]:
        """Each child, with the least time between two of its starts."""
        in_use = snapshot.settings.models_in_use
        needed = [
            ("web", ""),
            *(("detector", model) for model in sorted(in_use)),
            *(("line", name) for name, line in self._config.lines.items() if line.plc),
        ]
        spare = [("detector", model) for model in sorted(snapshot.settings.models - in_use)]
        if snapshot.job_number:
            spare.append(("job", str(snapshot.job_number)))
        return dict.fromkeys(needed, RESTART_GAP_S) | dict.fromkeys(spare, SPARE_GAP_S)

    def _start(self, kind: str, name: str) -> _Child:
        listener_fd = self._listener.fileno()
        program = "pool" if kind == "detector" and self._config.detector.pool else kind
        process = subprocess.Popen(
            [sys.executable, *self._commands[program], name],
            stdin=subprocess.PIPE,
            stdout=2,
            pass_fds=[listener_fd] if kind == "web" else [],
            env=_LEAN | os.environ | {"PROMETHEUS_MULTIPROC_DIR": str(self._memory_dir)},
            # Not a session of its own: Linux may share the cores by session, whatever the priority.
            process_group=0,  # Ctrl-C reaches us alone, and we stop them in order
        )
        launch = Launch(
            config=self._config,
            name=name,
            clock_id=self._clock_id,
            listener_fd=listener_fd,
            memory_dir=self._memory_dir,
        )
        assert process.stdin
        with contextlib.suppress(BrokenPipeError):
            process.stdin.write(launch.model_dump_json().encode() + b"\n")
            process.stdin.flush()
        path = socket_path(self._config.data_dir, kind, name)
        pulse = None if kind in ("web", "job") else Pulse(path, kind)
        return _Child(process, time.monotonic(), pulse)

    def _stop(self, keys: list[tuple[str, str]]) -> None:
        # The web goes first, and finishes its uploads while the others still answer.
        for key in sorted(keys, key=lambda key: key[0] != "web"):
            child = self._children.pop(key)
            process = child.process
            if child.pulse:
                child.pulse.stop()
            process.terminate()
            try:
                process.communicate(timeout=STOP_S)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
            # The workers of a Gunicorn that was killed would go on taking uploads.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def _listen(host: str, port: int) -> socket.socket:
    """Bound here, so that uploads queue up and are not refused while the web restarts."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(
            f"cannot listen on {host} port {port} ({error.strerror}): "
            "stop what uses it, or choose another"
        ) from error
    # A camera that loses its Wi-Fi in mid-frame would hold a web thread for good. Connections
    # inherit these, which end one 10 s after its peer is gone.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for option, value in (
        (socket.TCP_KEEPIDLE, 4),
        (socket.TCP_KEEPINTVL, 2),
        (socket.TCP_KEEPCNT, 3),
    ):
        listener.setsockopt(socket.IPPROTO_TCP, option, value)
    return listener
