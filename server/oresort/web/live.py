"""The live page, arming, and the parts of pages that keep themselves up to date.

Pages poll, because a browser allows few open streams to one host and proxies buffer them.
"""

import threading
import time
from collections import defaultdict
from dataclasses import asdict
from typing import Any

from flask import Blueprint, abort, render_template
from flask_login import current_user
from flask_wtf.csrf import generate_csrf

from oresort.line.records import Figures
from oresort.store.accounts import Role
from oresort.store.database import utc_now
from oresort.store.frames import newest_frame
from oresort.web import forms
from oresort.web.access import needs, record
from oresort.web.language import language
from oresort.web.overlay import overlay_of_frame
from oresort.web.service import current_service
from oresort.wording import say
from oresort_models.errors import InputError

SHARED_S = 0.3  # all tabs share a part for this long
MOST_AGE_S = 2.0
STALE_S = 3.0
blueprint = Blueprint("live", __name__)
_parts: dict[object, tuple[float, str]] = {}
_making: defaultdict[object, threading.Lock] = defaultdict(threading.Lock)


@blueprint.app_template_global()
def lines_now() -> list[dict[str, Any]]:
    service = current_service()
    states = ((name, line, service.line_state(name)) for name, line in service.config.lines.items())
    return [
        {"name": name, "config": line, "state": state, "recent": Figures(state.last_minute)}
        for name, line, state in states
    ]


@blueprint.app_template_global()
def cameras_now() -> list[dict[str, Any]]:
    service, cameras = current_service(), []
    for name, camera in service.watcher.snapshot.settings.cameras.items():
        shown: dict[str, Any] = {"name": name, "task": service.task_of(camera.model)}
        if frame := newest_frame(service.database, name):
            age_s = (utc_now() - frame["received_at"]).total_seconds()
            is_stale = age_s > STALE_S + 1 / camera.frames_per_s
            shown |= {"frame": frame, "is_stale": is_stale, "view": overlay_of_frame(frame, camera)}
        cameras.append(shown)
    return cameras


@blueprint.get("/")
@needs(Role.viewer)
def page() -> str:
    return render_template("live.html")


@blueprint.get("/parts/<any(banner, live, alarms, keys):name>")
@needs(Role.viewer)
def part(name: str) -> tuple[str, dict[str, str]]:
    key = (name, language(), current_user.role)
    made_s, html = _parts.get(key, (0, ""))
    age_s = time.monotonic() - made_s
    # One thread makes it, so a line that hangs cannot take the cameras' threads with it.
    if age_s > SHARED_S and _making[key].acquire(timeout=0.2 if age_s > MOST_AGE_S else 0):
        try:
            html = render_template("parts/polled.html", name=name)
            _parts[key] = (time.monotonic(), html)
        finally:
            _making[key].release()
    elif age_s > MOST_AGE_S:
        abort(503, say("The server is busy: try again"))
    # A login in another tab changes the token, and Disarm must still work in this one.
    return html, {"X-CSRFToken": generate_csrf()}


@blueprint.post("/api/v1/lines/<line>/<any(arm, disarm):action>")
@needs(Role.operator)
def command(line: str, action: str) -> dict[str, Any]:
    service = current_service()
    if not forms.line_named(line).plc:
        abort(404, say("No line of this name has a PLC"))
    if action == "arm":
        service.peers.command(line, "arm")
        record(say("armed {line}", line=line))
    else:
        try:
            service.peers.disarm(line)
        except InputError as error:  # it may yet take effect
            record(say("tried to disarm {line}", line=line), str(error))
            raise
        record(say("disarmed {line}", line=line))
    return asdict(service.line_state(line))
