"""Calls between our own processes: a JSON message and optional bytes, over a Unix socket."""

import hashlib
import logging
import socket
import socketserver
import struct
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from oresort_models.errors import InputError

Message = dict[str, Any]
Handler = Callable[[Message, bytes], object]
SOCKETS_LINK = "serve.sockets"  # in the data folder, to the sockets' own: their paths must be short
_ONE_WAY = "one_way"
_BUFFER_BYTES = 1 << 20
_SIZES = struct.Struct("!II")
log = logging.getLogger(__name__)


class UnavailableError(Exception):
    """The other process is not there, or did not answer in time."""


def socket_path(data_dir: Path, kind: str, name: str) -> Path:
    digest = hashlib.sha256(name.encode()).hexdigest()[:12]
    return (data_dir / SOCKETS_LINK).resolve() / f"{kind}-{digest}"


class _Connection:
    def __init__(self, peer: socket.socket) -> None:
        # Room for a whole frame spares both sides a sleep in its middle.
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BUFFER_BYTES)
        self.peer, self._incoming = peer, peer.makefile("rb")

    def send(self, message: object, payload: bytes = b"") -> None:
        text = to_json(message)
        head = _SIZES.pack(len(text), len(payload)) + text
        if (sent := self.peer.sendmsg((head, payload))) < len(head) + len(payload):
            self.peer.sendall(memoryview(head + payload)[sent:])

    def receive(self) -> tuple[Message, bytes]:
        text_size, payload_size = _SIZES.unpack(self._read(_SIZES.size))
        return from_json(self._read(text_size)), self._read(payload_size)

    def close(self) -> None:
        self._incoming.close()
        self.peer.close()

    def _read(self, size: int) -> bytes:
        if len(data := self._incoming.read(size)) < size:
            raise ConnectionResetError("the connection was closed")
        return data


class Client:
    """Keeps its connections for the next call, from whichever thread."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._idle: list[_Connection] = []

    def call(self, message: Message, payload: bytes = b"", *, timeout_s: float) -> Any:
        """The handler's answer. An `InputError` that it raised is raised again here."""
        reply = self._exchange(message, payload, timeout_s)
        if "refused" in reply:
            raise InputError(reply["refused"])
        if "failed" in reply:
            raise UnavailableError(reply["failed"])
        return reply["answer"]

    def tell(self, message: Message, *, timeout_s: float) -> None:
        """Without waiting for the handler."""
        self._exchange(message | {_ONE_WAY: True}, b"", timeout_s)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _exchange(self, message: Message, payload: bytes, timeout_s: float) -> Message:
        while True:
            try:
                connection, fresh = self._idle.pop(), False
            except IndexError:
                connection, fresh = _Connection(socket.socket(socket.AF_UNIX)), True
            try:
                if connection.peer.timeout != timeout_s:
                    connection.peer.settimeout(timeout_s)
                if fresh:
                    connection.peer.connect(str(self._path))
                connection.send(message, payload)
                reply = {} if _ONE_WAY in message else connection.receive()[0]
            except OSError as error:
                connection.close()
                # A kept connection may lead to a process that has since been replaced.
                if fresh or not isinstance(error, ConnectionError):
                    raise UnavailableError(str(error)) from error
            else:
                self._idle.append(connection)
                return reply


def _reply(outcome: Callable[[], object]) -> Message:
    try:
        return {"answer": outcome()}
    except InputError as error:
        return {"refused": str(error)}
    except Exception as error:
        log.exception("A call failed")
        return {"failed": str(error)}


def serve(path: Path, handler: Handler) -> None:
    """Answer calls in the background, with a thread for each connection.

    If the handler gives a Future, whichever thread completes that sends the answer.
    """

    def answer_all(peer: socket.socket, *_: object) -> None:
        def send_result(done: Future[object]) -> None:
            with suppress(OSError):  # the caller has given up
                connection.send(_reply(done.result))

        with closing(_Connection(peer)) as connection, suppress(ConnectionError):
            while True:
                message, payload = connection.receive()
                reply = _reply(partial(handler, message, payload))
                if isinstance(later := reply.get("answer"), Future):
                    later.add_done_callback(send_result)
                elif _ONE_WAY not in message:
                    connection.send(reply)

    class Server(socketserver.ThreadingUnixStreamServer):
        daemon_threads = True
        request_queue_size = 128

    path.unlink(missing_ok=True)
    server = Server(str(path), answer_all)  # type: ignore[arg-type]
    threading.Thread(target=server.serve_forever, daemon=True).start()
