"""Renders in a process of its own, so that the GIL never holds up the PLC or a clock reading."""

from __future__ import annotations

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Self

from oresort_sim.optics import Exposure

Picture = Callable[[Exposure], bytes]


class Darkroom:
    """A `Picture` that runs what `make_picture`, which must be picklable, gives in the child."""

    def __init__(self, make_picture: Callable[[], Picture]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, childs_pipe = context.Pipe()
        self._process = context.Process(
            target=_work, args=(make_picture, childs_pipe), name="darkroom", daemon=True
        )
        with childs_pipe:
            self._process.start()

    def __call__(self, exposure: Exposure) -> bytes:
        try:
            self._pipe.send(exposure)
            result: bytes | Exception = self._pipe.recv()
        except (EOFError, OSError) as error:
            raise RuntimeError("The simulator's rendering process has ended.") from error
        if isinstance(result, Exception):
            raise result
        return result

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _work(make_picture: Callable[[], Picture], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    picture = make_picture()
    # However the parent ends, its end of the pipe closes, and that ends us.
    with suppress(EOFError, OSError):
        while True:
            exposure = pipe.recv()
            result: bytes | Exception
            try:
                result = picture(exposure)
            except Exception as error:
                result = error
            pipe.send(result)
