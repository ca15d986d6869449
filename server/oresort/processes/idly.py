"""`oresort`, at a priority that takes nothing from the line. Threads and children inherit it."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def stand_back() -> None:
    os.nice(19)
    with suppress(OSError):  # some sandboxes know only niceness
        # Whatever else wakes then has the core at once. The disk's priority follows this one.
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")  # the first to go if memory runs out


if __name__ == "__main__":
    stand_back()
    os.execv(sys.executable, [sys.executable, "-P", "-m", "oresort", *sys.argv[1:]])
