"""The line process: one thread cycles the PLC, and others do all that could make it wait."""

import logging
import signal
import threading
import time
from dataclasses import replace

from pydantic import TypeAdapter

from oresort import rpc
from oresort.controller import Controller
from oresort.line.frames import Frame
from oresort.line.records import LineState, Records
from oresort.peers import socket_path
from oresort.plc.link import ModbusLink
from oresort.processes.child import Launch, run_child
from oresort.site import read_setup
from oresort.store import lines
from oresort.store.database import Database, StoreError
from oresort.store.snapshots import Watcher

MIN_CYCLE_S = 0.025
SAVE_S = 0.5
ARMING_S = 1.0
_FRAME = TypeAdapter(Frame)
log = logging.getLogger("oresort.line")


class Clerk:
    """Keeps the database, and the log, up with the controller."""

    def __init__(self, name: str, database: Database, controller: Controller) -> None:
        self._name, self._database, self._controller = name, database, controller
        self._lock = threading.Lock()
        self._saved_arming = lines.load_line(database, name)[0]
        self._unsaved = Records()
        self._logged: LineState | None = None
        self.all_time = Records()
        self.all_time.totals.update(lines.load_totals(database, name))
        self._wake = threading.Event()

    def run(self) -> None:
        while True:
            self._wake.wait(SAVE_S)
            self._wake.clear()
            self.save()

    def await_arming(self) -> None:
        """Wait until it is on the disk. If the disk fails, the PLC has had time to hear of it."""
        self._wake.set()
        deadline_s = time.monotonic() + ARMING_S
        while self._saved_arming != self._controller.arming and time.monotonic() < deadline_s:
            time.sleep(0.01)

    def save(self) -> None:
        with self._lock:
            self._log_changes()
            records = self._controller.take_records()
            self._unsaved.absorb(records)
            self.all_time.absorb(Records(totals=records.totals))
            try:
                if (arming := self._controller.arming) != self._saved_arming:
                    lines.save_arming(self._database, self._name, arming)
                    self._saved_arming = arming
                if self._unsaved.totals:
                    lines.save_records(self._database, self._name, self._unsaved)
                    self._unsaved = Records()
            except StoreError as error:
                log.debug("Keeping the records for later: %s", error)

    def _log_changes(self) -> None:
        state, last = self._controller.state, self._logged
        if not last or state.armed != last.armed:
            log.info("Armed" if state.armed else "Disarmed")
        if not last or state.problem != last.problem:
            log.info(f"Cannot sort: {state.problem}" if state.problem else "Ready to sort")
        self._logged = state


def main(launch: Launch) -> None:
    name, line = launch.name, launch.config.lines[launch.name]
    assert line.plc
    database = Database(launch.config.data_dir)
    watcher = Watcher(database)
    arming, odometer_count = lines.load_line(database, name)
    setup = read_setup(name, line, watcher.snapshot.settings)
    link = ModbusLink(line.plc)
    controller = Controller(
        line, line.plc, link, setup, arming=arming, odometer_count=odometer_count
    )
    clerk = Clerk(name, database, controller)

    def handle(message: rpc.Message, _: bytes) -> object:
        match message["op"]:
            case "frame":
                controller.add_frame(_FRAME.validate_python(message["frame"]))
                return None
            case "arm":
                # Settings imported a moment ago must not disarm it a moment later.
                watcher.refresh()
                controller.arm()
                clerk.await_arming()
            case "disarm":
                controller.disarm()
                clerk.await_arming()
            case "test":
                controller.test_valve(message["lane"])
        return replace(controller.state, totals=dict(clerk.all_time.totals))

    watcher.start(lambda settings: controller.configure(read_setup(name, line, settings)))
    rpc.serve(socket_path(launch.config, "line", name), handle)
    if lines.load_line(database, name)[0] != arming:  # disarmed before we could be reached
        controller.disarm()
    threading.Thread(target=clerk.run, daemon=True).start()

    stopping = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stopping.set())
    while not stopping.is_set():
        started_s = time.monotonic()
        controller.cycle()
        time.sleep(max(started_s + MIN_CYCLE_S - time.monotonic(), 0))
    link.close()
    clerk.save()


if __name__ == "__main__":
    run_child("line", main)
