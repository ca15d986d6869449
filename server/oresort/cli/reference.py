"""A site that fits a simulated plant: what its commissioning engineer would write down."""

import multiprocessing
import signal
import threading
import time
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from oresort.config import Actuators, Belt, Config, Line, Load, Plc, Web
from oresort.peers import Peers
from oresort.processes.supervisor import COMMANDS, Supervisor
from oresort.settings import Calibration, Camera, Point, Settings, Sorting
from oresort.site import Credentials, as_toml, create_data, issue_credentials
from oresort.store.database import FILE, Database
from oresort.store.lock import sole_owner
from oresort.store.snapshots import save_settings
from oresort_models.bundle import Bundle
from oresort_models.errors import InputError
from oresort_sim.optics import Optics
from oresort_sim.plc import Rig

LINE = "main"
CAMERA = "camera1"
CONFIG_FILE = "demo.toml"
READY_S = 60.0
_MOST_BUSY_SHARE = 0.5  # the simulator needs the rest of the machine
_MOST_STEP_MM = 350  # between frames, so that the largest lump is whole in one of them


@dataclass(frozen=True, kw_only=True)
class Pace:
    frames_per_s: float
    speed_mm_s: int


FULL_PACE = Pace(frames_per_s=10, speed_mm_s=1000)


def frame_s(model: str) -> float:
    """Timed in a process of its own, which gives its memory and its GPU back."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        # The child inherits this, so that Ctrl-C is ours alone to answer.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        timing = pool.submit(_frame_s, model)
        signal.signal(signal.SIGINT, handler)
        try:
            return timing.result()
        except BrokenExecutor as error:
            raise InputError(f"Loading {model} was cut short: check the free memory") from error


def _frame_s(model: str) -> float:
    from oresort_models.detect import Detector

    if (bundle := Bundle.open(model)).manifest.task != "detect":
        raise InputError(f"{model} is no detector, so it cannot sort a belt: use `oresort predict`")
    return Detector.load(bundle).frame_s()


def pace_for(detect_s: float) -> Pace:
    """The reference line's pace, or the most that a detector this slow keeps up with."""
    frames_per_s = min(FULL_PACE.frames_per_s, float(f"{_MOST_BUSY_SHARE / detect_s:.2g}"))
    speed_mm_s = min(FULL_PACE.speed_mm_s, max(20, round(frames_per_s * _MOST_STEP_MM)))
    return Pace(frames_per_s=frames_per_s, speed_mm_s=speed_mm_s)


def line_for(
    rig: Rig,
    port: str,
    *,
    speed_mm_s: float = 1000,
    framing: str = "rtu",
    round_trip_s: float = 0.0,
) -> Line:
    # A pseudo-terminal has no parity, and a second stop bit keeps the character at 11 bits.
    plc = {"port": port, "framing": framing, "parity": "none", "stop_bits": 2}
    return Line(
        belt=Belt(
            speed_mm_s=speed_mm_s,
            min_speed_mm_s=min(speed_mm_s, 100),
            max_speed_mm_s=max(speed_mm_s, 1500),
            encoder=rig.has_encoder,
            encoder_counts_per_mm=rig.counts_per_mm if rig.has_encoder else None,
        ),
        actuators=Actuators(
            count=rig.lane_count,
            pitch_mm=rig.lane_pitch_mm,
            open_lag_ms=rig.open_lag_s * 1000,
            close_lag_ms=rig.close_lag_s * 1000,
            min_on_ms=10,
            recovery_ms=rig.recovery_s * 1000,
        ),
        plc=Plc.model_validate(plc | {"round_trip_ms": round_trip_s * 1000}),
        load=Load(upload_ms=50 + round_trip_s * 1000),
        allow_rendered_model=True,
    )


def camera_for(rig: Rig, optics: Optics, *, model: str = "mud", frames_per_s: float = 10) -> Camera:
    points = tuple(
        Point(x_px=x_px, y_px=y_px, across_mm=across_mm, downstream_mm=downstream_mm)
        for x_px, y_px, across_mm, downstream_mm in optics.calibration_points()
    )
    return Camera(
        line=LINE,
        model=model,
        frames_per_s=frames_per_s,
        readout_ms=optics.readout_s * 1000,
        calibration=Calibration(
            picture_px=(optics.width_px, optics.height_px),
            points=points,
            height_mm=optics.height_mm,
            to_valves_mm=rig.camera_to_valves_mm,
        ),
    )


@dataclass(frozen=True, kw_only=True)
class RunningSite:
    url: str
    credentials: Credentials
    peers: Peers
    earlier_totals: Mapping[str, float]

    def total(self, name: str) -> float:
        """One of the line's totals, for this run alone."""
        return self.peers.line_state(LINE).totals.get(name, 0) - self.earlier_totals.get(name, 0)


@contextmanager
def running_site(
    folder: Path,
    line: Line,
    camera: Camera,
    *,
    port: int = 0,
    commands: Mapping[str, Sequence[str]] = COMMANDS,
) -> Iterator[RunningSite]:
    """The real service on loopback, ready and armed."""
    config = Config(data_dir=folder.resolve(), web=Web(port=port), lines={LINE: line})
    classes = Bundle.open(camera.model).manifest.classes
    sorting = Sorting() if "mud" in classes else Sorting(eject=tuple(classes))
    credentials = _prepare(config, Settings(cameras={CAMERA: camera}, lines={LINE: sorting}))
    stopping = threading.Event()
    with Supervisor(config, commands) as supervisor, closing(Peers(config.data_dir)) as peers:
        keeper = threading.Thread(target=supervisor.run, args=(stopping,))
        keeper.start()
        try:
            _await_health(supervisor.url)
            totals = peers.command(LINE, "arm").totals
            yield RunningSite(
                url=supervisor.url, credentials=credentials, peers=peers, earlier_totals=totals
            )
        finally:
            stopping.set()
            keeper.join()


def _prepare(config: Config, settings: Settings) -> Credentials:
    """An earlier demo's folder keeps its pictures. A real site's is never touched."""
    folder = config.data_dir
    is_used = (folder / FILE).exists()
    if is_used and not (folder / CONFIG_FILE).exists():
        raise InputError(f"{folder} is a real site's data folder: give the demo another")
    folder.mkdir(0o700, parents=True, exist_ok=True)
    with sole_owner(folder):
        (folder / CONFIG_FILE).write_text(as_toml(config), "utf-8")
        if not is_used:
            return create_data(config, settings)
        with closing(Database(folder)) as database:
            save_settings(database.upgrade(), settings)
            return issue_credentials(database, settings)


def _await_health(url: str) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline_s = time.monotonic() + READY_S
    while time.monotonic() < deadline_s:
        with suppress(OSError), direct.open(f"{url}/healthz", timeout=READY_S):
            return
        time.sleep(0.05)
    raise InputError(f"the service was not ready in {READY_S:.0f} s: see its log above")
