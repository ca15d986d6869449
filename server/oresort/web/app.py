"""The Flask application."""

import io
from collections.abc import Iterable
from typing import IO
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, Response, jsonify, make_response, render_template, request
from flask_wtf import CSRFProtect
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from oresort.store.accounts import cookie_key
from oresort.store.database import StoreError
from oresort.web import (
    access,
    alarms,
    calibration,
    cameras,
    health,
    history,
    improve,
    language,
    live,
    login,
    metrics,
    models,
    people,
    proxy,
    reports,
    review,
    setup,
    teaching,
    templating,
    trend,
    trials,
)
from oresort.web.service import Service
from oresort.wording import say
from oresort_models.errors import InputError

FORM_BYTES = 64_000
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
VIEWS = (
    *(health, login, live, alarms, history, trend, trials, reports),
    *(setup, calibration, people, metrics, improve, teaching, review, models),
)
_PLAIN_WORDS = {
    404: say("There is no such page"),
    413: say("This is too large: a picture may have up to 64 MB, and a model 500 MB"),
    500: say("Something failed in the server: its log says what"),
}


class InMemoryRequest(Request):
    def _get_file_stream(self, *_: object, **__: object) -> IO[bytes]:
        return io.BytesIO()  # Werkzeug would spool a large upload to the disk


def _add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response


def _failure(status: int, text: str) -> Response:
    text = language.translated(text)
    if access.is_for_a_script():
        return make_response(jsonify(error=text), status)
    return make_response(render_template("error.html", problem=text), status)


def _http_error(error: HTTPException) -> Response:
    status, text = error.code or 500, str(error.description)
    if isinstance(error, CSRFError):
        text = say("This page has expired: load it again")
    elif text == type(error).description:
        text = _PLAIN_WORDS.get(status, text)
    response = _failure(status, text)
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _bare_app(service: Service) -> Flask:
    """All that a camera needs."""
    app = Flask(__name__)
    app.request_class = InMemoryRequest
    app.extensions["oresort"] = service
    app.register_blueprint(cameras.blueprint)
    app.after_request(_add_headers)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(InputError, lambda error: _failure(400, str(error)))

    @app.errorhandler(StoreError)
    def store_failed(error: StoreError) -> Response:
        app.logger.warning("%s", error)
        return _failure(503, say("The database failed: check the server's disk and log"))

    return app


def create_app(service: Service) -> Flask:
    app = _bare_app(service)
    app.config.update(
        SECRET_KEY=cookie_key(service.database),
        SESSION_COOKIE_NAME="oresort",
        SESSION_COOKIE_SAMESITE="Lax",
        MAX_CONTENT_LENGTH=FORM_BYTES,
        WTF_CSRF_TIME_LIMIT=None,  # the page stays open for a shift, and Disarm must still work
    )
    app.url_map.merge_slashes = False  # a redirect would turn an upload into a GET
    app.before_request(access.guard)
    CSRFProtect(app).exempt(cameras.blueprint)
    access.manager.init_app(app, add_context_processor=False)
    proxy.init_app(app, service.config.web.proxies)
    language.init_app(app)
    templating.init_app(app)
    for module in VIEWS:
        app.register_blueprint(module.blueprint)
    for_people, for_frames = app.wsgi_app, _bare_app(service).wsgi_app

    def choose(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        """A frame has no time for sessions, logins and languages."""
        is_frame = (environ["REQUEST_METHOD"], environ["PATH_INFO"]) == ("POST", "/api/v1/frames")
        return (for_frames if is_frame else for_people)(environ, start)

    app.wsgi_app = choose  # type: ignore[method-assign, assignment]
    return app
