"""The camera's half of docs/camera-protocol.md: clock readings, stamps and uploads."""

from __future__ import annotations

import http.client
import json
import secrets
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

READINGS = 8
NETWORK_ERRORS = (OSError, http.client.HTTPException)

_FAST_BY = 50e-6
_TIMEOUT_S = 5.0


class CameraClock:
    """A crystal that starts at 0 with the camera and runs 50 ppm fast."""

    def __init__(self) -> None:
        self._boot_s = time.monotonic()

    def at_us(self, monotonic_s: float) -> float:
        return (monotonic_s - self._boot_s) * (1 + _FAST_BY) * 1e6


class ClockSync:
    """What the camera knows of the server's clock."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._clock_id: str | None = None
        self._readings: deque[tuple[float, float]] = deque(maxlen=READINGS)  # round trip, offset

    @property
    def settled(self) -> bool:
        return len(self._readings) == READINGS

    def add(self, clock_id: str, server_us: int, *, asked_us: float, answered_us: float) -> None:
        self.saw(clock_id)
        with self._lock:
            if clock_id == self._clock_id:
                offset_us = server_us - (asked_us + answered_us) / 2
                self._readings.append((answered_us - asked_us, offset_us))

    def saw(self, clock_id: str) -> None:
        with self._lock:
            if clock_id != self._clock_id:
                self._clock_id = clock_id
                self._readings.clear()

    def on_server(self, camera_us: float) -> tuple[str, int] | None:
        """The server's clock id and its time at that moment, if known."""
        with self._lock:
            if self._clock_id is None or not self._readings:
                return None
            return self._clock_id, round(camera_us + min(self._readings)[1])


@dataclass(frozen=True)
class Answer:
    status: int
    fields: dict[str, Any]  # empty unless the body is a JSON object
    asked_s: float  # on the machine's monotonic clock
    answered_s: float


class Uplink:
    """Any number of threads may use this at once: each request has a kept-alive connection."""

    def __init__(self, url: str, token: str, *, round_trip_s: float = 0.0) -> None:
        self._url = urlsplit(url)
        if self._url.scheme not in ("http", "https") or not self._url.hostname:
            raise ValueError(f"The server's address is {url!r}: use http://HOST:PORT.")
        self.reboot()
        self._token = token
        self.round_trip_s = round_trip_s
        self._idle: deque[http.client.HTTPConnection] = deque()

    def reboot(self) -> None:
        """A new boot id, a clock that starts again, and no knowledge of the server's."""
        self.sync = ClockSync()
        self._clock = CameraClock()
        self._boot_id = secrets.token_hex(4)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def read_clock(self) -> bool:
        """Take one reading of the server's clock, and say whether that worked."""
        try:
            answer = self._request("GET", "clock", {}, None)
        except NETWORK_ERRORS:
            return False
        match answer.status, answer.fields:
            case 200, {"clock_id": str(clock_id), "time_us": int(server_us)}:
                self.sync.add(
                    clock_id,
                    server_us,
                    asked_us=self._clock.at_us(answer.asked_s),
                    answered_us=self._clock.at_us(answer.answered_s),
                )
                return True
        return False

    def upload(self, jpeg: bytes, *, sequence: int, captured_s: float, readout_s: float) -> Answer:
        """`captured_s` is on the machine's monotonic clock. Raises one of `NETWORK_ERRORS`."""
        headers = {"Content-Type": "image/jpeg", "X-Readout-Us": str(round(readout_s * 1e6))}
        if known := self.sync.on_server(self._clock.at_us(captured_s)):
            headers |= {
                "X-Boot-Id": self._boot_id,
                "X-Sequence": str(sequence),
                "X-Clock-Id": known[0],
                "X-Captured-Us": str(known[1]),
            }
        answer = self._request("POST", "frames", headers, jpeg)
        if isinstance(clock_id := answer.fields.get("clock_id"), str):
            self.sync.saw(clock_id)
        return answer

    def _request(
        self, method: str, name: str, headers: dict[str, str], body: bytes | None
    ) -> Answer:
        path = f"{self._url.path.rstrip('/')}/api/v1/{name}"
        headers = {**headers, "Authorization": f"Bearer {self._token}"}
        # There may be no idle connection, or the server may have closed it since.
        with suppress(IndexError, ConnectionError):
            return self._exchange(self._idle.pop(), method, path, headers, body)
        secure = self._url.scheme == "https"
        connect = http.client.HTTPSConnection if secure else http.client.HTTPConnection
        connection = connect(self._url.netloc, timeout=_TIMEOUT_S)
        return self._exchange(connection, method, path, headers, body)

    def _exchange(
        self,
        connection: http.client.HTTPConnection,
        method: str,
        path: str,
        headers: dict[str, str],
        body: bytes | None,
    ) -> Answer:
        try:
            if connection.sock is None:
                connection.connect()  # first, or a clock reading would be lopsided
            asked_s = time.monotonic()
            self._travel()
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            text = response.read()
            self._travel()
            answered_s = time.monotonic()
        except NETWORK_ERRORS:
            connection.close()
            raise
        self._idle.append(connection)
        try:
            fields = json.loads(text)
        except ValueError:
            fields = None
        return Answer(
            response.status, fields if isinstance(fields, dict) else {}, asked_s, answered_s
        )

    def _travel(self) -> None:
        if self.round_trip_s:
            time.sleep(self.round_trip_s / 2)
