"""A virtual camera: captures on schedule, and uploads each frame when its readout has ended."""

from __future__ import annotations

import math
import random
import threading
import time
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from itertools import count
from typing import Self

import numpy as np

from oresort_sim.darkroom import Picture
from oresort_sim.optics import Exposure, Optics
from oresort_sim.uplink import NETWORK_ERRORS, READINGS, Answer, Uplink

_AHEAD_S = 1.0  # how far ahead frames are rendered
_PATIENCE_S = 0.25  # how long a frame waits for its picture and a connection
_SLOW_ANSWER_S = 0.5  # there are connections enough for answers as slow as this
_SYNC_EVERY_S = 1.0
_SYNC_CHECK_S = 0.1
_TIMES_KEPT = 100_000


@dataclass(frozen=True)
class CameraReport:
    """Each captured frame ends as one of sent, refused and dropped."""

    sent: int = 0  # answered with 200
    refused: int = 0  # answered with an error
    dropped: int = 0  # could not go in time, or got no answer
    answer_p50_ms: float | None = None  # from upload to answer, of those sent
    answer_p99_ms: float | None = None
    last_error: str | None = None

    def to_json(self) -> dict[str, int | float | str | None]:
        return asdict(self)


class Camera:
    """Runs while it is entered. All its times are on the machine's monotonic clock.

    `travel_mm` gives the belt's travel at a time, also in the future. If that forecast changes,
    the frames that were rendered ahead are rendered again.
    """

    def __init__(
        self,
        uplink: Uplink,
        picture: Picture,
        travel_mm: Callable[[float], float],
        optics: Optics,
        *,
        frames_per_s: float = 10.0,
        jitter_s: float = 0.0,
        seed: int = 0,
    ) -> None:
        if not (frames_per_s > 0 and jitter_s >= 0):
            raise ValueError(
                f"A camera cannot run at {frames_per_s}/s with {jitter_s} s of jitter."
            )
        self.first_capture_s = math.inf
        self.is_cut_off = False  # then it drops its frames
        self.on_answer: Callable[[Exposure, Answer], None] = lambda exposure, answer: None
        self._uplink = uplink
        self._picture = picture
        self._travel_mm = travel_mm
        self._optics = optics
        self._period_s = 1 / frames_per_s
        self._jitter_s = jitter_s
        self._random = random.Random(seed)
        self._most_uploads = 1 + math.ceil(
            (uplink.round_trip_s + jitter_s + _SLOW_ANSWER_S) * frames_per_s
        )
        self._uploaders = ThreadPoolExecutor(self._most_uploads, "camera-upload")
        self._threads = [
            threading.Thread(target=job, name="camera", daemon=True)
            for job in (self._render_ahead, self._capture, self._keep_in_sync)
        ]
        self._stopping = threading.Event()

        self._changed = threading.Condition()  # guards all that follows
        self._next = 0  # the first frame that is neither uploading nor dropped
        self._rendered: dict[int, tuple[Exposure, bytes | None]] = {}
        self._uploads = 0
        self._counts: Counter[str] = Counter()
        self._answers_ms: deque[float] = deque(maxlen=_TIMES_KEPT)
        self._last_error: str | None = None

    def __enter__(self) -> Self:
        # A trial takes the renderer's slow start, or its failure, out of the schedule.
        self._picture(self._exposure_at(time.monotonic()))
        self._synchronise()
        self.first_capture_s = time.monotonic()
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._stopping.set()
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()
        self._uploaders.shutdown()
        self._uplink.close()

    def reboot(self) -> None:
        self._uplink.reboot()

    def report(self) -> CameraReport:
        with self._changed:
            counts, answers_ms = self._counts.copy(), list(self._answers_ms)
        p50_ms, p99_ms = (
            round(float(np.percentile(answers_ms, share)), 1) if answers_ms else None
            for share in (50, 99)
        )
        return CameraReport(
            counts["sent"], counts["refused"], counts["dropped"], p50_ms, p99_ms, self._last_error
        )

    def _captured_s(self, frame: int) -> float:
        return self.first_capture_s + frame * self._period_s

    def _read_out_s(self, frame: int) -> float:
        return self._captured_s(frame) + self._optics.readout_s + self._optics.exposure_s / 2

    def _exposure_at(self, captured_s: float) -> Exposure:
        last_row_s = captured_s + self._optics.readout_s
        return Exposure(self._travel_mm(captured_s), self._travel_mm(last_row_s))

    def _is_rendered(self, frame: int) -> bool:
        exposure = self._exposure_at(self._captured_s(frame))
        return frame in self._rendered and self._rendered[frame][0] == exposure

    def _render_ahead(self) -> None:
        took_s = 0.0
        while not self._stopping.is_set():
            with self._changed:
                frame = self._next_to_render(took_s)
                if frame is None:
                    self._changed.wait(self._period_s)
                    continue
            began_s = time.monotonic()
            exposure = self._exposure_at(self._captured_s(frame))
            try:
                jpeg = self._picture(exposure)
            except Exception as error:
                jpeg, self._last_error = None, f"No picture: {error}"
            took_s = min(time.monotonic() - began_s, _AHEAD_S)
            with self._changed:
                if frame >= self._next:
                    self._rendered[frame] = exposure, jpeg
                    self._changed.notify_all()

    def _next_to_render(self, takes_s: float) -> int | None:
        """Frames that could not be ready in time are passed over, to save the later ones."""
        now_s = time.monotonic()
        frame = self._next
        while self._captured_s(frame) <= now_s + _AHEAD_S:
            in_time = now_s + takes_s < self._read_out_s(frame) + _PATIENCE_S
            if in_time and not self._is_rendered(frame):
                return frame
            frame += 1
        return None

    def _capture(self) -> None:
        for frame in count():
            delay_s = self._random.uniform(0, self._jitter_s)
            if self._stopping.wait(self._read_out_s(frame) - time.monotonic()):
                return
            with self._changed:
                self._send_or_drop(frame, delay_s)
                self._next = frame + 1
                self._rendered.pop(frame, None)
                self._changed.notify_all()

    def _send_or_drop(self, frame: int, delay_s: float) -> None:
        def can_go() -> bool:
            return self._uploads < self._most_uploads and self._is_rendered(frame)

        left_s = self._read_out_s(frame) + _PATIENCE_S - time.monotonic()
        self._changed.wait_for(lambda: self._stopping.is_set() or can_go(), left_s)
        if self._stopping.is_set():
            return
        is_due = left_s > 0 and not self.is_cut_off
        if is_due and can_go() and (jpeg := self._rendered[frame][1]) is not None:
            self._uploads += 1
            self._uploaders.submit(self._upload, frame, jpeg, delay_s)
        else:
            self._counts["dropped"] += 1

    def _upload(self, frame: int, jpeg: bytes, delay_s: float) -> None:
        self._stopping.wait(delay_s)
        try:
            answer = self._uplink.upload(
                jpeg,
                sequence=frame,
                captured_s=self._captured_s(frame),
                readout_s=self._optics.readout_s,
            )
        except NETWORK_ERRORS as error:
            answer, self._last_error = None, f"No answer: {error}"
        if answer:
            self.on_answer(self._exposure_at(self._captured_s(frame)), answer)
        with self._changed:
            if answer is None:
                self._counts["dropped"] += 1
            elif answer.status == 200:
                self._counts["sent"] += 1
                self._answers_ms.append((answer.answered_s - answer.asked_s) * 1000)
            else:
                self._counts["refused"] += 1
                self._last_error = f"{answer.status}: {answer.fields.get('error', 'no reason')}"
            self._uploads -= 1
            self._changed.notify_all()

    def _keep_in_sync(self) -> None:
        read_at_s = time.monotonic()
        while not self._stopping.wait(_SYNC_CHECK_S):
            if not self._uplink.sync.settled or time.monotonic() - read_at_s >= _SYNC_EVERY_S:
                read_at_s = time.monotonic()
                self._synchronise()

    def _synchronise(self) -> None:
        """One reading, or as many as it takes to have eight of the server's present clock."""
        for _ in range(READINGS):
            if not self._uplink.read_clock() or self._uplink.sync.settled:
                return
