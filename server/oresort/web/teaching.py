"""Teaching by example: recording the passes, striking out strays, and training."""

from pathlib import Path

from flask import Blueprint, Response, abort, render_template, send_file, url_for

from oresort.improving.files import within
from oresort.improving.lesson import CLASSES, PASSES
from oresort.improving.material import USUAL_MINUTES, Material
from oresort.store import jobs, recordings
from oresort.store.accounts import Role
from oresort.web import forms
from oresort.web.access import needs, record
from oresort.web.improve import add_job, download, lesson_of, model_name
from oresort.web.service import current_service
from oresort.wording import say
from oresort_models import extras
from oresort_models.errors import InputError

PAGE_COUNT = 150
LEAST_MINUTES, MOST_MINUTES = 0.1, 600
_KIT = "oresort-lesson"
blueprint = Blueprint("teaching", __name__, url_prefix="/improve/<name>")


def _can_train() -> bool:
    try:
        extras.require("train", "Training")
    except InputError:
        return False
    return True


def _material(name: str) -> Material:
    forms.detecting_camera(name)
    return Material.of(current_service().database, forms.fresh_settings(), name)


@blueprint.get("/teach")
@needs(Role.operator)
def page(name: str) -> str:
    camera, lesson = forms.detecting_camera(name), lesson_of(name)
    try:
        material = _material(name)
    except InputError:
        material = None
    return render_template(
        "teach.html",
        name=name,
        camera=camera,
        lesson=lesson,
        struck={kind: list(lesson.cut_outs(kind).values()) for kind in CLASSES},
        material=material,
        can_train=_can_train(),
        minutes=(USUAL_MINUTES, LEAST_MINUTES, MOST_MINUTES),
    )


def _refuse_while_cutting(name: str) -> None:
    open_jobs = jobs.open_jobs(current_service().database)
    if any((job["kind"], job["camera"]) == ("cut", name) for job in open_jobs):
        raise InputError(say("the lumps are being found: wait for that, or cancel it"))


def _stop_recording(name: str) -> None:
    if recordings.stop(current_service().database, name):
        record(say("stopped recording {name}", name=name))
    forms.fresh_settings()


@blueprint.post("/record")
@needs(Role.operator)
def start(name: str) -> forms.Answer:
    service, camera = current_service(), forms.detecting_camera(name)
    kind = forms.choice("kind", PASSES)
    _refuse_while_cutting(name)
    if reason := lesson_of(name).why_not_record(service.config, camera, kind):
        raise InputError(reason)
    recordings.start(service.database, name, kind)
    record(say("began recording {name}", name=name), kind)
    forms.fresh_settings()
    return forms.done(None)


@blueprint.post("/stop")
@needs(Role.operator)
def stop(name: str) -> forms.Answer:
    forms.detecting_camera(name)
    _stop_recording(name)
    return forms.done(None)


@blueprint.post("/clear")
@needs(Role.operator)
def clear(name: str) -> forms.Answer:
    forms.detecting_camera(name)
    kind = forms.choice("kind", (*PASSES, "cuts"))
    _refuse_while_cutting(name)
    _stop_recording(name)
    lesson_of(name).clear(kind)
    record(say("cleared a part of the lesson of {name}", name=name), kind)
    return forms.done(say("Removed."))


@blueprint.post("/cut")
@needs(Role.operator)
def cut(name: str) -> forms.Answer:
    forms.detecting_camera(name)
    if not all(map(lesson_of(name).frame_count, PASSES)):
        raise InputError(say("record all three passes first"))
    _stop_recording(name)
    add_job("cut", name, {})
    record(say("had the lumps found for {name}", name=name))
    return forms.done(None)


@blueprint.get("/cuts/<any(keep, eject):kind>")
@needs(Role.operator)
def cuts(name: str, kind: str) -> str:
    forms.detecting_camera(name)
    every = list(lesson_of(name).cut_outs(kind).items())
    first = forms.whole("start") if forms.text("start") else 0
    return render_template(
        "cuts.html",
        name=name,
        kind=kind,
        shown=every[first : first + PAGE_COUNT],
        first=first,
        firsts=range(0, len(every), PAGE_COUNT),
    )


def _cut_out(name: str, kind: str, file: str) -> Path:
    forms.detecting_camera(name)
    if not (path := lesson_of(name).cut_out(kind, file)):
        abort(404, say("This picture has been removed from the disk"))
    return path


@blueprint.get("/cuts/<any(keep, eject):kind>/<file>")
@needs(Role.operator)
def cut_out(name: str, kind: str, file: str) -> Response:
    return send_file(_cut_out(name, kind, file), "image/png", conditional=False, etag=False)


@blueprint.post("/cuts/<any(keep, eject):kind>/<file>")
@needs(Role.operator)
def strike(name: str, kind: str, file: str) -> forms.Answer:
    is_struck = forms.choice("struck", ("true", "false")) == "true"
    lesson_of(name).strike(kind, _cut_out(name, kind, file), is_struck=is_struck)
    action = say("struck out a cut-out") if is_struck else say("took a cut-out back")
    record(action, f"{name}: {kind}/{file}")
    return {}


@blueprint.post("/train")
@needs(Role.operator)
def train(name: str) -> forms.Answer:
    if _material(name).lesson.has_cuts and len(forms.fresh_settings().eject_of(name) or ()) > 1:
        raise InputError(say("a taught model has one class, so let the line eject only one"))
    if not _can_train():
        raise InputError(say("training is not installed on this server: use another machine"))
    minutes = forms.number("minutes", LEAST_MINUTES, MOST_MINUTES)
    add_job("train", name, {"name": model_name("taught"), "minutes": minutes})
    record(say("began a training for {name}", name=name))
    return forms.done(None, url_for("models.page", name=name))


@blueprint.get("/lesson.zip")
@needs(Role.operator)
def kit(name: str) -> Response:
    material = _material(name)
    steps = "".join(f"{step}\n" for step in material.steps_elsewhere).encode()
    return download(_KIT, within(_KIT, [("commands.txt", steps), *material.entries()]))
