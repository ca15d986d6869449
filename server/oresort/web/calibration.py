"""Commissioning a camera's geometry: its calibration, its mask, and its distance to the valves."""

from flask import Blueprint, render_template, url_for

from oresort.settings import Calibration
from oresort.store.accounts import Role
from oresort.store.frames import newest_frame
from oresort.store.retention import set_stay
from oresort.store.tables import Stay
from oresort.web import forms
from oresort.web.access import needs
from oresort.web.history import picture_path, stored_frame
from oresort.web.overlay import overlay_of_frame
from oresort.web.service import current_service
from oresort.wording import say
from oresort_models.errors import InputError

MOST_TRIM_MM = 200
blueprint = Blueprint("calibration", __name__, url_prefix="/setup")


@blueprint.get("/sheet")
@needs(Role.admin)
def sheet() -> str:
    from oresort import marker_sheet  # OpenCV is large, and only this needs it

    return render_template("sheet.html", sheet=marker_sheet)


@blueprint.get("/cameras/<name>/<any(sheet, points, mask):method>")
@needs(Role.admin)
def page(name: str, method: str) -> str:
    camera = forms.camera_named(name)
    frame = newest_frame(database := current_service().database, name)
    if (
        frame and frame["stay"] == Stay.PASSING
    ):  # as on a stopped belt, and it must outlast the form
        set_stay(database, frame["id"], Stay.USUAL)
    return render_template(
        "mask.html" if method == "mask" else "calibrate.html",
        **{"name": name, "camera": camera, "method": method, "frame": frame},
        view=frame and overlay_of_frame(frame),
    )


@blueprint.post("/cameras/<name>/fit")
@needs(Role.admin)
def fit(name: str) -> forms.Answer:
    """Shows the result, and saves nothing."""
    camera, frame = forms.camera_named(name), stored_frame(forms.text("frame_id"))
    if forms.text("rule_mm"):
        from oresort.marker_sheet import find_points

        points: object = find_points(
            picture_path(frame).read_bytes(),
            middle_across_mm=forms.number("middle_across_mm"),
            rule_mm=forms.number("rule_mm", 100, 1000),
        )
    else:
        points = forms.parsed("points")
    calibration = forms.validated(
        Calibration,
        {
            "picture_px": (frame["result"]["width"], frame["result"]["height"]),
            "points": points,
            "mirrored": bool(forms.text("mirrored")),
            **{key: forms.number(key) for key in ("height_mm", "to_valves_mm")},
        },
    )
    view = overlay_of_frame(frame, camera.model_copy(update={"calibration": calibration}))
    return forms.shown("fit", name=name, calibration=calibration, view=view)


@blueprint.post("/cameras/<name>/calibration")
@needs(Role.admin)
def save(name: str) -> forms.Answer:
    forms.change_camera(name, lambda camera: camera.update(calibration=forms.parsed("calibration")))
    return forms.done(go_to=url_for("setup.camera", name=name))


@blueprint.post("/cameras/<name>/mask")
@needs(Role.admin)
def save_mask(name: str) -> forms.Answer:
    forms.change_camera(name, lambda camera: camera.update(mask=forms.parsed("mask")))
    return forms.done(go_to=url_for("setup.camera", name=name))


@blueprint.post("/cameras/<name>/trim")
@needs(Role.admin)
def trim(name: str) -> forms.Answer:
    # Air that comes early meets the belt ahead of the lump: the valves are further than we think.
    sign = 1 if forms.choice("air", ("early", "late")) == "early" else -1
    by_mm = sign * forms.number("by_mm", 0, MOST_TRIM_MM)

    def move(camera: forms.Content) -> None:
        if not camera["calibration"]:
            raise InputError(say("camera {name} is not calibrated: calibrate it", name=name))
        camera["calibration"]["to_valves_mm"] += by_mm

    forms.change_camera(name, move)
    return forms.done(say("Saved. Arm the line again, and send another test lump."))
