"""What the pages under Improve share: their camera, its jobs, and downloads."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Response, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user
from flask_wtf.csrf import generate_csrf

from oresort.improving import files
from oresort.improving.lesson import PASSES, Lesson
from oresort.improving.shelf import name_of
from oresort.store import jobs
from oresort.store.accounts import Role
from oresort.store.frames import newest_frame
from oresort.store.history import Row
from oresort.store.jobs import State
from oresort.tomlfile import check_name
from oresort.web import forms
from oresort.web.access import needs, record
from oresort.web.overlay import overlay_of_frame
from oresort.web.service import current_service
from oresort.wording import say

MOST_NAME_LENGTH = 40
blueprint = Blueprint("improve", __name__, url_prefix="/improve")
blueprint.add_app_template_filter(name_of, "model_name")


@blueprint.app_template_global()
def detecting_cameras() -> list[str]:
    service = current_service()
    cameras = service.watcher.snapshot.settings.cameras
    return [name for name, camera in cameras.items() if service.task_of(camera.model) == "detect"]


@blueprint.app_template_global()
def jobs_now(name: str, *kinds: jobs.Kind) -> dict[str, Any]:
    """All that are open, since one camera's waits for another's, and this camera's last."""
    database = current_service().database
    return {"open": jobs.open_jobs(database), "last": jobs.last_ended(database, name, *kinds)}


@blueprint.app_template_global()
def recording_now(name: str) -> dict[str, Any]:
    service = current_service()
    lesson, kind = lesson_of(name), service.watcher.snapshot.recordings.get(name)
    frame = newest_frame(service.database, name) if kind else None
    return {
        "kind": kind,
        "counts": {each: lesson.frame_count(each) for each in PASSES},
        "view": frame and overlay_of_frame(frame),
    }


def lesson_of(name: str) -> Lesson:
    return Lesson(current_service().config.data_dir, name)


def model_name(usual: str) -> str:
    """As the form gives it. The job adds its number."""
    check_name(name := forms.text("model_name") or usual)
    return name[:MOST_NAME_LENGTH]


def add_job(kind: jobs.Kind, name: str, arguments: Row, prepare: jobs.Prepare = None) -> None:
    jobs.add(current_service().database, kind, name, current_user.name, arguments, prepare)


def download(name: str, entries: Iterable[files.Entry]) -> Response:
    response = Response(files.zipped(entries), mimetype="application/zip")
    response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, '')}.zip"
    return response


@blueprint.get("")
@needs(Role.operator)
def page() -> ResponseReturnValue:
    forms.fresh_settings()
    if not (names := detecting_cameras()):
        abort(404, say("There is no camera yet. An admin adds one under Setup."))
    return redirect(url_for("teaching.page", name=names[0]))


@blueprint.get("/<name>/parts/<any(teaching, models):part>")
@needs(Role.operator)
def part(name: str, part: str) -> tuple[str, dict[str, str]]:
    camera = forms.detecting_camera(name)
    html = render_template("parts/improve.html", name=name, camera=camera, part=part)
    return html, {"X-CSRFToken": generate_csrf()}


@blueprint.post("/cancel")
@needs(Role.operator)
def cancel() -> forms.Answer:
    number = forms.whole("job")
    if jobs.change(current_service().database, number, state=State.CANCELLED):
        record(say("cancelled job {number}", number=number))
    return forms.done(None)
