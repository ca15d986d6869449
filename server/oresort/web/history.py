"""Stored frames: the search, one frame with its clods' fates, and the pictures themselves."""

import io
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for
from PIL import Image

from oresort.improving.shelf import name_of
from oresort.settings import Camera
from oresort.store import history, labels
from oresort.store.accounts import Role
from oresort.store.frames import time_of
from oresort.store.retention import set_stay
from oresort.store.snapshots import settings_at
from oresort.store.tables import Stay
from oresort.web import forms
from oresort.web.access import needs, record
from oresort.web.language import local
from oresort.web.overlay import overlay_of, overlay_of_frame
from oresort.web.service import current_service
from oresort.wording import say
from oresort_models.errors import InputError
from oresort_models.pictures import decode_reduced

PAGE_COUNT = 24
THUMBNAIL_PX = 480
blueprint = Blueprint("history", __name__)


def stored_frame(frame_id: str) -> history.Row:
    if not (frame := history.load_frame(current_service().database, frame_id)):
        abort(404, say("No picture is stored under this id"))
    return frame


def picture_path(frame: history.Row, column: str = "picture") -> Path:
    path: Path = current_service().database.folder / frame[column]
    if not path.is_file():
        abort(404, say("This picture has been removed from the disk"))
    return path


def camera_then(frame: history.Row) -> Camera | None:
    settings = settings_at(current_service().database, frame["settings_version"])
    return settings.cameras.get(frame["camera"])


def model_of(frame: history.Row, camera: Camera | None) -> str:
    """Its name, and the start of its hash: a folder may have held several models in turn."""
    return f"{name_of(camera.model) if camera else '?'} ({frame['bundle_sha256'][:8]})"


@blueprint.get("/history")
@needs(Role.viewer)
def page() -> str:
    search = history.Search(
        camera=forms.text("camera") or None,
        label=forms.text("label") or None,
        min_score=forms.number("min_score", 0, 1) if forms.text("min_score") else None,
        start=forms.moment("start"),
        end=forms.moment("end"),
        before_id=forms.text("before") or None,
    )
    found = history.find_frames(current_service().database, search, PAGE_COUNT)
    views = [
        overlay_of(frame["result"], src=url_for(".thumbnail", frame_id=frame["id"]))
        for frame in found.frames
    ]
    is_cut_short = len(found.frames) < PAGE_COUNT
    return render_template(
        "history.html",
        shown=list(zip(found.frames, views, strict=True)),
        before=found.before_id,
        searched_to=found.before_id and is_cut_short and time_of(found.before_id),
    )


@blueprint.get("/history/<frame_id>")
@needs(Role.viewer)
def frame(frame_id: str) -> str:
    database, row = current_service().database, stored_frame(frame_id)
    camera = camera_then(row)
    return render_template(
        "frame.html",
        frame=row,
        is_kept=row["stay"] == Stay.KEPT,
        view=overlay_of_frame(row, camera),
        model=model_of(row, camera),
        label=labels.load(database, frame_id),
        clods=history.clods_in(database, frame_id),
        neighbours=history.neighbours(database, row),
    )


@blueprint.post("/history/<frame_id>")
@needs(Role.operator)
def keep(frame_id: str) -> forms.Answer:
    stay = Stay.KEPT if forms.choice("keep", ("yes", "no")) == "yes" else Stay.USUAL
    if stay is Stay.USUAL and labels.load(current_service().database, frame_id):
        raise InputError(say("its boxes are confirmed: withdraw them first"))
    set_stay(current_service().database, frame_id, stay)
    picture_path(stored_frame(frame_id))  # it may have made way a moment ago
    if stay is Stay.USUAL:
        record(say("let the picture {id} go", id=frame_id))
    return forms.done()


@blueprint.get("/api/v1/frames/<frame_id>.jpg")
@needs(Role.viewer)
def picture(frame_id: str) -> Response:
    row = stored_frame(frame_id)
    if "download" not in request.args:
        return send_file(picture_path(row), "image/jpeg", conditional=False, etag=False)
    original = picture_path(row, "clip" if row["clip"] else "picture")
    name = f"{row['camera']} {local(row['received_at'], '%Y-%m-%d %H.%M.%S')} {frame_id[-6:]}"
    return send_file(original, as_attachment=True, download_name=name + original.suffix)


@blueprint.get("/api/v1/frames/<frame_id>/thumbnail.jpg")
@needs(Role.viewer)
def thumbnail(frame_id: str) -> Response:
    jpeg = picture_path(stored_frame(frame_id)).read_bytes()
    image = Image.fromarray(decode_reduced(jpeg, THUMBNAIL_PX).pixels)
    image.thumbnail((THUMBNAIL_PX, THUMBNAIL_PX))
    image.save(small := io.BytesIO(), "JPEG")
    return Response(small.getvalue(), mimetype="image/jpeg")
