"""Runs `oresort` on the cores that the line leaves, and follows what it prints."""

import os
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path

from oresort.wording import say
from oresort_models.errors import InputError

_PROGRESS = re.compile(r"\s*(\d+)% ")
_ERROR = "Error: "
_MOST_LINE_COUNT, _MOST_LINE_LENGTH = 40, 500


class Commands:
    """One job's. `tell` hears the share that is done, if that is known, and the last lines."""

    def __init__(
        self, folder: Path, tell: Callable[[float | None, str], None], *, may_use_gpu: bool
    ) -> None:
        self._folder, self._tell = folder, tell
        # What a cancelled command leaves behind then goes with the job's folder.
        self._environment = os.environ | {"TMPDIR": str(folder)}
        if not may_use_gpu:
            self._environment["CUDA_VISIBLE_DEVICES"] = ""
        self._lines: deque[str] = deque(maxlen=_MOST_LINE_COUNT)

    @property
    def log(self) -> str:
        return "\n".join(self._lines)

    def run(self, arguments: Sequence[object], *, most_s: float | None = None) -> str:
        """Its standard output, or an `InputError` with the reason that it gave."""
        share, problem, output = None, None, self._folder / "output.txt"
        with (
            output.open("wb") as file,
            subprocess.Popen(
                [sys.executable, "-P", "-m", "oresort.processes.idly", *map(str, arguments)],
                cwd=self._folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            ) as process,
        ):
            assert process.stderr
            (timer := threading.Timer(most_s or threading.TIMEOUT_MAX, process.kill)).start()
            for line in process.stderr:
                line = line.rstrip()[:_MOST_LINE_LENGTH]
                if progress := _PROGRESS.match(line):
                    share = min(int(progress[1]) / 100, 1)
                    if self._lines and _PROGRESS.match(self._lines[-1]):
                        self._lines.pop()
                elif line.startswith(_ERROR):
                    problem = line.removeprefix(_ERROR)
                self._lines.append(line)
                self._tell(share, self.log)
            timer.cancel()
        if process.returncode:
            raise InputError(
                problem
                or say(
                    "it ended with status {status}: it may have run out of memory or time",
                    status=process.returncode,
                )
            )
        return output.read_text("utf-8", "replace")
