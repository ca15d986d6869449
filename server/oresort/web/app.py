"""The Flask application."""

import io
from typing import IO

from flask import Flask, Request, Response, jsonify
from flask_wtf import CSRFProtect
from werkzeug.exceptions import HTTPException

from oresort.store.accounts import cookie_key
from oresort.store.database import StoreError
from oresort.web import cameras, health, live, login
from oresort.web.service import Service
from oresort_models.errors import InputError

FORM_BYTES = 16_000
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
}


class InMemoryRequest(Request):
    def _get_file_stream(self, *_: object, **__: object) -> IO[bytes]:
        return io.BytesIO()  # Werkzeug would spool a large upload to the disk


def create_app(service: Service) -> Flask:
    app = Flask(__name__)
    app.request_class = InMemoryRequest
    app.extensions["oresort"] = service
    app.config.update(
        SECRET_KEY=cookie_key(service.database),
        SESSION_COOKIE_NAME="oresort",
        SESSION_COOKIE_SAMESITE="Lax",
        MAX_CONTENT_LENGTH=FORM_BYTES,
        WTF_CSRF_TIME_LIMIT=None,  # the page stays open for a shift, and Disarm must still work
    )
    CSRFProtect(app).exempt(cameras.blueprint)
    login.manager.init_app(app)
    for module in (cameras, health, live, login):
        app.register_blueprint(module.blueprint)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> Response:
        response = jsonify(error=error.description)
        response.status_code = error.code or 500
        response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
        return response

    @app.errorhandler(InputError)
    def refused(error: InputError) -> tuple[Response, int]:
        return jsonify(error=str(error)), 400

    @app.errorhandler(StoreError)
    def store_failed(error: StoreError) -> tuple[Response, int]:
        app.logger.warning("%s", error)
        return jsonify(error="The database failed: check the server's disk and log"), 503

    return app
