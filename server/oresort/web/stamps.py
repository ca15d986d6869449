"""A frame's headers: when it was exposed, and how its camera fares.

See docs/camera-protocol.md.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from oresort.line.frames import MAX_AGE_S
from oresort.settings import Camera
from oresort_models.errors import InputError

Headers = Mapping[str, str]  # by names in title case
AHEAD_S = 0.05  # a camera's idea of our clock may be this far off
BACKLOG_S = 1.0
_WORD = (re.compile(r"[A-Za-z0-9_-]{1,64}"), "1 to 64 letters, digits, - or _")
_NUMBER = (re.compile(r"[0-9]{1,18}"), "a whole number")
_STAMP = {"X-Boot-Id": _WORD, "X-Sequence": _NUMBER, "X-Clock-Id": _WORD, "X-Captured-Us": _NUMBER}
_HEADERS = _STAMP | {"X-Readout-Us": (re.compile(r"[0-9]{1,6}"), "a whole number under 1000000")}
_REPORT = {
    "X-Signal-Dbm": (re.compile(r"-?[0-9]{1,3}"), "a whole number of dBm"),
    "X-Dropped-Frames": _NUMBER,
    "X-Reset-Cause": _WORD,
}


@dataclass(frozen=True, kw_only=True)
class Timing:
    timed: bool
    captured_s: float  # if not timed, a guess that serves only to count the belt
    readout_s: float
    boot_id: str | None = None
    sequence: int | None = None


def _checked(headers: Headers, rules: dict[str, tuple[re.Pattern[str], str]]) -> dict[str, str]:
    given = {name: headers[name] for name in rules if name in headers}
    for name, value in given.items():
        pattern, expected = rules[name]
        if not pattern.fullmatch(value):
            raise InputError(f"{name} must be {expected}")
    return given


def report_of(headers: Headers) -> dict[str, int | str]:
    """With `signal_dbm`, `dropped_frames` and `reset_cause`, as far as they are given."""
    return {
        name[2:].lower().replace("-", "_"): value if _REPORT[name] is _WORD else int(value)
        for name, value in _checked(headers, _REPORT).items()
    }


def timing_of(
    headers: Headers, camera: Camera, *, clock_id: str, received_s: float, started_s: float
) -> Timing:
    given = _checked(headers, _HEADERS)
    readout_s = int(given.pop("X-Readout-Us", camera.readout_ms * 1e3)) / 1e6
    guess_s = received_s - readout_s
    if not given:
        # What a new worker gets first may have queued for as long as it took to start.
        if camera.fixed_delay_ms is None or received_s < started_s + BACKLOG_S:
            return Timing(timed=False, captured_s=guess_s, readout_s=readout_s)
        captured_s = received_s - camera.fixed_delay_ms / 1e3
        return Timing(timed=True, captured_s=captured_s, readout_s=readout_s)
    if missing := [name for name in _STAMP if name not in given]:
        raise InputError(f"The stamp lacks {', '.join(missing)}: send all four headers or none")
    captured_s = int(given["X-Captured-Us"]) / 1e6
    timed = given["X-Clock-Id"] == clock_id and -AHEAD_S <= received_s - captured_s <= MAX_AGE_S
    return Timing(
        timed=timed,
        captured_s=captured_s if timed else guess_s,
        readout_s=readout_s,
        boot_id=given["X-Boot-Id"],
        sequence=int(given["X-Sequence"]),
    )
