"""Correcting as it runs: the queue, the box editor, and the confirmed frames."""

from typing import Annotated

from flask import Blueprint, Response, abort, render_template, url_for
from flask_login import current_user
from pydantic import Field

from oresort.improving import exports
from oresort.improving.comparison import one_a_lump
from oresort.store import labels, reviews
from oresort.store.accounts import Role
from oresort.store.history import Row
from oresort.store.labels import Label
from oresort.store.reviews import Reason
from oresort.tomlfile import Table
from oresort.web import forms
from oresort.web.access import needs, record
from oresort.web.history import camera_then, model_of, picture_path, stored_frame
from oresort.web.improve import download, lesson_of
from oresort.web.overlay import Overlay, overlay_of, overlay_of_frame
from oresort.web.service import current_service
from oresort.web.templating import known_classes
from oresort.wording import say
from oresort_models.errors import InputError

PAGE_COUNT = 24
MOST_BOX_COUNT = 400
REASONS = {
    Reason.DISAGREEING: say("Other pictures of the same spot disagree"),
    Reason.UNSURE: say("The model is unsure"),
    Reason.UNLIKE: say("Unlike the pictures taught or confirmed so far"),
    Reason.RANDOM: say("Picked at random"),
}
blueprint = Blueprint("review", __name__, url_prefix="/improve")


class _Box(Table):
    label: str
    box: tuple[float, float, float, float]


class _Boxes(Table):
    boxes: Annotated[tuple[_Box, ...], Field(max_length=MOST_BOX_COUNT)]


def _thumbnail(frame_id: str, result: Row) -> Overlay:
    return overlay_of(result, src=url_for("history.thumbnail", frame_id=frame_id))


@blueprint.get("/<name>/review")
@needs(Role.operator)
def page(name: str) -> str:
    forms.detecting_camera(name)
    queue = reviews.queue(current_service().database, name)
    shown = [(frame, _thumbnail(frame["id"], frame["result"])) for frame in queue]
    return render_template("review.html", name=name, shown=shown, REASONS=REASONS)


@blueprint.get("/<name>/confirmed")
@needs(Role.operator)
def confirmed(name: str) -> str:
    forms.detecting_camera(name)
    database, before_id = current_service().database, forms.text("before")
    rows = labels.confirmed(database, name, before_id=before_id, most_count=PAGE_COUNT)

    def drawn(row: Row) -> Row:
        return row | {"task": "detect", "detections": [b | {"score": 1} for b in row["boxes"]]}

    return render_template(
        "confirmed.html",
        name=name,
        shown=[(row, _thumbnail(row["frame_id"], drawn(row))) for row in rows],
        counts=labels.count(database, name),
        has_more=len(rows) == PAGE_COUNT,
        layouts=exports.LAYOUTS,
    )


@blueprint.get("/<name>/confirmed/<any(voc, yolo, coco):layout>.zip")
@needs(Role.operator)
def export(name: str, layout: str) -> Response:
    database = current_service().database
    if not (rows := exports.on_disk(database.folder, labels.confirmed(database, name))):
        abort(404, say("No picture is confirmed yet."))
    return download(f"{name} {layout}", exports.data_set(database.folder, rows, layout))


def _frame(frame_id: str) -> Row:
    if (frame := stored_frame(frame_id))["task"] != "detect":
        abort(404, say("There is no such page"))
    picture_path(frame)
    return frame


def _classes(frame: Row, label: Row | None) -> list[str]:
    """What the line ejects comes first, since a new box takes the first."""
    settings, name = current_service().watcher.snapshot.settings, frame["camera"]
    eject = settings.eject_of(name) if name in settings.cameras else None
    boxes = (*frame["result"]["detections"], *(label["boxes"] if label else ()))
    names = (*(eject or ()), *known_classes("detect"), *(each["label"] for each in boxes))
    return [each for each in dict.fromkeys(names) if each.isprintable()]


@blueprint.get("/frames/<frame_id>/boxes")
@needs(Role.operator)
def editor(frame_id: str) -> str:
    database, frame = current_service().database, _frame(frame_id)
    label = labels.load(database, frame_id)
    boxes = label["boxes"] if label else one_a_lump(frame["result"]["detections"])
    queue = reviews.queue(database, frame["camera"])
    camera = camera_then(frame)
    return render_template(
        "editor.html",
        frame=frame,
        label=label,
        version=labels.version_of(label),
        view=overlay_of_frame(frame, camera and camera.model_copy(update={"calibration": None})),
        boxes=[{"label": each["label"], "box": each["box"]} for each in boxes],
        classes=_classes(frame, label),
        reason=next((REASONS[each["reason"]] for each in queue if each["id"] == frame_id), None),
        queue_count=len(queue),
    )


def _labels(frame: Row, classes: list[str]) -> list[Label]:
    """A box is the model's for as long as it is just as the model gave it."""
    result, made = frame["result"], []
    proposed = {(each["label"], *each["box"]) for each in result["detections"]}
    for each in dict.fromkeys(forms.validated(_Boxes, {"boxes": forms.parsed("boxes")}).boxes):
        x0, y0, x1, y1 = box = [round(edge, 1) for edge in each.box]
        if not (0 <= x0 < x1 <= result["width"] and 0 <= y0 < y1 <= result["height"]):
            raise InputError(say("a box has no area, or lies outside the picture"))
        if each.label not in classes:
            raise forms.invalid("label")
        is_models = (each.label, *box) in proposed
        made.append(Label(label=each.label, box=box, source="model" if is_models else "person"))
    return made


def _onwards(frame: Row, message: str | None) -> forms.Answer:
    """To the queue's next frame, for someone who is working through it."""
    name = frame["camera"]
    if not forms.text("queued"):
        return forms.done(message, url_for("history.frame", frame_id=frame["id"]))
    if queue := reviews.queue(current_service().database, name):
        return forms.done(None, url_for(".editor", frame_id=queue[0]["id"]))
    return forms.done(message, url_for(".page", name=name))


@blueprint.post("/frames/<frame_id>/boxes")
@needs(Role.operator)
def confirm(frame_id: str) -> forms.Answer:
    database, frame = current_service().database, _frame(frame_id)
    boxes = _labels(frame, _classes(frame, labels.load(database, frame_id)))
    who, version = current_user.name, forms.text("version")
    model = model_of(frame, camera_then(frame))
    is_taught = lesson_of(frame["camera"]).has_frame(frame_id)
    labels.confirm(
        database, frame, boxes, who=who, model=model, version=version, is_taught=is_taught
    )
    record(say("confirmed the boxes of the picture {id}", id=frame_id))
    return _onwards(frame, say("Saved."))


@blueprint.post("/frames/<frame_id>/skip")
@needs(Role.operator)
def skip(frame_id: str) -> forms.Answer:
    frame = stored_frame(frame_id)
    reviews.drop_frame(current_service().database, frame_id)
    return _onwards(frame, None)


@blueprint.post("/frames/<frame_id>/withdraw")
@needs(Role.operator)
def withdraw(frame_id: str) -> forms.Answer:
    stored_frame(frame_id)
    if labels.remove(current_service().database, frame_id):
        record(say("withdrew the boxes of the picture {id}", id=frame_id))
    return forms.done(say("Removed."), url_for("history.frame", frame_id=frame_id))
