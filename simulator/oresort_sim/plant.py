"""The whole plant in real time: belt, camera, PLC and the score."""

from __future__ import annotations

import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Literal, Self

from oresort_sim.belt import Belt, Lump
from oresort_sim.camera import Camera, CameraReport
from oresort_sim.darkroom import Darkroom, Picture
from oresort_sim.live import LivePlc
from oresort_sim.modbus import Faults, SerialSlave, TcpSlave
from oresort_sim.motion import Motion
from oresort_sim.optics import Optics
from oresort_sim.plc import Rig, VirtualPlc
from oresort_sim.render import Renderer
from oresort_sim.score import Score, Scorer
from oresort_sim.sites import WASHERY, Site
from oresort_sim.uplink import Uplink

Link = Literal["rtu", "ascii", "tcp", "rtu-over-tcp"]

_SLAVES: dict[str, Callable[..., SerialSlave | TcpSlave]] = {
    "rtu": partial(SerialSlave, framing="rtu"),
    "ascii": partial(SerialSlave, framing="ascii"),
    "tcp": partial(TcpSlave, framing="tcp"),
    "rtu-over-tcp": partial(TcpSlave, framing="rtu"),
}
_REFERENCE_MOTION = Motion.steady(1000.0)
_REFERENCE_RIG = Rig()
_REFERENCE_OPTICS = Optics()
_RAMP_S = 0.5
_SCORE_EVERY_S = 0.25
_SWITCH_INTERVAL_S = 0.0005  # Python's own 5 ms would hold up the slave for several scans


class Plant:
    """Once entered, the PLC answers at `address`. `start` runs the belt and `feed` the camera."""

    plc: LivePlc
    address: str

    def __init__(
        self,
        seed: int,
        *,
        motion: Motion = _REFERENCE_MOTION,
        rig: Rig = _REFERENCE_RIG,
        optics: Optics = _REFERENCE_OPTICS,
        lumps_per_m: float = 25.0,
        site: Site = WASHERY,
        link: Link = "rtu",
        baud: int = 115200,
        round_trip_s: float = 0.0,
    ) -> None:
        if link not in _SLAVES:
            raise ValueError(f"The link is {link!r}: use one of {', '.join(_SLAVES)}.")
        width_mm = rig.lane_count * rig.lane_pitch_mm
        self._make_belt = partial(Belt, seed, width_mm=width_mm, lumps_per_m=lumps_per_m, site=site)
        self._make_slave = partial(_SLAVES[link], baud=baud, round_trip_s=round_trip_s)
        self.belt = self._make_belt()
        self.rig = rig
        self.optics = optics
        self.motion = Motion.steady(0.0)  # in plant time, as far as it is known
        self._planned_motion = motion
        self._round_trip_s = round_trip_s
        self._started = False
        self.faults = Faults()  # of the PLC's link
        self.camera: Camera | None = None
        self._scorer: Scorer | None = None
        self._closing = threading.Event()
        self._resources = ExitStack()

    def __enter__(self) -> Self:
        self.plc = LivePlc(VirtualPlc(self.rig, self.motion))
        self._port = Path(self._resources.enter_context(tempfile.TemporaryDirectory()), "plc")
        self.plug_in()
        self._resources.callback(self.unplug)
        self._resources.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(_SWITCH_INTERVAL_S)
        keeper = threading.Thread(target=self._keep_scoring, name="scorer", daemon=True)
        keeper.start()
        self._resources.callback(keeper.join)
        self._resources.callback(self._closing.set)
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()
        self._update_score()

    def plug_in(self) -> None:
        """A serial adapter comes back as another device, under the same stable name."""
        self._slave = self._make_slave(self.plc)
        self._slave.faults, self.address = self.faults, self._slave.address
        if isinstance(self._slave, SerialSlave):
            self._port.symlink_to(self._slave.address)
            self.address = str(self._port)

    def unplug(self) -> None:
        self._port.unlink(missing_ok=True)
        self._slave.close()

    def change_speed(self, speed_mm_s: float) -> None:
        """From now on, in place of the rest of the motion. Below 0 the belt runs backwards."""
        with self.plc.present() as plc:
            self.motion = plc.motion = self.motion.changed(self.now_s(), speed_mm_s, _RAMP_S)

    def now_s(self) -> float:
        """Plant time: seconds since entering."""
        return self.plc.now_s()

    def start(self) -> None:
        """Begin the motion. If it begins at speed, half a second's ramp comes first."""
        if self._started:
            raise RuntimeError("The belt is already started: give its stops in the motion.")
        self._started = True
        with self.plc.present() as plc:
            self.motion = plc.motion = self._planned_motion.from_rest(self.now_s(), _RAMP_S)
            # Someone else's camera may feed the server, and its shots are judged too.
            self._scorer = self._scorer or Scorer(self.belt, plc, self.optics.view_length_mm / 2)

    def feed(
        self,
        url: str,
        token: str,
        *,
        frames_per_s: float = 10.0,
        jitter_s: float = 0.0,
        picture: Picture | None = None,
    ) -> None:
        """Start the camera, and return at its first capture.

        `picture` replaces the renderer. It runs in a thread; wrap a slow one in a `Darkroom`.
        """
        if self.camera is not None:
            raise RuntimeError("The camera is already feeding: a plant has only one.")
        uplink = Uplink(url, token, round_trip_s=self._round_trip_s)
        if picture is None:
            darkroom = Darkroom(partial(_renderer, self._make_belt, self.optics))
            picture = self._resources.enter_context(darkroom)
        camera = Camera(
            uplink,
            picture,
            self._travel_mm,
            self.optics,
            frames_per_s=frames_per_s,
            jitter_s=jitter_s,
            seed=self.belt.seed,
        )
        self.camera = self._resources.enter_context(camera)
        # Before the start the travel is 0, so this is right whichever of the two came first.
        from_mm = self._travel_mm(camera.first_capture_s) + self.optics.view_length_mm / 2
        with self.plc.present() as plc:
            self._scorer = Scorer(self.belt, plc, from_mm)

    def score(self) -> Score:
        """Of the lumps that came into view after the start and any feed, and passed the valves."""
        if not self._closing.is_set():
            self._update_score()
        with self.plc.present() as plc:
            return self._scorer.score() if self._scorer else Score(late=plc.late_count)

    def passed_clods(self) -> list[Lump]:
        """Those of the score that were not ejected."""
        with self.plc.present():
            return list(self._scorer.passed_clods) if self._scorer else []

    def camera_report(self) -> CameraReport:
        return self.camera.report() if self.camera else CameraReport()

    def _travel_mm(self, monotonic_s: float) -> float:
        return self.motion.travel_mm(monotonic_s - self.plc.zero_s)

    def _keep_scoring(self) -> None:
        while not self._closing.wait(_SCORE_EVERY_S):
            self._update_score()

    def _update_score(self) -> None:
        if self._scorer:
            # Laying out new belt takes milliseconds, so do it while the PLC is free to answer.
            at_valves_mm = self.motion.travel_mm(self.now_s()) - self.rig.camera_to_valves_mm
            self.belt.lumps(at_valves_mm, at_valves_mm + self.optics.view_length_mm)
        with self.plc.present() as plc:
            if self._scorer:
                self._scorer.update()
            else:  # nobody else would empty the records
                plc.take_shots()
                plc.take_blasts()


def _renderer(make_belt: Callable[[], Belt], optics: Optics) -> Picture:
    return Renderer(make_belt(), optics).jpeg
