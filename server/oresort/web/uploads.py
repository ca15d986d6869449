"""What is in an upload: one JPEG or, for a model of froth, a clip and two grades."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from flask import abort, request
from werkzeug.exceptions import ClientDisconnected

from oresort.settings import Camera
from oresort.web.service import current_service
from oresort_models.results import Grades

MAX_BYTES = 64_000_000
_JPEG_START = b"\xff\xd8"
_MOST_GRADE = 1e6
_MOST_THREAD_SHARE = 0.4
_MOST_DRAINED_BYTES, _DRAIN_S = 4_000_000, 0.5
_places: dict[str, threading.Semaphore] = {}


@contextmanager
def one_of_few(camera: str) -> Iterator[None]:
    """An upload holds a thread and its bytes, and no camera may hold them all."""
    if camera not in _places:
        count = max(round(_MOST_THREAD_SHARE * current_service().config.web.threads), 1)
        _places.setdefault(camera, threading.Semaphore(count))
    if not _places[camera].acquire(blocking=False):
        abort(429, "This camera has too many uploads under way: wait for their answers")
    try:
        yield
    finally:
        _places[camera].release()


def drain() -> None:
    """A connection that is closed on unread bytes is reset, and its refusal may be lost with it."""

    def give_up(connection: socket.socket) -> None:
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RD)

    timer = threading.Timer(_DRAIN_S, give_up, [request.environ["gunicorn.socket"]])
    timer.start()
    with suppress(OSError):
        request.environ["wsgi.input"].read(_MOST_DRAINED_BYTES)
    timer.cancel()


def _parts() -> list[bytes]:
    """The body, or each file of a form."""
    # One over the limit, since Werkzeug cuts a chunked body short there and says nothing.
    request.max_content_length = MAX_BYTES + 1
    too_large = f"The upload is over {MAX_BYTES // 10**6} MB: lower its size or quality"
    if (size := request.content_length or 0) > MAX_BYTES:
        abort(413, too_large)
    is_form = _is_form()
    # Werkzeug would copy a body twice more, in small pieces.
    body = b""
    with suppress(OSError):
        body = request.input_stream.read(size) if size and not is_form else request.get_data()
    if len(body) < size:
        raise ClientDisconnected
    if len(body) > MAX_BYTES:
        abort(413, too_large)
    if is_form and not body.startswith(_JPEG_START):
        return [file.read() for _, file in request.files.items(multi=True)]
    return [body]


def _is_form() -> bool:
    return request.mimetype == "multipart/form-data"


def jpeg() -> bytes:
    if len(parts := _parts()) != 1:
        abort(400, f"The form has {len(parts)} files: send one, in a part with a filename")
    if not parts[0].startswith(_JPEG_START):
        abort(400, "The upload is not a JPEG: send one as the body, or as a multipart file")
    return parts[0]


def clip() -> bytes:
    from oresort_models.grade.clips import pack  # OpenCV is large, and a belt needs none here

    parts = _parts()
    return parts[0] if len(parts) == 1 else pack(parts)


def as_stored(clip: bytes) -> tuple[bytes, dict[str, bytes]]:
    """Its first frame, and itself by its suffix."""
    from oresort_models.grade.clips import poster, suffix_of

    return poster(clip), {suffix_of(clip): clip}


def grades(camera: Camera) -> Grades:
    """Those that came with the clip, or else the PLC's. The body must have been read."""
    given = request.values if _is_form() else request.args
    if texts := [given[name] for name in Grades._fields if given.get(name)]:
        try:
            numbers = [float(text.replace(",", ".").rstrip("% ")) for text in texts]
        except ValueError:
            numbers = []
        if len(numbers) != len(Grades._fields) or not all(0 < n < _MOST_GRADE for n in numbers):
            abort(400, "feed and tailings must be numbers above 0: send both, or neither")
        return Grades(*numbers)
    if not (slot := camera.plc_slot):
        abort(400, "The clip has no grades: send feed and tailings, or give the camera a PLC slot")
    if not (read := current_service().peers.grades(slot)):
        abort(503, f"The PLC gives no grades in slot {slot.number}: check it, or send them here")
    return read
