"""Who may call what. A view that does not say is for admins."""

from collections.abc import Callable
from typing import TypeVar

from flask import abort, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, UserMixin, current_user, login_user
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from oresort.store import accounts, audit
from oresort.store.accounts import Account, Role
from oresort.web.service import current_service
from oresort.wording import say

View = TypeVar("View", bound=Callable[..., object])
manager = LoginManager()


class User(UserMixin):  # type: ignore[misc]
    def __init__(self, account: Account) -> None:
        self.name, self.role, self._login_key = account.name, account.role, account.login_key

    def get_id(self) -> str:
        return f"{self._login_key}:{self.name}"


def _user(name: str) -> User | None:
    account = accounts.load_accounts(current_service().database).get(name)
    return User(account) if account else None


def _load_user(user_id: str) -> User | None:
    user = _user(user_id.partition(":")[2])
    return user if user and user.get_id() == user_id else None


manager.user_loader(_load_user)


def log_in_as(name: str) -> None:
    login_user(_user(name))


def needs(role: Role | None, *, most_bytes: int | None = None) -> Callable[[View], View]:
    """None is for views that are open, or that check a camera's token themselves."""

    def mark(view: View) -> View:
        vars(view).update(role=role, most_bytes=most_bytes)
        return view

    return mark


def may(role: str) -> bool:
    return bool(current_user.is_authenticated and current_user.role >= Role[role])


def bearer_token() -> str:
    given = request.authorization
    return given.token or "" if given and given.type == "bearer" else ""


def unauthorised(wanted: str, command: str) -> Unauthorized:
    return Unauthorized(
        f"This needs {wanted}: send 'Authorization: Bearer' with one from `{command}`",
        www_authenticate=WWWAuthenticate("bearer"),
    )


def is_for_a_script() -> bool:
    """Our pages' scripts always send the header."""
    return request.path.startswith(("/api/", "/metrics")) or "X-CSRFToken" in request.headers


def guard() -> ResponseReturnValue | None:
    if request.endpoint in (None, "static"):
        return None
    marks = vars(current_app.view_functions[request.endpoint])
    if (role := marks.get("role", Role.admin)) is None:
        return None
    if not current_user.is_authenticated:
        if request.method == "GET" and not is_for_a_script():
            return redirect(url_for("login.log_in"))
        abort(401, say("This needs a login: open /login"))
    if current_user.role < role:
        abort(403, say("Your account may not do this: ask an admin"))
    request.max_content_length = marks.get("most_bytes")
    return None


def record(action: str, detail: str = "") -> None:
    audit.record(current_service().database, current_user.name, action, detail)
