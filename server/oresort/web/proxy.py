"""Behind nginx: the client's own address, and cookies that never leave TLS."""

from collections.abc import Iterable, Sequence
from ipaddress import IPv4Network, IPv6Network, ip_address
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request
from flask.sessions import SecureCookieSessionInterface
from werkzeug.middleware.proxy_fix import ProxyFix


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def init_app(app: Flask, proxies: Sequence[IPv4Network | IPv6Network]) -> None:
    """Anyone can send a proxy's headers, so they count only from these addresses."""
    plain, proxied = app.wsgi_app, ProxyFix(app.wsgi_app, x_for=1, x_proto=1)

    def choose(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        is_proxied = "HTTP_X_FORWARDED_FOR" in environ and any(
            ip_address(environ["REMOTE_ADDR"]) in network for network in proxies
        )
        return (proxied if is_proxied else plain)(environ, start)

    app.wsgi_app = choose  # type: ignore[method-assign, assignment]
    app.session_interface = _Sessions()
