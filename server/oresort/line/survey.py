"""What the cameras have shown of the belt that is on its way to the valves."""

from collections import Counter, deque
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from oresort.config import Line
from oresort.line.camera_watch import CameraWatch
from oresort.line.coverage import Coverage, Look, spans_lanes
from oresort.line.encoder import MAX_GAP_S, Encoder, Reading
from oresort.line.frames import Blind, Frame
from oresort.line.geometry import CameraGeometry, Patch
from oresort.line.homography import Floats
from oresort.line.sightings import Clod, Sighting, Tracker
from oresort.settings import Camera, Sorting
from oresort_models.results import Detection

MIN_MOVE_MM = 5.0  # a frame of belt that has moved less shows nothing new
REVERSING_MM_S = 20.0
MAX_REVERSE_MM = 5000.0  # by then all that was seen is back upstream of the cameras
MAX_GAP_SHARE = 0.25
MAX_WAITING_FRAMES = 256


class Survey:
    """It lasts while counts and pixels mean the same: until a PLC restart or new geometry."""

    def __init__(
        self, line: Line, cameras: Mapping[str, Camera], sorting: Sorting, first: Reading
    ) -> None:
        self._lanes_mm = line.actuators.lane_centres_mm
        self._waiting: deque[Frame] = deque(maxlen=MAX_WAITING_FRAMES)
        self._cameras = {
            name: CameraWatch(
                CameraGeometry(camera.calibration, camera.readout_from), camera.frames_per_s
            )
            for name, camera in cameras.items()
            if camera.calibration
        }
        self._leads_mm: deque[float] = deque(maxlen=32)
        self.sorting = sorting
        self.encoder = Encoder(line.belt.counts_per_mm, first)
        self._begin()

    def add_frame(self, frame: Frame) -> None:
        self._waiting.append(frame)

    def add_reading(self, reading: Reading) -> list[tuple[Blind | None, float]]:
        """Place the frames that it makes placeable, and count the belt that has passed."""
        encoder = self.encoder
        last_mm, last_s = encoder.position_mm, encoder.time_s
        encoder.add(reading)
        if encoder.position_mm < self._coverage.counted_mm - MAX_REVERSE_MM:
            self._begin()
        elif encoder.time_s - last_s > MAX_GAP_S:
            self._excuse_downtime(last_mm)
        if self.is_reversing:  # that belt will be seen when it comes forward again
            self._waiting.clear()
        for _ in range(len(self._waiting)):
            frame = self._waiting.popleft()
            last_row_s = frame.captured_s + frame.readout_s
            if last_row_s >= encoder.time_s:  # never guess where the belt will be
                self._waiting.append(frame)
            elif (belt_mm := encoder.positions_mm(frame.captured_s, last_row_s)) is not None:
                self._place(frame, belt_mm)
            else:
                since_mm = encoder.speed_mm_s * (encoder.time_s - frame.captured_s)
                roughly_mm = np.full(3, encoder.position_mm - since_mm)
                self._place(replace(frame, blind=Blind.UNTIMED), roughly_mm)
        self.tracker.forget_before(encoder.oldest_mm)
        otherwise = Blind.NO_FRAME if self._cameras else Blind.UNCALIBRATED
        return self._coverage.advance(encoder.position_mm, otherwise)

    def is_out_of_sight(self, clod: Clod) -> bool:
        """Whether every camera has looked past it, so that no better sighting can come."""
        return all(
            each.view and each.view.lead_mm > clod.patch.lead_mm for each in self._cameras.values()
        )

    def is_confirmed(self, clod: Clod) -> bool:
        """Whether some camera found it in enough of the frames that showed its place whole."""
        looks = [look for look in self._coverage.looks if look.view.spans(clod.patch)]
        chances = Counter(look.camera for look in looks)
        found = Counter(look.camera for look in looks if look.frame_id in clod.sightings)
        share = self.sorting.min_seen_share
        if not looks or not share:
            return True
        return any(count >= share * chances[camera] for camera, count in found.items())

    @property
    def is_watching(self) -> bool:
        """Whether sound frames of every lane keep coming, with few gaps between them."""
        time_s = self.encoder.time_s
        views = (each.view for each in self._cameras.values() if each.view and each.is_live(time_s))
        return (
            spans_lanes(views, self._lanes_mm) and self._coverage.recent_gap_share < MAX_GAP_SHARE
        )

    @property
    def camera_faults(self) -> dict[str, str]:
        faults = ((name, each.fault(self.encoder.time_s)) for name, each in self._cameras.items())
        return {name: fault for name, fault in faults if fault}

    @property
    def least_lead_mm(self) -> float | None:
        """How near the valves the belt of the last frames was when they had been placed."""
        return min(self._leads_mm, default=None) if self.is_watching else None

    @property
    def is_reversing(self) -> bool:
        return self.encoder.speed_mm_s < -REVERSING_MM_S

    @property
    def moves_uncounted(self) -> bool:
        return any(each.sees_movement(self.encoder.time_s) for each in self._cameras.values())

    def _begin(self) -> None:
        self.tracker = Tracker()
        self._coverage = Coverage(self._lanes_mm, self.encoder.position_mm)
        self._excuse_downtime(self.encoder.position_mm)

    def _excuse_downtime(self, from_mm: float) -> None:
        here_mm = [self.encoder.position_mm] * 3
        unseen_mm = [each.geometry.view(here_mm).tail_mm for each in self._cameras.values()]
        self._coverage.excuse(from_mm, max(unseen_mm, default=here_mm[0]), Blind.DOWNTIME)

    def _place(self, frame: Frame, belt_mm: Floats) -> None:
        if not (camera := self._cameras.get(frame.camera)):
            return
        view = camera.geometry.view(belt_mm)
        # A frame that is sent twice ends here too, and its belt is covered already.
        if blind := frame.blind or (Blind.FROZEN if camera.is_frozen(frame) else None):
            self._coverage.excuse(view.lead_mm, view.tail_mm, blind)
            camera.add_blind(frame, blind)
            return
        standing = self._coverage.has_look(frame.camera, view.lead_mm, MIN_MOVE_MM)
        camera.add(frame, view, standing=standing)
        self._leads_mm.append(view.lead_mm - self.encoder.position_mm)
        if not standing:
            self._coverage.add(Look(frame_id=frame.id, camera=frame.camera, view=view))
            self.tracker.add(self._sightings(frame, camera.geometry, belt_mm))

    def _sightings(self, frame: Frame, geometry: CameraGeometry, belt_mm: Floats) -> list[Sighting]:
        # A lump that is listed under two classes has one box, and counts as the likelier.
        by_box: dict[tuple[float, ...], tuple[int, Detection]] = {}
        for number, each in enumerate(frame.detections):
            if each.label in self.sorting.eject:
                by_box.setdefault(each.box, (number, each))
        if not (wanted := list(by_box.values())):
            return []
        boxes_px = np.array(list(by_box))
        patches_mm = geometry.patches(boxes_px, belt_mm, self.sorting.lump_height_ratio).tolist()
        cuts = geometry.cut_edges(boxes_px).tolist()
        return [
            Sighting(
                frame_id=frame.id,
                label=each.label,
                score=each.score,
                patch=Patch(*patch_mm),
                cut=tuple(cut),
                detection=number,
            )
            for (number, each), patch_mm, cut in zip(wanted, patches_mm, cuts, strict=True)
        ]
