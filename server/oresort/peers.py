"""The service's detectors and lines, as the web workers and the command line reach them."""

import contextlib
import hashlib
import time
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from oresort import rpc
from oresort.config import Config
from oresort.inspection import Inspection, Uninspected
from oresort.line.frames import Frame
from oresort.line.records import LineState
from oresort.store.database import Database
from oresort.store.lines import save_arming
from oresort_models.errors import InputError

RUN_LINK = "run"  # in the data folder, to the sockets' folder: their paths must be short
ANSWER_S = 2.0
DETECT_S = 10.0
NOTIFY_S = 0.25
_INSPECTION: TypeAdapter[Inspection] = TypeAdapter(Inspection)


def socket_path(config: Config, kind: Literal["detector", "line"], name: str) -> Path:
    digest = hashlib.sha256(name.encode()).hexdigest()[:12]
    return (config.data_dir / RUN_LINK).resolve() / f"{kind}-{digest}"


class Peers:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._clients: dict[tuple[str, str], rpc.Client] = {}

    def inspect(
        self, model: str, picture: bytes, *, camera: str, min_score: float | None
    ) -> Inspection:
        deadline_s = time.monotonic() + DETECT_S
        job = {"op": "inspect", "camera": camera, "min_score": min_score, "deadline_s": deadline_s}
        try:
            answer = self._client("detector", model).call(job, picture, timeout_s=DETECT_S)
        except rpc.UnavailableError:
            text = "The detector is not answering: send the next frame, or see the server's log"
            return Uninspected(cause="busy", text=text)
        return _INSPECTION.validate_python(answer)

    def is_detecting(self, model: str) -> bool:
        try:
            return bool(self._client("detector", model).call({"op": "alive"}, timeout_s=ANSWER_S))
        except rpc.UnavailableError:
            return False

    def notify(self, line: str, frame: Frame) -> None:
        """A line that is down counts this belt as downtime when it is back."""
        with contextlib.suppress(rpc.UnavailableError):
            self._client("line", line).call({"op": "frame", "frame": frame}, timeout_s=NOTIFY_S)

    def line_state(self, line: str) -> LineState:
        try:
            return self.command(line, "state")
        except InputError as error:
            return LineState(armed=None, problem=str(error))

    def command(self, line: str, op: str, **arguments: object) -> LineState:
        self._check_name(line)
        if not self._config.lines[line].plc:
            raise InputError(f"no PLC is set: add [lines.{line}.plc] to the config")
        try:
            state = self._client("line", line).call({"op": op, **arguments}, timeout_s=ANSWER_S)
        except rpc.UnavailableError:
            raise InputError("the line is not running: start `oresort serve`") from None
        return LineState(**state)

    def disarm(self, line: str) -> None:
        """Needs no disk while the line runs, and no running line while the disk works."""
        self._check_name(line)
        try:
            self.command(line, "disarm")
        except InputError:
            with contextlib.closing(Database(self._config.data_dir)) as database:
                save_arming(database, line, None)
            with contextlib.suppress(InputError):  # it may have started meanwhile, and read that
                self.command(line, "disarm")

    def close(self) -> None:
        for client in self._clients.values():
            client.close()

    def _check_name(self, line: str) -> None:
        if line not in self._config.lines:
            known = ", ".join(self._config.lines) or "none"
            raise InputError(f"there is no line {line}: the config has {known}")

    def _client(self, kind: Literal["detector", "line"], name: str) -> rpc.Client:
        if (kind, name) not in self._clients:
            self._clients[kind, name] = rpc.Client(socket_path(self._config, kind, name))
        return self._clients[kind, name]
