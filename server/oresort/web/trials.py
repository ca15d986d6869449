"""Running the detector for a person: on their own photos, and to preview a sensitivity.

No line hears of it and nothing is stored, so no valve can fire.
"""

from typing import Any, cast

from flask import Blueprint, abort, render_template, request, url_for

from oresort.inspection import Uninspected
from oresort.line.masks import on_belt
from oresort.processes.turns import PEOPLE
from oresort.settings import Camera
from oresort.store.accounts import Role
from oresort.store.history import Search, find_frames
from oresort.web import forms
from oresort.web.access import needs
from oresort.web.cameras import STATUS
from oresort.web.history import picture_path, stored_frame
from oresort.web.overlay import overlay_of
from oresort.web.service import current_service
from oresort.web.uploads import MAX_BYTES
from oresort.wording import say
from oresort_models.results import DetectResult, Result

LEAST_SCORE, MOST_SCORE = 0.05, 0.99
PREVIEW_COUNT, PREVIEW_STEP = 6, 8  # frames next to each other show the same lumps
_PROBLEMS = {
    "picture": say("This is not a whole JPEG, PNG, BMP, WebP or TIFF picture"),
    "too_large": say("The picture is over 200 megapixels: use a smaller one"),
    "busy": say("The server is busy: try again"),
}
blueprint = Blueprint("trials", __name__)


def _inspect(camera: Camera, picture: bytes, min_score: float | None) -> Result:
    if (service := current_service()).task_of(camera.model) == "grade":
        abort(400, say("A model of froth needs a clip and two grades: use `oresort predict`"))
    peers = service.peers
    inspection = peers.inspect(camera.model, picture, camera=PEOPLE, min_score=min_score)
    if isinstance(inspection, Uninspected):
        abort(STATUS[inspection.cause], _PROBLEMS[inspection.cause])
    return inspection.result


@blueprint.get("/try")
@needs(Role.operator)
def page() -> str:
    return render_template("try.html")


@blueprint.post("/try/<name>")
@needs(Role.operator, most_bytes=MAX_BYTES)
def try_picture(name: str) -> forms.Answer:
    camera = forms.camera_named(name)
    result = _inspect(camera, request.get_data(), camera.min_score)
    return forms.shown("tried", view=overlay_of(result.to_json()))


@blueprint.get("/cameras/<name>/sensitivity")
@needs(Role.operator)
def sensitivity(name: str) -> str:
    service, camera = current_service(), forms.detecting_camera(name)
    found = find_frames(service.database, Search(camera=name), PREVIEW_COUNT * PREVIEW_STEP).frames
    usual = service.manifest_of(camera.model).threshold
    return render_template(
        "sensitivity.html",
        name=name,
        frames=found[:: max(len(found) // PREVIEW_COUNT, 1)][:PREVIEW_COUNT],
        scores={"now": camera.min_score or usual, "usual": usual},
        limits=(LEAST_SCORE, MOST_SCORE),
    )


@blueprint.get("/cameras/<name>/sensitivity/<frame_id>")
@needs(Role.operator)
def preview(name: str, frame_id: str) -> forms.Answer:
    camera, picture = (
        forms.detecting_camera(name),
        picture_path(stored_frame(frame_id)).read_bytes(),
    )
    result = on_belt(cast(DetectResult, _inspect(camera, picture, LEAST_SCORE)), camera.mask)
    src = url_for("history.thumbnail", frame_id=frame_id)
    return forms.shown("tried", view=overlay_of(result.to_json(), src=src), is_preview=True)


@blueprint.post("/cameras/<name>/sensitivity")
@needs(Role.operator)
def set_sensitivity(name: str) -> dict[str, Any]:
    score = None if forms.text("usual") else forms.number("min_score", LEAST_SCORE, MOST_SCORE)
    forms.change_camera(name, lambda camera: camera.update(min_score=score))
    return forms.done()
