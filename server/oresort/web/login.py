"""Logging in and out, and one's own password."""

import threading
import time
from contextlib import suppress

from flask import (
    Blueprint,
    abort,
    current_app,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_login import current_user

from oresort.store import accounts
from oresort.store.accounts import Role
from oresort.store.database import StoreError
from oresort.web import forms
from oresort.web.access import log_in_as, needs, record
from oresort.web.service import current_service
from oresort.wording import say
from oresort_models.errors import InputError

WAIT_S = 1.0
blueprint = Blueprint("login", __name__)
# A hash takes a core and 32 MB. However many people or programs try, the belt keeps the rest.
_hashing = threading.Lock()


def _refusal(name: str, password: str) -> tuple[str, int] | None:
    database = current_service().database
    if not _hashing.acquire(timeout=WAIT_S):
        return say("The server is busy: try again"), 429
    try:
        try:
            if not accounts.take_try(database, name):
                return say("Too many wrong passwords. Wait half a minute, and try again."), 429
        except StoreError:  # with a full disk, someone must still be able to log in and disarm
            time.sleep(WAIT_S)
        if not accounts.is_password(database, name, password):
            return say("Wrong name or password."), 401
    finally:
        _hashing.release()
    with suppress(StoreError):
        accounts.forgive_tries(database, name)
    return None


@blueprint.route("/login", methods=["GET", "POST"])
@needs(None)
def log_in() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("login.html")
    name = accounts.typed_name(request.form.get("username", ""))
    if refusal := _refusal(name, request.form.get("password", "")):
        # Not the name: people type their password there, too.
        current_app.logger.warning("A login from %s was refused", request.remote_addr)
        return render_template("login.html", name=name, problem=refusal[0]), refusal[1]
    session.clear()
    log_in_as(name)
    record(say("logged in"), request.remote_addr or "")
    return redirect(url_for("live.page"))


@blueprint.post("/logout")
@needs(Role.viewer)
def log_out() -> forms.Answer:
    """Everywhere, so that a copied cookie or a forgotten screen ends too."""
    name = current_user.name
    session.clear()
    accounts.end_logins(current_service().database, name)
    return {"go_to": url_for(".log_in")}


@blueprint.get("/account")
@needs(Role.viewer)
def account() -> str:
    return render_template("account.html", least=accounts.MIN_PASSWORD_LENGTH)


@blueprint.post("/account")
@needs(Role.viewer)
def change_password() -> forms.Answer:
    name, new = current_user.name, request.form.get("new", "")
    if new != request.form.get("again"):
        raise InputError(say("the two new passwords differ"))
    if refusal := _refusal(name, request.form.get("password", "")):
        abort(400, refusal[0])
    accounts.set_password(current_service().database, name, new)
    log_in_as(name)
    record(say("changed their password"))
    return forms.done(say("The password is changed, and your other logins have ended."))
