"""The shipped nginx.conf in a real nginx: before the service, and before a stand-in that echoes."""

import http.client
import json
import re
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import requests
from flask import Flask
from requests.adapters import HTTPAdapter

from benchmarks.nginx import SHIPPED, free_port, nginx_before
from oresort.web.app import FORM_BYTES, VIEWS
from oresort.web.uploads import MAX_BYTES
from tests.server.service.support import Listener, belt_frame, csrf_token, eventually

CLOCK, FRAMES = "/api/v1/clock", "/api/v1/frames"
FORGED = {"X-Forwarded-For": "192.0.2.9", "X-Forwarded-Proto": "https"}
on_both_ports = pytest.mark.parametrize("port", ["cameras", "people"])


class Echo(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers["Content-Length"] or 0))
        self.send_response(200)
        self.end_headers()
        seen = {name: self.headers.get_all(name) for name in FORGED}
        self.wfile.write(json.dumps(seen | {"path": self.path}).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


class Source(HTTPAdapter):
    def __init__(self, address):
        super().__init__()
        self.init_poolmanager(2, 2, source_address=(address, 0))


def client(front, address="127.0.0.1"):
    session = requests.Session()
    session.trust_env, session.verify = False, front.certificate
    for scheme in ("http://", "https://"):
        session.mount(scheme, Source(address))
    return session


def log_in(front, password, address, name="admin", headers=None):
    person, url = client(front, address), f"{front.people}/login"
    person.headers.update({"Referer": url} | (headers or {}))
    form = {"username": name, "password": password, "csrf_token": csrf_token(person.get(url))}
    person.page = person.post(url, form)
    return person


def refusal(answer):
    assert answer.headers["Content-Type"] == "application/json"
    assert answer.json()["error"]
    return answer.status_code


def chunks(data, size=50_000):
    return (data[start : start + size] for start in range(0, len(data), size))


@pytest.fixture(scope="module")
def before(program, tmp_path_factory):
    program("openssl")
    nginx = program("nginx")
    return lambda url, edits=None: nginx_before(url, tmp_path_factory.mktemp("nginx"), nginx, edits)


@pytest.fixture(scope="module")
def front(before, site):
    with before(site.url) as front:
        yield front


@pytest.fixture(scope="module")
def echo_url():
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def echo(before, echo_url):
    with before(echo_url) as front:
        yield front


@pytest.fixture
def upload(site, front):
    def upload(port, data=None, **options):
        return site.upload(data, url=getattr(front, port), verify=front.certificate, **options)

    return upload


def test_a_login_has_a_secure_cookie_and_its_clients_own_address(site, front):
    forged = FORGED | {"X-Forwarded-Proto": "http"}
    person = log_in(front, site.password, "127.0.0.2", headers=forged)
    assert person.page.url == f"{front.people}/"
    assert [cookie.secure for cookie in person.cookies] == [True]
    logins = site.query("SELECT detail FROM audit WHERE action = 'logged in' ORDER BY rowid")
    assert logins[-1] == ("127.0.0.2",)


@on_both_ports
@pytest.mark.parametrize(("method", "path"), [("GET", CLOCK), ("POST", FRAMES)])
def test_a_clients_forwarding_headers_are_replaced(echo, port, method, path):
    url = getattr(echo, port)
    seen = client(echo, "127.0.0.2").request(method, url + path, headers=FORGED).json()
    assert seen["X-Forwarded-For"] == ["127.0.0.2"]
    assert seen["X-Forwarded-Proto"] == [url.partition(":")[0]]


def test_the_plain_port_has_the_clock_and_uploads_and_nothing_else(site, front, upload):
    camera = client(front)
    camera.headers.update(site.auth())
    assert camera.get(front.cameras + CLOCK).json()["time_us"]
    picture = f"{FRAMES}/{upload('cameras').json()['id']}.jpg"
    for path in ("/", "/login", "/metrics", "/healthz", "/static/page.js", picture, f"{CLOCK}/"):
        for method in ("GET", "POST"):
            answer = camera.request(method, front.cameras + path)
            assert (refusal(answer), "frames only" in answer.text) == (404, True), path


@pytest.mark.parametrize(("path", "allowed"), [(CLOCK, "GET"), (FRAMES, "POST")])
def test_the_plain_port_takes_one_method_for_each_path(echo, path, allowed):
    for method in {"GET", "POST", "PUT", "DELETE", "OPTIONS"} - {allowed}:
        answer = client(echo).request(method, echo.cameras + path)
        assert (refusal(answer), answer.headers["Allow"]) == (405, allowed)


@pytest.mark.parametrize(("method", "path"), [("GET", CLOCK), ("POST", FRAMES)])
def test_the_plain_port_passes_on_the_path_that_it_matched_and_the_query(echo, method, path):
    # Not by requests, which would tidy the path itself.
    with closing(http.client.HTTPConnection(echo.cameras.removeprefix("http://"))) as connection:
        connection.request(method, f"/static/..{path}?feed=0.4")
        assert json.load(connection.getresponse())["path"] == f"{path}?feed=0.4"


@on_both_ports
def test_a_chunked_frame_arrives_whole(upload, port):
    found = upload(port, chunks(belt_frame()[0])).json()["detections"]
    assert found and found == upload(port).json()["detections"]


@on_both_ports
@pytest.mark.parametrize("framed", [bytes, chunks])
def test_an_upload_over_the_limit_is_refused_and_the_next_is_taken(upload, port, framed):
    answer = upload(port, framed(belt_frame()[0].ljust(MAX_BYTES + 1)))
    assert (refusal(answer), "64 MB" in answer.text) == (413, True)
    assert upload(port).ok


@on_both_ports
def test_a_frame_that_is_refused_unread_costs_no_other_camera_its_own(site, front, port):
    stranger, camera, url = client(front), client(front), getattr(front, port) + FRAMES
    for _ in range(100):
        refused = stranger.post(url, bytes(1_000_000), headers={"Authorization": "Bearer wrong"})
        assert refusal(refused) == 401
        assert "not a JPEG" in camera.post(url, b"quick to judge", headers=site.auth()).text


@pytest.mark.parametrize("framed", [bytes, chunks])
@pytest.mark.parametrize("path", ["/login", "/account"])
def test_a_form_is_small(echo, path, framed):
    post, url = client(echo, "127.0.0.3").post, echo.people + path
    assert post(url, framed(bytes(FORM_BYTES))).ok
    assert refusal(post(url, framed(bytes(FORM_BYTES + 1)))) == 413


def test_each_page_that_takes_a_file_gets_it(echo):
    app = Flask(__name__)
    for module in VIEWS:
        app.register_blueprint(module.blueprint)
    paths = [
        re.sub("<.*?>", "name", rule.rule)
        for rule in app.url_map.iter_rules()
        if getattr(app.view_functions[rule.endpoint], "most_bytes", None)
    ]
    assert paths
    for path in paths:
        assert client(echo).post(echo.people + path, bytes(2_000_000)).ok, path


def test_logins_are_limited_for_each_address(echo):
    hasty, url = client(echo, "127.0.0.4"), f"{echo.people}/login"
    answers = [hasty.post(url) for _ in range(15)]
    assert all(answer.ok for answer in answers[:10])
    assert refusal(answers[-1]) == 429
    assert refusal(hasty.post(url, headers=FORGED)) == 429
    assert hasty.get(url).ok
    assert hasty.post(f"{echo.people}/api/v1/lines/main/disarm").ok
    assert client(echo, "127.0.0.5").post(url).ok


def test_the_limit_on_uploads_is_far_above_a_gpus_300_a_second(echo):
    assert int(re.search(r"oresort_cameras:\w+ rate=(\d+)r/s", SHIPPED.read_text())[1]) >= 1500
    camera = client(echo)
    assert all(camera.post(echo.cameras + FRAMES).ok for _ in range(300))


@on_both_ports
def test_uploads_are_limited_for_each_address(before, echo_url, port):
    with before(echo_url, {"rate=2000r/s": "rate=1r/m", "burst=2000": "burst=2"}) as front:
        runaway, url = client(front, "127.0.0.2"), getattr(front, port) + FRAMES
        assert all(runaway.post(url).ok for _ in range(3))
        assert refusal(runaway.post(url)) == 429
        assert client(front).post(url).ok


def test_a_stopped_service_is_named(before):
    with before(f"http://127.0.0.1:{free_port()}") as front:
        for url in (front.cameras + CLOCK, f"{front.people}/", f"{front.people}{FRAMES}/1.jpg"):
            assert refusal(client(front).get(url)) == 503


def test_no_log_holds_a_secret(site, front, upload):
    metrics_token, wrong = site.run("metrics-token").strip(), "n0t-the-right-0ne"
    # People type their password into the name's field, too.
    for name, password in (("admin", wrong), (site.password, wrong)):
        assert log_in(front, password, "127.0.0.6", name).page.status_code == 401
    admin = log_in(front, site.password, "127.0.0.6")
    admin.headers["X-CSRFToken"] = csrf_token(admin.page)
    assert admin.post(f"{front.people}/login", {"password": wrong * 9999}).status_code == 413

    for port in ("cameras", "people"):
        assert upload(port).ok
        assert upload(port, b"no picture").status_code == 400
        assert upload(port, b"", headers={"Authorization": f"Bearer {wrong}"}).status_code == 401
    for token, status in ((metrics_token, 200), (site.tokens["main camera"], 401)):
        bearer = {"Authorization": f"Bearer {token}"}
        assert client(front).get(f"{front.people}/metrics", headers=bearer).status_code == status

    service_log = Path(site.log.name)
    with Listener() as hook:
        hook.answers += [(500, hook.url.encode())] * 100
        form = {"webhook_url": hook.url, "webhook_format": "json", "language": "en"}
        form |= {"min_air_kpa": 400, "high_mud_factor": 2, "shift_starts": "00:00"}
        form["low_disk_gb"] = 100_000  # raises an alarm, which the webhook then refuses
        assert admin.post(f"{front.people}/setup/site", form).ok
        assert admin.post(f"{front.people}/setup/site/webhook").status_code == 400
        eventually(lambda: "not posted yet" in service_log.read_text())

    logs = service_log.read_text() + front.log.read_text()
    assert "A login from 127.0.0.6 was refused" in logs
    assert "too large body" in logs
    hook_key = hook.url.rpartition("=")[2]
    cookie = admin.cookies["oresort"]
    for secret in (site.password, wrong, metrics_token, hook_key, cookie, *site.tokens.values()):
        assert secret not in logs
