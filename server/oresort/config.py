"""The config file: what the machine needs. What people change while it runs is in `settings`."""

import math
import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    IPvAnyNetwork,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)

from oresort.tomlfile import Name, Table
from oresort_models.devices import checked_device

SPEED_TOLERANCE = 0.05  # a belt that runs right at a limit must not flicker across it


_Moment = Annotated[float, Field(ge=0, le=2000)]  # of a valve or a paddle, in milliseconds


def _beside_the_file(path: Path, info: ValidationInfo) -> Path:
    return Path(info.context or "") / path.expanduser()


_Place = Annotated[Path, AfterValidator(_beside_the_file)]


class Web(Table):
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    workers: PositiveInt = 1
    threads: PositiveInt = 64
    proxies: tuple[IPvAnyNetwork, ...] = Field(default=("127.0.0.1", "::1"), validate_default=True)


class Pool(Table):
    """Other machines, which run the site's models."""

    url: str
    token_file: _Place
    timeout_ms: Annotated[float, Field(ge=20, le=5000)] = 1000.0  # for a belt's frame

    @field_validator("url")
    @classmethod
    def _is_a_server(cls, text: str) -> str:
        if not re.fullmatch(r"https?://[\w.-]+(:\d+)?/?", text) or urlsplit(text).port == 0:
            raise ValueError("give http://HOST:PORT, as `oresort cluster head` prints it")
        return text


class Detector(Table):
    pool: Pool | None = None
    device: str = "auto"
    frames_at_once: PositiveInt | None = None  # by default, what keeps the device busy
    threads: Annotated[int, Field(ge=0)] = 0  # 0 means all cores

    @field_validator("device")
    @classmethod
    def _known(cls, name: str) -> str:
        return checked_device(name)


class Storage(Table):
    min_free_gb: NonNegativeFloat = 1.0
    max_gb: Annotated[float, Field(gt=0, le=1e7)] | None = None
    max_days: Annotated[float, Field(gt=0, le=36_500)] | None = None
    keep: Literal["all", "found", "none"] = "all"
    keep_while_standing: bool = False


class Belt(Table):
    # The lower bounds catch metres typed for millimetres.
    speed_mm_s: Annotated[float, Field(ge=20)]
    min_speed_mm_s: Annotated[float, Field(ge=20)]
    max_speed_mm_s: Annotated[float, Field(le=10_000)]
    encoder: bool = True
    encoder_counts_per_mm: Annotated[float, Field(ge=0.1, le=100)] | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not self.min_speed_mm_s <= self.speed_mm_s <= self.max_speed_mm_s:
            raise ValueError("speed_mm_s must lie between min_speed_mm_s and max_speed_mm_s")
        if self.encoder == (self.encoder_counts_per_mm is None):
            raise ValueError("give either encoder_counts_per_mm or encoder = false")
        return self

    @property
    def counts_per_mm(self) -> float:
        # Without an encoder the PLC counts milliseconds of running.
        return self.encoder_counts_per_mm or 1000 / self.speed_mm_s

    def is_too_fast(self, speed_mm_s: float) -> bool:
        return speed_mm_s > self.max_speed_mm_s * (1 + SPEED_TOLERANCE)

    def is_in_range(self, speed_mm_s: float) -> bool:
        fast_enough = speed_mm_s >= self.min_speed_mm_s * (1 - SPEED_TOLERANCE)
        return fast_enough and not self.is_too_fast(speed_mm_s)


class Actuators(Table):
    """A row of air valves or paddles, one a lane."""

    count: Annotated[int, Field(ge=1, le=255)]
    pitch_mm: Annotated[float, Field(ge=2)]
    left_mm: float = 0.0
    open_lag_ms: _Moment
    close_lag_ms: _Moment
    min_on_ms: Annotated[_Moment, Field(ge=1)]
    recovery_ms: _Moment

    @field_validator("open_lag_ms", "close_lag_ms", "recovery_ms")
    @classmethod
    def _not_seconds(cls, time_ms: float) -> float:
        if 0 < time_ms < 0.5:
            raise ValueError(
                f"no valve is as quick as {time_ms} ms: give milliseconds, not seconds"
            )
        return time_ms

    @property
    def lane_centres_mm(self) -> list[float]:
        return [self.left_mm + (index + 0.5) * self.pitch_mm for index in range(self.count)]

    def lane_at(self, across_mm: float) -> int:
        """From 1, and outside 1 to `count` beside the lanes."""
        return math.floor((across_mm - self.left_mm) / self.pitch_mm) + 1


class Plc(Table):
    port: Annotated[str, Field(min_length=1)]
    framing: Literal["rtu", "ascii"] = "rtu"
    baud: Annotated[int, Field(ge=1200)] = 115_200
    data_bits: Literal[7, 8] = 8
    parity: Literal["even", "odd", "none"] = "even"
    stop_bits: Literal[1, 2] = 1
    echo: bool = False
    unit: Annotated[int, Field(ge=1, le=255)] = 1
    base_address: Annotated[int, Field(ge=0, le=65_376)] = 0
    shots_per_write: Annotated[int, Field(ge=1, le=16)] = 16
    turnaround_ms: NonNegativeFloat = 10.0
    round_trip_ms: Annotated[float, Field(ge=0, le=500)] = 0.0

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if "://" in self.port:
            url = urlsplit(self.port)
            if url.scheme not in ("tcp", "socket", "rfc2217") or not (url.hostname and url.port):
                raise ValueError(
                    "a network port is tcp://HOST:502, socket://HOST:PORT or rfc2217://HOST:PORT"
                )
        if self.framing == "rtu" and self.data_bits != 8:
            raise ValueError('RTU needs data_bits = 8; for 7, set framing = "ascii"')
        return self

    @property
    def is_modbus_tcp(self) -> bool:
        return self.port.startswith("tcp://")


class Load(Table):
    """What the site expects. Only `oresort check` reads it."""

    clods_per_s: PositiveFloat = 3.2
    largest_mm: PositiveFloat = 150.0
    upload_ms: NonNegativeFloat = 50.0
    frame_kb: PositiveFloat = 250.0


class Line(Table):
    belt: Belt
    actuators: Actuators
    plc: Plc | None = None
    load: Load = Load()
    allow_rendered_model: bool = False


class Whereabouts(Table):
    """Enough to reach a running site, so that no other mistake in the file stops a disarming."""

    model_config = ConfigDict(extra="ignore")
    data_dir: _Place = Field(default=Path("data"), validate_default=True)


class Config(Whereabouts):
    model_config = ConfigDict(extra="forbid")
    web: Web = Web()
    detector: Detector = Detector()
    storage: Storage = Storage()
    lines: dict[Name, Line] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _one_owner_a_port(self) -> Self:
        owners: dict[object, str] = {}
        for name, line in self.lines.items():
            if plc := line.plc:
                key = (plc.port, plc.unit, plc.base_address) if plc.is_modbus_tcp else plc.port
                if owners.setdefault(key, name) != name:
                    raise ValueError(
                        f"lines {owners[key]} and {name} share {plc.port}: give each its own port"
                    )
        return self
