"""A job's process. It keeps the job's row, and leaves all hard work to commands that it runs idly.

It is not idle itself: starved while it held the database, it would hold up the frames.
"""

import os
import signal
import threading

from oresort.improving.work import Work
from oresort.processes.child import Launch, run_child
from oresort.store import jobs
from oresort.store.database import Database


def main(launch: Launch) -> None:
    # The supervisor gave us a process group of our own, and our commands are in it.
    signal.signal(signal.SIGTERM, lambda *_: os.killpg(os.getpid(), signal.SIGKILL))
    database = Database(launch.config.data_dir)
    if job := jobs.begin(database, int(launch.name)):
        Work(launch.config, database, job).do()
    threading.Event().wait()  # until the supervisor has read that it is over


if __name__ == "__main__":
    run_child("job", main)
