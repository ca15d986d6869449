"""A site as its users run it: the `oresort` command, in real processes."""

import json
import re
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import requests
import tomli_w

from oresort.cli import reference
from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure, Optics, true_boxes
from oresort_sim.plc import Rig
from oresort_sim.render import Renderer

ORESORT = [sys.executable, "-m", "oresort"]


def oresort(*arguments, ok=True):
    done = subprocess.run([*ORESORT, *map(str, arguments)], capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    assert (done.returncode == 0) == ok, done.stdout + done.stderr
    return done.stdout if ok else done.stderr


def eventually(probe, within_s=40):
    deadline_s = time.monotonic() + within_s
    while not (found := probe()):
        assert time.monotonic() < deadline_s, "it did not happen in time"
        time.sleep(0.05)
    return found


@cache
def belt_frame(number=0):
    """A rendered JPEG of a standing belt, and the boxes of its clods."""
    belt, optics = Belt(3, clod_share=0.4), Optics()
    exposure = Exposure(700.0 * number, 700.0 * number)
    clods = [box for lump, box in true_boxes(belt, optics, exposure) if lump.is_clod]
    return Renderer(belt, optics).jpeg(exposure), clods


class Site:
    """`plcs` gives each line's PLC address. A line has the calibrated camera `<line> camera`."""

    program, process, log = ORESORT, None, None

    def __init__(self, folder, plcs, **config):
        made = json.loads(oresort("init", folder, "--json"))
        self.folder, self.config, self.password = folder, made["config"], made["password"]
        lines = {
            name: reference.line_for(Rig(), address).model_dump(mode="json", exclude_none=True)
            for name, address in plcs.items()
        }
        (folder / "oresort.toml").write_text(
            tomli_w.dumps({"web": {"port": 0}, "lines": lines} | config)
        )
        camera = reference.camera_for(Rig(), Optics()).model_dump(mode="json", exclude_none=True)
        self.cameras = {f"{name} camera": camera | {"line": name} for name in plcs}
        self.tokens = {}
        self.import_settings()

    @classmethod
    def at(cls, folder, password):
        """One that is there already."""
        site = cls.__new__(cls)
        site.folder, site.config, site.password = folder, folder / "oresort.toml", password
        site.tokens = {}
        return site

    def run(self, *arguments, ok=True):
        return oresort(*arguments, "-c", self.config, ok=ok)

    def import_settings(self):
        file = self.folder / "settings.toml"
        file.write_text(tomli_w.dumps({"cameras": self.cameras}))
        said = self.run("settings", "import", file)
        self.tokens |= dict(re.findall(r"Added camera (.*), with the token (\w+)", said))

    def start(self):
        self.process = subprocess.Popen(
            [*self.program, "serve", "-c", self.config], stdout=subprocess.PIPE, stderr=self.log
        )
        self.url = self.process.stdout.readline().decode().split()[-1]
        eventually(self.is_healthy)
        return self

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=30)

    def is_healthy(self):
        return requests.get(f"{self.url}/healthz").status_code == 200

    def children(self, kind=""):
        family = psutil.Process(self.process.pid).children(recursive=True)
        module = re.compile(rf"(oresort\.processes\.|true_box_){kind}")
        return [each for each in family if module.search(_command(each))]

    def status(self, line="main"):
        return json.loads(self.run("line", "status", line, "--json"))

    def query(self, sql, *values):
        with closing(
            sqlite3.connect(self.folder / "data/oresort.sqlite", isolation_level=None)
        ) as database:
            return database.execute(sql, values).fetchall()

    def auth(self, camera="main camera"):
        return {"Authorization": f"Bearer {self.tokens[camera]}"}

    def upload(self, data=None, camera="main camera", headers=None, url=None, **options):
        if data is None and "files" not in options:
            data = belt_frame()[0]
        headers = self.auth(camera) | (headers or {})
        return requests.post(f"{url or self.url}/api/v1/frames", data, headers=headers, **options)

    def log_in(self, password=None, url=None, verify=True, name="admin"):
        url, person = url or self.url, requests.Session()
        person.trust_env, person.verify = False, verify
        person.headers["Referer"] = f"{url}/login"
        form = {"username": name, "password": password or self.password}
        form["csrf_token"] = csrf_token(person.get(f"{url}/login"))
        person.page = person.post(f"{url}/login", form)
        person.headers["X-CSRFToken"] = csrf_token(person.page)
        return person

    def add_person(self, name, role):
        """Logged in."""
        return self.log_in(self.run("user", "add", name, "--role", role).strip(), name=name)


def _command(process):
    with suppress(psutil.Error):
        return " ".join(process.cmdline())
    return ""


def csrf_token(page):
    return re.search(r'name="csrf-token" content="([^"]+)"', page.text)[1]


class Listener(ThreadingHTTPServer):
    """A webhook on loopback. It gives its `answers` first, and then 200."""

    def __init__(self):
        self.bodies, self.answers = [], []
        super().__init__(("127.0.0.1", 0), _Hook)
        self.url = f"http://127.0.0.1:{self.server_port}/hook?key=s3cret"
        threading.Thread(target=self.serve_forever, args=(0.05,)).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
        status, body = self.server.answers.pop(0) if self.server.answers else (200, b"ok")
        self.send_response(status)
        self.send_header("Location", self.server.url)
        self.end_headers()
        self.wfile.write(body)
