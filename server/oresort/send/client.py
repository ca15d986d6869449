"""Uploading frames with stamps."""

import http.client
import json
import secrets
import time
from collections import deque
from typing import Any
from urllib.parse import urlencode, urlsplit

from oresort_models.errors import InputError
from oresort_models.results import Grades

READINGS = 8
SYNC_S = 1.0
TIMEOUT_S = 15.0


class FrameError(Exception):
    """This frame did not get through. The next one may."""


class CameraClient:
    def __init__(self, url: str, token: str) -> None:
        parts = urlsplit(url)
        kinds = {"http": http.client.HTTPConnection, "https": http.client.HTTPSConnection}
        try:
            self._connection = kinds[parts.scheme](parts.netloc, timeout=TIMEOUT_S)
        except (KeyError, http.client.InvalidURL):
            raise InputError(f"{url} is not a server's address: give http://HOST:PORT") from None
        if not (token.isascii() and token.isalnum()):
            raise InputError("that is not a camera's token: get one from `oresort camera token`")
        self._url, self._token = url, token
        self._boot_id = secrets.token_hex(4)
        self._sequence = 0
        self._clock_id = ""
        self._readings: deque[tuple[float, float]] = deque(maxlen=READINGS)  # round trip, offset
        self._read_s = 0.0

    def synchronise(self) -> None:
        """Read the server's clock, if that is due."""
        if time.monotonic() - self._read_s > READINGS * SYNC_S:
            self._readings.clear()
        while len(self._readings) < READINGS or time.monotonic() - self._read_s > SYNC_S:
            sent_s = time.monotonic()
            answer = self._request("GET", "/api/v1/clock", None, {})
            self._read_s = time.monotonic()
            offset_s = answer["time_us"] / 1e6 - (sent_s + self._read_s) / 2
            self._readings.append((self._read_s - sent_s, offset_s))

    def upload(
        self, data: bytes, captured_s: float, grades: Grades | None = None
    ) -> dict[str, Any]:
        """`captured_s` is on this machine's monotonic clock."""
        if not self._readings:
            self.synchronise()
        self._sequence += 1
        headers = {
            "Content-Type": "application/octet-stream",
            "X-Boot-Id": self._boot_id,
            "X-Sequence": str(self._sequence),
            "X-Clock-Id": self._clock_id,
            "X-Captured-Us": str(round((captured_s + min(self._readings)[1]) * 1e6)),
        }
        query = f"?{urlencode(grades._asdict())}" if grades else ""
        return self._request("POST", f"/api/v1/frames{query}", data, headers)

    def close(self) -> None:
        self._connection.close()

    def _request(
        self, method: str, path: str, body: bytes | None, headers: dict[str, str]
    ) -> dict[str, Any]:
        try:
            headers = headers | {"Authorization": f"Bearer {self._token}"}
            self._connection.request(method, path, body, headers)
            response = self._connection.getresponse()
            answer: dict[str, Any] = json.loads(response.read())
            if not isinstance(answer, dict) or not answer.keys() & {"clock_id", "error"}:
                raise ValueError("the answer is another server's")
        except (OSError, http.client.HTTPException, ValueError) as error:
            self._connection.close()
            raise FrameError(f"no Oresort answers at {self._url} ({error})") from error
        if response.status == 401:
            raise InputError(f"{self._url} refuses the token: see `oresort camera token`")
        if "error" in answer:
            raise FrameError(answer["error"])
        if answer["clock_id"] != self._clock_id:
            self._clock_id = answer["clock_id"]
            self._readings.clear()
        return answer
