"""Logging in and out."""

import hashlib
from dataclasses import dataclass

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, UserMixin, login_user, logout_user

from oresort.store import accounts
from oresort.web.service import current_service

blueprint = Blueprint("login", __name__)
manager = LoginManager()


@dataclass
class User(UserMixin):  # type: ignore[misc]
    name: str
    password_hash: str

    def get_id(self) -> str:
        # Tied to the password, so that a new one ends every old login.
        return f"{hashlib.sha256(self.password_hash.encode()).hexdigest()[:16]}:{self.name}"


def _user(name: str) -> User | None:
    password_hash = accounts.password_hash(current_service().database, name)
    return User(name, password_hash) if password_hash else None


def _load_user(user_id: str) -> User | None:
    user = _user(user_id.partition(":")[2])
    return user if user and user.get_id() == user_id else None


def _ask_to_log_in() -> ResponseReturnValue:
    if request.endpoint != "live.page":
        abort(401, "This needs a login: open /login")
    return redirect(url_for("login.log_in"))


manager.user_loader(_load_user)
manager.unauthorized_handler(_ask_to_log_in)


@blueprint.route("/login", methods=["GET", "POST"])
def log_in() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("login.html")
    name = request.form.get("username", "").strip()
    if not accounts.is_password(current_service().database, name, request.form.get("password", "")):
        return render_template("login.html", name=name, wrong=True), 401
    session.clear()
    login_user(_user(name))
    return redirect(url_for("live.page"))


@blueprint.post("/logout")
def log_out() -> ResponseReturnValue:
    logout_user()
    return redirect(url_for("login.log_in"))
