"""Frames from files, played at their pace, or from a live camera."""

import itertools
import logging
import re
import threading
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from cv2.typing import MatLike

from oresort_models.errors import InputError
from oresort_models.grade.clips import LEAST_FRAMES, MOST_FRAMES, pack
from oresort_models.names import in_order
from oresort_models.pictures import find_pictures

JPEG_QUALITY = 85
FOLDER_FRAMES_PER_S = 10.0
REOPEN_S = 2.0
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Capture:
    name: str
    data: bytes  # a JPEG, or a clip of them
    captured_s: float  # on this machine's monotonic clock


Captures = Generator[Capture, None, None]


def open_source(
    source: str, frames_per_s: float | None, size_px: tuple[int, int] | None
) -> Captures:
    path = Path(source)
    if "://" in source or path.is_char_device() or (source.isdecimal() and not path.exists()):
        return _live(source, frames_per_s, size_px)
    if not path.exists():
        raise InputError(f"{source} is not there: give a folder, a video, a camera or an address")
    if path.is_dir():
        if not (paths := in_order(find_pictures(path))):
            raise InputError(f"{source} holds no pictures")
        frames = ((str(each), _read_jpeg(each)) for each in paths)
        return _paced(frames, frames_per_s or FOLDER_FRAMES_PER_S)
    if cv2.haveImageReader(source):
        return _paced([(source, _read_jpeg(path))], FOLDER_FRAMES_PER_S)
    video = _open_video(source, None)
    own_per_s = video.get(cv2.CAP_PROP_FPS) or FOLDER_FRAMES_PER_S
    stride = max(round(own_per_s / (frames_per_s or own_per_s)), 1)
    kept = itertools.islice(enumerate(_pictures(video)), None, None, stride)
    return _paced(((f"frame {n}", _encode(picture)) for n, picture in kept), own_per_s / stride)


def in_clips(captures: Iterator[Capture]) -> Captures:
    """Frames that follow each other, as many as a model of froth reads."""
    while len(frames := list(itertools.islice(captures, MOST_FRAMES))) >= LEAST_FRAMES:
        clip = pack([frame.data for frame in frames])
        yield Capture(f"clip from {frames[0].name}", clip, frames[-1].captured_s)


def _encode(picture: MatLike) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()


def _read_jpeg(path: Path) -> bytes:
    """What cannot be converted goes as it is, and the server says what is wrong with it."""
    data = path.read_bytes()
    if not data or data.startswith(b"\xff\xd8"):
        return data
    picture = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    return data if picture is None else _encode(picture)


def _paced(frames: Iterable[tuple[str, bytes]], frames_per_s: float) -> Captures:
    due_s = time.monotonic()
    for name, jpeg in frames:
        time.sleep(max(due_s - time.monotonic(), 0))
        due_s = max(due_s, time.monotonic() - 1)  # after a long wait, go on and do not rush
        yield Capture(name, jpeg, due_s)
        due_s += 1 / frames_per_s


def _open_video(source: str, size_px: tuple[int, int] | None) -> cv2.VideoCapture:
    is_index = source.isdecimal() and not Path(source).exists()
    video = cv2.VideoCapture(int(source)) if is_index else cv2.VideoCapture(source)
    if not video.isOpened():
        # An address may hold a password before its host or anywhere after it.
        shown = re.sub(r"://(?:.*@)?([\w.:\[\]-]*).*", r"://\1", source)
        raise InputError(f"{shown} cannot be opened as a video or a camera")
    if size_px:
        video.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))  # raw 1080p chokes USB 2
        video.set(cv2.CAP_PROP_FRAME_WIDTH, size_px[0])
        video.set(cv2.CAP_PROP_FRAME_HEIGHT, size_px[1])
    return video


def _pictures(video: cv2.VideoCapture) -> Iterator[MatLike]:
    while (read := video.read())[0]:
        yield read[1]
    video.release()


def _live(source: str, frames_per_s: float | None, size_px: tuple[int, int] | None) -> Captures:
    """Only ever the newest frame: one that waited in the driver would carry the wrong time."""
    newest: deque[tuple[MatLike, float]] = deque(maxlen=1)
    arrived = threading.Condition()
    stopping = threading.Event()

    def follow(video: cv2.VideoCapture) -> None:
        while True:
            for picture in _pictures(video):
                if stopping.is_set():
                    return
                with arrived:
                    newest.append((picture, time.monotonic()))
                    arrived.notify()
            if stopping.wait(REOPEN_S):
                return
            try:
                video = _open_video(source, size_px)
            except InputError as error:
                log.warning("%s; trying again", error)

    reader = threading.Thread(target=follow, args=(_open_video(source, size_px),), daemon=True)
    reader.start()
    due_s = 0.0
    try:
        for number in itertools.count():
            time.sleep(max(due_s - time.monotonic(), 0))
            with arrived:
                arrived.wait_for(lambda: newest)
                picture, captured_s = newest.pop()
            if frames_per_s:
                due_s = max(due_s + 1 / frames_per_s, time.monotonic())
            yield Capture(f"frame {number}", _encode(picture), captured_s)
    finally:
        stopping.set()
        reader.join()  # Python aborts if it exits while a thread is inside OpenCV
