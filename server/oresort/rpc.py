"""Calls between our own processes: a JSON message and optional bytes, over a Unix socket."""

import json
import logging
import socket
import socketserver
import struct
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from oresort_models.errors import InputError

Message = dict[str, Any]
Handler = Callable[[Message, bytes], object]
_SIZES = struct.Struct("!II")
log = logging.getLogger(__name__)


class UnavailableError(Exception):
    """The other process is not there, or did not answer in time."""


def _send(peer: socket.socket, message: object, payload: bytes = b"") -> None:
    text = to_json(message)
    peer.sendall(_SIZES.pack(len(text), len(payload)) + text)
    if payload:
        peer.sendall(payload)


def _receive_exactly(peer: socket.socket, size: int) -> bytes:
    chunks = []
    while size:
        if not (chunk := peer.recv(size)):
            raise ConnectionResetError("the connection was closed")
        chunks.append(chunk)
        size -= len(chunk)
    return b"".join(chunks)


def _receive(peer: socket.socket) -> tuple[Message, bytes]:
    text_size, payload_size = _SIZES.unpack(_receive_exactly(peer, _SIZES.size))
    return json.loads(_receive_exactly(peer, text_size)), _receive_exactly(peer, payload_size)


class Client:
    """Keeps its connections for the next call, from whichever thread."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._idle: list[socket.socket] = []

    def call(self, message: Message, payload: bytes = b"", *, timeout_s: float) -> Any:
        """The handler's answer. An `InputError` that it raised is raised again here."""
        while True:
            try:
                peer, fresh = self._idle.pop(), False
            except IndexError:
                peer, fresh = socket.socket(socket.AF_UNIX), True
            try:
                peer.settimeout(timeout_s)
                if fresh:
                    peer.connect(str(self._path))
                _send(peer, message, payload)
                reply, _ = _receive(peer)
                break
            except OSError as error:
                peer.close()
                # A kept connection may lead to a process that has since been replaced.
                if fresh or not isinstance(error, ConnectionError):
                    raise UnavailableError(str(error)) from error
        self._idle.append(peer)
        if "refused" in reply:
            raise InputError(reply["refused"])
        if "failed" in reply:
            raise UnavailableError(reply["failed"])
        return reply["answer"]

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


def serve(path: Path, handler: Handler) -> None:
    """Answer calls in the background, with a thread for each connection."""

    def answer(message: Message, payload: bytes) -> Message:
        try:
            return {"answer": handler(message, payload)}
        except InputError as error:
            return {"refused": str(error)}
        except Exception as error:
            log.exception("A call failed")
            return {"failed": str(error)}

    class Connection(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            try:
                while True:
                    _send(self.request, answer(*_receive(self.request)))
            except ConnectionError:
                return

    class Server(socketserver.ThreadingUnixStreamServer):
        daemon_threads = True
        request_queue_size = 128

    path.unlink(missing_ok=True)
    threading.Thread(target=Server(str(path), Connection).serve_forever, daemon=True).start()
