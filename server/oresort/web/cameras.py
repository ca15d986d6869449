"""What a camera's token allows: reading the clock and uploading frames."""

import time
import zlib
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any

from flask import Blueprint, Response, abort, after_this_request, request
from pydantic_core import to_json

from oresort.improving.lesson import Lesson
from oresort.inspection import Inspected, Inspection, Uninspected
from oresort.line.frames import Blind, Frame, blind_reason
from oresort.line.masks import on_belt
from oresort.plc.values import value_of
from oresort.settings import Camera
from oresort.store.database import utc_now
from oresort.store.frames import FrameRecord, new_frame_id
from oresort.store.snapshots import Snapshot
from oresort.store.tables import Stay
from oresort.web import metrics, uploads
from oresort.web.access import bearer_token, needs, unauthorised
from oresort.web.keeping import stay_of
from oresort.web.service import current_service
from oresort.web.stamps import Timing, report_of, timing_of
from oresort_models.archs import Task
from oresort_models.results import Detection, DetectResult, Grades

STATUS = {"picture": 400, "too_large": 413, "busy": 503}
blueprint = Blueprint("cameras", __name__, url_prefix="/api/v1")


@blueprint.after_request
def _drain_if_refused(response: Response) -> Response:
    if response.status_code >= 400:
        uploads.drain()
    return response


@blueprint.get("/clock")
@needs(None)
def clock() -> dict[str, Any]:
    service = current_service()
    _camera_name(service.watcher.snapshot)
    return {"clock_id": service.clock_id, "time_us": time.monotonic_ns() // 1000}


@blueprint.post("/frames")
@needs(None)
def upload() -> Response:
    received_s, snapshot = time.monotonic(), current_service().watcher.snapshot
    name = ""  # for an upload with no camera's token

    @after_this_request
    def count(response: Response) -> Response:
        took_s = time.monotonic() - received_s
        response.call_on_close(partial(metrics.count_upload, name, response.status_code, took_s))
        return response

    with uploads.one_of_few(name := _camera_name(snapshot)):
        camera = snapshot.settings.cameras[name]
        with _drafting(frame := _read(name, camera, received_s), camera):
            return Response(to_json(_answer(frame, snapshot)), content_type="application/json")


@dataclass(frozen=True, kw_only=True)
class _Upload:
    id: str
    camera: str
    task: Task
    received_at: datetime
    timing: Timing
    report: dict[str, int | str]
    data: bytes
    grades: Grades | None


def _read(name: str, camera: Camera, received_s: float) -> _Upload:
    service, headers = current_service(), dict(request.headers)
    timing = timing_of(
        headers,
        camera,
        clock_id=service.clock_id,
        received_s=received_s,
        started_s=service.started_s,
    )
    task = service.task_of(camera.model)
    return _Upload(
        id=new_frame_id(),
        camera=name,
        task=task,
        received_at=utc_now(),
        timing=timing,
        report=report_of(headers),
        data=uploads.clip() if task == "grade" else uploads.jpeg(),
        grades=uploads.grades(camera) if task == "grade" else None,
    )


def _drafting(upload: _Upload, camera: Camera) -> AbstractContextManager[None]:
    """A picture that will be kept whatever it shows is written while it is inspected."""
    service = current_service()
    is_running = not camera.line or service.peers.is_running(camera.line)
    if upload.task != "grade" and service.config.storage.keep == "all" and is_running:
        return service.writer.drafting(upload.id, upload.data)
    return nullcontext()


def _answer(upload: _Upload, snapshot: Snapshot) -> dict[str, Any]:
    service, name, data, grades = current_service(), upload.camera, upload.data, upload.grades
    camera, timing = snapshot.settings.cameras[name], upload.timing
    inspection = service.peers.inspect(
        camera.model, data, camera=name, min_score=camera.min_score, grades=grades
    )
    # The PLC's side hears of it before the disk does.
    blind, is_standing = None, False
    if upload.task == "detect":
        inspection, blind, is_standing = _tell_line(upload, camera, inspection)
    if isinstance(inspection, Uninspected):
        abort(STATUS[inspection.cause], inspection.text)
    if kind := snapshot.recordings.get(name):
        Lesson(service.config.data_dir, name).add_frame(kind, upload.id, data)
    if slot := camera.plc_slot:
        value = value_of(inspection.result, slot)
        if value is not None:
            service.peers.publish(slot, value, timing.captured_s)

    answer = inspection.result.to_json()
    stay = stay_of(service.config.storage, name, inspection.result, is_standing=is_standing)
    record = FrameRecord(
        id=upload.id,
        camera=name,
        received_at=upload.received_at,
        boot_id=timing.boot_id,
        sequence=timing.sequence,
        settings_version=snapshot.version,
        bundle_sha256=inspection.bundle_sha256,
        task=answer["task"],
        result=answer,
        blind=blind,
        report=upload.report,
        stay=stay or Stay.PASSING,
    )
    jpeg, clip = uploads.as_stored(data) if grades else (data, {})
    is_wanted = stay not in (None, Stay.PASSING)
    # A grade is wanted for the trend, even where its clip is not.
    is_written = (stay is not None or bool(grades)) and service.writer.store(record, jpeg, clip)
    if is_wanted and not is_written:
        metrics.count_lost(name)
    return answer | {
        "id": upload.id,
        "stored": is_wanted and is_written,
        "timed": timing.timed,
        "blind": blind,
        "clock_id": service.clock_id,
    }


def _tell_line(
    upload: _Upload, camera: Camera, inspection: Inspection
) -> tuple[Inspection, Blind | None, bool]:
    """Returns what the mask leaves, why it cannot be sorted on, and whether the belt stands."""
    detections: tuple[Detection, ...] = ()
    if isinstance(inspection, Inspected) and isinstance(result := inspection.result, DetectResult):
        result = on_belt(result, camera.mask)
        inspection, detections = replace(inspection, result=result), result.detections
    frame = Frame(
        id=upload.id,
        camera=upload.camera,
        captured_s=upload.timing.captured_s,
        readout_s=upload.timing.readout_s,
        checksum=zlib.crc32(upload.data),
        detections=detections,
        blind=blind_reason(camera, inspection, timed=upload.timing.timed),
    )
    is_standing = bool(camera.line and current_service().peers.notify(camera.line, frame))
    return inspection, frame.blind, is_standing


def _camera_name(snapshot: Snapshot) -> str:
    if name := snapshot.camera_of(bearer_token()):
        return name
    raise unauthorised("a camera's token", "oresort camera token")
