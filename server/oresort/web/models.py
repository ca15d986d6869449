"""A camera's models: uploading one, comparing it with the running one, and switching."""

import shutil
from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, abort, after_this_request, render_template, request
from werkzeug.exceptions import HTTPException

from oresort.improving import jobs_folder, shelf, switching
from oresort.improving.files import CHUNK_BYTES, within
from oresort.improving.shelf import Shelf, name_of
from oresort.improving.unpacking import MOST_ZIP_BYTES
from oresort.settings import Camera, Settings
from oresort.store import jobs, labels, reviews
from oresort.store.accounts import Role
from oresort.store.frames import newest_frame
from oresort.store.writer import lack_of_room
from oresort.web import forms
from oresort.web.access import needs, record
from oresort.web.improve import add_job, download, model_name
from oresort.web.service import current_service
from oresort.wording import say
from oresort_models.bundle import shipped_folders
from oresort_models.errors import BundleError, InputError

blueprint = Blueprint("models", __name__, url_prefix="/improve/<name>")


def _shelf() -> Shelf:
    return Shelf(current_service().config.data_dir)


def _on_offer(camera: Camera) -> list[str]:
    every = (camera.model, camera.standby_model, *_shelf().models(), *sorted(shipped_folders()))
    return [model for model in dict.fromkeys(every) if model]


def _chosen(name: str) -> str:
    """Never a folder that the form alone names."""
    return forms.choice("model", _on_offer(forms.detecting_camera(name)))


@blueprint.get("/models")
@needs(Role.operator)
def page(name: str) -> str:
    service, camera = current_service(), forms.detecting_camera(name)
    database, shelved = service.database, _shelf().models()

    def described(model: str) -> dict[str, Any]:
        compared = jobs.last_done(database, name_of(model), "compare", camera=name)
        is_current = compared and compared["result"]["against"] == name_of(camera.model)
        about: dict[str, Any] = {
            "model": model,
            "made": jobs.last_done(database, name_of(model), "train", "upload"),
            "compared": compared if is_current else None,
            "is_shelved": model in shelved,
        }
        with suppress(BundleError):
            about["manifest"] = service.manifest_of(model)
        return about

    return render_template(
        "models.html",
        name=name,
        camera=camera,
        models=[described(model) for model in _on_offer(camera)],
        most_bytes=MOST_ZIP_BYTES,
    )


def _read_to_the_end(response: Response) -> Response:
    """A browser that is cut off while it sends never shows the refusal."""
    with suppress(OSError, HTTPException):
        while request.stream.read(CHUNK_BYTES):
            pass
    return response


@blueprint.post("/upload")
@needs(Role.admin, most_bytes=MOST_ZIP_BYTES)
def upload(name: str) -> forms.Answer:
    """The body is the zip. It is only saved here: a job opens it."""
    after_this_request(_read_to_the_end)
    forms.detecting_camera(name)
    config, label = current_service().config, model_name("uploaded")
    if not (size_bytes := request.content_length):
        raise InputError(say("choose the model's zip file"))
    # It lies there packed and unpacked, and weights pack to no less than half.
    if lack_of_room(config.data_dir, config.storage.min_free_gb + 3 * size_bytes / 1e9):
        raise InputError(say("the disk is nearly full: make room on it"))
    with jobs_folder.incoming(config.data_dir) as path:
        with path.open("wb") as file:
            shutil.copyfileobj(request.stream, file)

        def hand_over(number: int) -> None:
            (folder := jobs_folder.of(config.data_dir, number)).mkdir(exist_ok=True)
            path.rename(folder / path.name)

        add_job("upload", name, {"name": label}, hand_over)
    record(say("uploaded a model for {name}", name=name), label)
    return forms.done(None)


@blueprint.get("/model.zip")
@needs(Role.operator)
def zipped(name: str) -> Response:
    model = _chosen(name)
    return download(name_of(model), within(name_of(model), shelf.entries_of(model)))


@blueprint.post("/compare")
@needs(Role.operator)
def compare(name: str) -> forms.Answer:
    model = _chosen(name)
    if not labels.count(current_service().database, name).frames:
        raise InputError(say("there are no confirmed pictures to compare on: review some"))
    add_job("compare", name, {"model": model})
    return forms.done(None)


@blueprint.get("/comparison")
@needs(Role.operator)
def comparison(name: str) -> str:
    job = jobs.load(current_service().database, forms.whole("job"))
    if not (job and job["kind"] == "compare" and job["result"]):
        abort(404, say("There is no such page"))
    return render_template("comparison.html", name=name, job=job, result=job["result"])


@blueprint.post("/standby")
@needs(Role.admin)
def stand_by(name: str) -> forms.Answer:
    camera = forms.detecting_camera(name)
    if model := _chosen(name) if forms.text("model") else None:
        config, settings = current_service().config, forms.fresh_settings()
        switching.check_can_take_over(config, settings, name, model)
    if model not in (camera.model, camera.standby_model):
        forms.change_camera(name, lambda it: it.update(standby_model=model, standby_min_score=None))
    return forms.done(None)


@blueprint.post("/switch")
@needs(Role.admin)
def switch(name: str) -> forms.Answer:
    service, camera = current_service(), forms.detecting_camera(name)
    # The form names it, so that a second press cannot switch back.
    if (model := _chosen(name)) != camera.standby_model:
        raise InputError(say("this model is not standing by: load the page again"))
    switching.check_can_take_over(service.config, settings := forms.fresh_settings(), name, model)
    jpeg = None
    with suppress(FileNotFoundError):
        frame = newest_frame(service.database, name)
        jpeg = (service.database.folder / frame["picture"]).read_bytes() if frame else None
    switching.check_answers(service.peers, settings, name, jpeg)

    def swap(now: Settings) -> Settings:
        if now != settings:
            raise InputError(say("the settings were changed just now: try again"))
        return switching.swapped(now, name)

    forms.change_whole(swap)
    record(say("switched {name} to the model {model}", name=name, model=name_of(model)))
    reviews.drop_doubts(service.database, name)
    return forms.done(say("Switched. The former model stands by, so you can switch back."))


@blueprint.post("/remove")
@needs(Role.admin)
def remove(name: str) -> forms.Answer:
    _shelf().remove(model := _chosen(name), forms.fresh_settings())
    record(say("deleted the model {model}", model=name_of(model)))
    return forms.done(say("Removed."))
