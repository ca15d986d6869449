"""The service's detectors and lines, as the web workers and the command line reach them."""

import contextlib
import time
from pathlib import Path

from oresort import rpc
from oresort.inspection import DETECT_S, INSPECTION, Inspection, Uninspected
from oresort.line.frames import Frame
from oresort.line.records import LineState
from oresort.settings import PlcSlot
from oresort.store.arming import ArmingFile, armed_lines
from oresort.store.lock import is_served
from oresort.wording import say
from oresort_models.errors import InputError
from oresort_models.results import Grades

ANSWER_S = 3.0
NOTIFY_S = 0.25
RUNNING_S = 1.0  # for so long, a belt that ran is taken to run


class SilentLineError(InputError):
    """The line's process is not there, or did not answer."""


class Peers:
    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        self._clients: dict[tuple[str, str], rpc.Client] = {}
        self._runs_until_s: dict[str, float] = {}  # by line

    def inspect(
        self,
        model: str,
        picture: bytes,
        *,
        camera: str,
        min_score: float | None,
        grades: Grades | None = None,
    ) -> Inspection:
        job: rpc.Message = {
            "op": "inspect",
            "camera": camera,
            "min_score": min_score,
            "grades": grades,
            "deadline_s": time.monotonic() + DETECT_S,
        }
        try:
            answer = self._client("detector", model).call(job, picture, timeout_s=DETECT_S)
        except rpc.UnavailableError:
            text = "The detector is not answering: send the next frame, or see the server's log"
            return Uninspected(cause="busy", text=text)
        return INSPECTION.validate_python(answer)

    def is_detecting(self, model: str) -> bool:
        try:
            return bool(self._client("detector", model).call({"op": "ready"}, timeout_s=ANSWER_S))
        except rpc.UnavailableError:
            return False

    def standing_alarms(self) -> dict[tuple[str, str], str] | None:
        """Their details, by kind and subject. None if nothing is checking for them."""
        try:
            causes = self._client("alarms", "").call({}, timeout_s=ANSWER_S)
        except rpc.UnavailableError:
            return None
        return None if causes is None else {(kind, name): text for (kind, name), text in causes}

    def notify(self, line: str, frame: Frame) -> bool:
        """Whether its belt stands. A line that is down counts this as downtime when it is back."""
        client, message = self._client("line", line), {"op": "frame", "frame": frame}
        with contextlib.suppress(rpc.UnavailableError):
            if self.is_running(line):
                client.tell(message, timeout_s=NOTIFY_S)
            elif client.call(message, timeout_s=NOTIFY_S):
                return True
            else:
                self._runs_until_s[line] = time.monotonic() + RUNNING_S
        return False

    def is_running(self, line: str) -> bool:
        """Whether it said of late that its belt does not stand."""
        return time.monotonic() < self._runs_until_s.get(line, 0)

    def publish(self, slot: PlcSlot, number: int, captured_s: float) -> None:
        """If the line is down, the PLC sees that its value is not fresh."""
        message = {"op": "value", "slot": slot.number, "number": number, "captured_s": captured_s}
        with contextlib.suppress(rpc.UnavailableError):
            self._client("line", slot.line).call(message, timeout_s=NOTIFY_S)

    def grades(self, slot: PlcSlot) -> Grades | None:
        message = {"op": "grades", "slot": slot.number}
        try:
            pair = self._client("line", slot.line).call(message, timeout_s=ANSWER_S)
        except rpc.UnavailableError:
            return None
        return Grades(*pair) if pair else None

    def line_state(self, line: str) -> LineState:
        try:
            return self.command(line, "state")
        except SilentLineError as error:
            return LineState(armed=None, problem=str(error))

    def command(self, line: str, op: str, **arguments: object) -> LineState:
        # What we report as failed must not happen later, when a hung line wakes.
        message = {"op": op, "deadline_s": time.monotonic() + ANSWER_S / 2, **arguments}
        try:
            return LineState(**self._client("line", line).call(message, timeout_s=ANSWER_S))
        except rpc.UnavailableError:
            raise SilentLineError(
                say(
                    "the line {line} does not answer: check that `oresort serve` is running, "
                    "with a PLC set for a line of that name",
                    line=line,
                )
            ) from None

    def disarm(self, line: str) -> None:
        """Needs no disk while the line answers, and no line while the service is stopped."""
        try:
            self.command(line, "disarm")
        except SilentLineError as error:
            was_armed = ArmingFile(self._data_dir, line).remove()
            if is_served(self._data_dir):
                raise InputError(
                    say("{reason}. To be sure of no shot, turn the PLC's key", reason=error)
                ) from None
            # The name may be mistyped, and that must not pass for success.
            if not was_armed and (others := armed_lines(self._data_dir)):
                raise InputError(
                    f"no line {line} was armed, but {', '.join(others)} would start armed"
                ) from None

    def close(self) -> None:
        for client in self._clients.values():
            client.close()

    def _client(self, kind: str, name: str) -> rpc.Client:
        if (kind, name) not in self._clients:
            self._clients[kind, name] = rpc.Client(rpc.socket_path(self._data_dir, kind, name))
        return self._clients[kind, name]
