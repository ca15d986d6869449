"""Commissioning: the site, its cameras with their tokens, and its lines' valves."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from flask import Blueprint, render_template, request, url_for

from oresort.alarms import webhook
from oresort.improving.shelf import Shelf
from oresort.settings import Camera, Settings
from oresort.site import check_references
from oresort.store.accounts import Role
from oresort.store.snapshots import issue_token, revoke_token
from oresort.tomlfile import check_name
from oresort.web import forms
from oresort.web.access import needs, record
from oresort.web.language import translated
from oresort.web.service import current_service
from oresort.wording import say, translate
from oresort_models.bundle import shipped_folders
from oresort_models.errors import InputError

OUR_NODE = Camera(frames_per_s=4.3, readout_ms=225)
blueprint = Blueprint("setup", __name__, url_prefix="/setup")


@blueprint.app_template_global()
def known_models() -> list[str]:
    service = current_service()
    shelved = Shelf(service.config.data_dir).models()
    return sorted({*shipped_folders(), *shelved, *service.watcher.snapshot.settings.models})


@blueprint.get("")
@needs(Role.operator)
def page() -> str:
    forms.fresh_settings()
    return render_template("setup.html")


@cache
def _zones() -> list[str]:
    return sorted(available_timezones())


@blueprint.get("/site")
@needs(Role.admin)
def site() -> str:
    forms.fresh_settings()
    return render_template("site.html", zones=_zones())


@blueprint.post("/site")
@needs(Role.admin)
def change_site() -> forms.Answer:
    starts = unicodedata.normalize("NFKC", forms.text("shift_starts"))
    changes = {
        **{key: forms.text(key) for key in ("name", "webhook_format", "language")},
        **{key: forms.text(key) or None for key in ("time_zone", "webhook_url")},
        **{key: forms.number(key) for key in ("min_air_kpa", "high_mud_factor", "low_disk_gb")},
        "shift_starts": re.findall(r"[^\s,;、]+", starts),
    }
    forms.change(lambda content: content["site"].update(changes))
    return forms.done()


@blueprint.post("/site/webhook")
@needs(Role.admin)
def test_webhook() -> forms.Answer:
    site = forms.fresh_settings().site
    if not site.webhook_url:
        raise InputError(say("save a webhook's address first"))
    text = translate(say("This is a test of the alarm messages."), site.language)
    webhook.post(site.webhook_url, webhook.message(site, text, state="test"))
    return {"message": translated(say("The webhook took the message."))}


def _camera_fields(name: str) -> forms.Content:
    fields: forms.Content = {
        "line": forms.text("line") or None,
        **{key: forms.text(key) for key in ("model", "readout_from")},
        **{key: forms.number(key) for key in ("frames_per_s", "readout_ms")},
        "fixed_delay_ms": forms.number("fixed_delay_ms") if forms.text("fixed_delay_ms") else None,
        "plc_slot": None,
    }
    if slot := forms.text("plc_slot"):
        number, _, line = slot.partition(" ")
        fields["plc_slot"] = {
            "line": line,
            "number": int(number) if number.isdecimal() else 0,
            "classes": [
                n.strip() for n in re.split("[,\uff0c]", forms.text("classes")) if n.strip()
            ],
            "share_of": forms.text("share_of") or None,
        }
    check_references(
        current_service().config, forms.validated(Settings, {"cameras": {name: fields}})
    )
    return fields


def _new_token(name: str) -> forms.Answer:
    token = issue_token(current_service().database, name)
    record(say("issued a token for {name}", name=name))
    forms.fresh_settings()
    return forms.shown("token", name=name, token=token)


@blueprint.get("/new-camera")
@needs(Role.admin)
def new_camera() -> str:
    line = next(iter(current_service().config.lines), None)
    return render_template("new_camera.html", camera=OUR_NODE.model_copy(update={"line": line}))


@blueprint.post("/new-camera")
@needs(Role.admin)
def add_camera() -> forms.Answer:
    check_name(name := forms.text("name"))
    fields = _camera_fields(name)

    def add(content: forms.Content) -> None:
        if content["cameras"].setdefault(name, fields) is not fields:
            raise InputError(say("there is already a camera {name}", name=name))

    forms.change(add)
    return _new_token(name)


@blueprint.get("/cameras/<name>")
@needs(Role.admin)
def camera(name: str) -> str:
    return render_template("camera.html", name=name, camera=forms.camera_named(name))


@blueprint.post("/cameras/<name>")
@needs(Role.admin)
def change_camera(name: str) -> forms.Answer:
    fields = _camera_fields(name)
    if fields["model"] != forms.camera_named(name).model:
        fields["min_score"] = None  # another model's scores mean something else
    forms.change_camera(name, lambda camera: camera.update(fields))
    return forms.done()


@blueprint.post("/cameras/<name>/<any(token, revoke, remove):action>")
@needs(Role.admin)
def camera_access(name: str, action: str) -> forms.Answer:
    forms.camera_named(name)
    if action == "token":
        return _new_token(name)
    if action == "remove":
        forms.change(lambda content: content["cameras"].pop(name, None))
        return forms.done(say("Removed."), url_for(".page"))
    revoke_token(current_service().database, name)
    record(say("revoked the token of {name}", name=name))
    return forms.done(say("The token no longer works."))


@blueprint.get("/lines/<name>")
@needs(Role.operator)
def line(name: str) -> str:
    sorting = forms.fresh_settings().sorting_of(name)
    return render_template("line.html", name=name, line=forms.line_named(name), sorting=sorting)


@blueprint.post("/lines/<name>")
@needs(Role.admin)
def change_line(name: str) -> forms.Answer:
    forms.line_named(name)
    fields = {
        "eject": request.form.getlist("eject"),
        "margin_mm": forms.number("margin_mm", 0, 500),
    }
    forms.change(lambda content: content["lines"].setdefault(name, {}).update(fields))
    return forms.done()


@blueprint.post("/lines/<name>/test")
@needs(Role.operator)
def test_valve(name: str) -> forms.Answer:
    forms.line_named(name)
    lane = forms.whole("lane")
    current_service().peers.command(name, "test", lane=lane)
    record(say("tested valve {lane} of {line}", lane=lane, line=name))
    return {"message": translated(say("The PLC was asked to pulse valve {lane}.", lane=lane))}
