"""On PYTHONPATH, this sets Python's wall clock ahead by the seconds in the file that is named."""

import datetime
import os
import time
from pathlib import Path

from oresort.store import database

_real_s = time.time


def _stepped_s():
    return _real_s() + float(Path(os.environ["STEP_FILE"]).read_text())


class _Stepped(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return cls.fromtimestamp(_stepped_s(), tz)


time.time = _stepped_s
database.datetime = _Stepped  # C's own reads the clock past `time.time`
