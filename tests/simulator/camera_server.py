"""The server's half of docs/camera-protocol.md, at its barest, which notes what it is sent."""

import json
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "test-token"


def wait_until(condition):
    deadline_s = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline_s, "waited a minute in vain"
        time.sleep(0.01)


@dataclass
class Upload:
    headers: Message
    body: bytes
    arrived_s: float


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self):
        super().setup()
        self.server.connections.append(self.connection)

    def do_GET(self):
        self.server.clock_readings += 1
        time_us = round((time.monotonic() + self.server.ahead_s) * 1e6)
        self.answer("/api/v1/clock", {"time_us": time_us})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.uploads.append(Upload(self.headers, body, time.monotonic()))
        self.server.may_answer.wait()
        self.answer("/api/v1/frames", {})

    def answer(self, path, fields):
        allowed = self.path == path and self.headers["Authorization"] == f"Bearer {TOKEN}"
        fields = {**fields, "clock_id": self.server.clock_id} if allowed else {"error": "Who?"}
        body = json.dumps(fields).encode()
        self.send_response(200 if allowed else 401)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class CameraServer(ThreadingHTTPServer):
    def __init__(self, port=0, clock_id="first", ahead_s=5000.0):
        super().__init__(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.clock_id, self.ahead_s = clock_id, ahead_s
        self.uploads, self.connections, self.clock_readings = [], [], 0
        self.may_answer = threading.Event()
        self.may_answer.set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def hang_up(self):
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def server_close(self):
        self.may_answer.set()
        self.shutdown()
        super().server_close()
        self.hang_up()

    def stamped(self):
        return [x for x in self.uploads if x.headers["X-Clock-Id"] == self.clock_id]
