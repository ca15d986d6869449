"""The line process: one thread cycles the PLC, and others do all that could make it wait."""

import signal
import threading
import time
from dataclasses import replace

from pydantic import TypeAdapter

from oresort import rpc
from oresort.controller import Controller
from oresort.line.frames import Frame
from oresort.plc.link import ModbusLink
from oresort.processes.child import Launch, run_child
from oresort.processes.clerks import ArmingClerk, RecordsClerk
from oresort.processes.pulse import HUNG_S
from oresort.site import read_setup
from oresort.store.arming import ArmingFile
from oresort.store.database import Database
from oresort.store.lines import load_odometer
from oresort.store.snapshots import Watcher
from oresort.wording import say
from oresort_models.errors import InputError

MIN_CYCLE_S = 0.025
DRAIN_S = 4.0
_FRAME = TypeAdapter(Frame)


def _refuse_if_stale(message: rpc.Message) -> None:
    if time.monotonic() > message["deadline_s"]:
        raise InputError(say("the line was too busy to do that in time: try again"))


def main(launch: Launch) -> None:
    name, line, data_dir = launch.name, launch.config.lines[launch.name], launch.config.data_dir
    assert line.plc
    database, arming_file = Database(data_dir), ArmingFile(data_dir, name)
    watcher, arming, link = Watcher(database), arming_file.load(), ModbusLink(line.plc)
    controller = Controller(
        line,
        line.plc,
        link,
        read_setup(name, line, watcher.snapshot.settings),
        arming=arming,
        odometer_count=load_odometer(database, name),
    )
    arming_clerk = ArmingClerk(arming_file, arming, controller)
    records_clerk = RecordsClerk(name, database, controller)

    cycled_s = time.monotonic()

    def handle(message: rpc.Message, _: bytes) -> object:
        match message["op"]:
            case "frame":
                controller.add_frame(_FRAME.validate_python(message["frame"]))
                return controller.is_standing
            case "alive":
                return time.monotonic() - cycled_s < HUNG_S / 2 and all(
                    c.is_alive() for c in clerks
                )
            case "value":
                controller.values.put(message["slot"], message["number"], message["captured_s"])
                return None
            case "grades":
                return controller.values.grades(message["slot"], time.monotonic())
            case "arm":
                watcher.refresh()  # settings imported just now must not disarm it a moment later
                _refuse_if_stale(message)
                controller.arm()
                arming_clerk.await_saved()
            case "disarm":
                controller.disarm()
                if not arming_clerk.await_saved() and controller.is_disarming:
                    raise InputError(
                        say(
                            "the line is disarmed, but neither the disk nor the PLC has heard, "
                            "so a restart would undo it: turn the PLC's key"
                        )
                    )
            case "test":
                _refuse_if_stale(message)
                controller.test_valve(message["lane"])
        return replace(
            controller.state,
            totals=dict(records_clerk.all_time.totals),
            last_minute=records_clerk.last_minute,
        )

    watcher.start(lambda settings: controller.configure(read_setup(name, line, settings)))
    clerks = [
        threading.Thread(target=each.run, daemon=True) for each in (arming_clerk, records_clerk)
    ]
    for clerk in clerks:
        clerk.start()
    rpc.serve(rpc.socket_path(data_dir, "line", name), handle)

    stops_s: list[float] = []
    signal.signal(signal.SIGTERM, lambda *_: stops_s.append(time.monotonic() + DRAIN_S))
    # The clods that it has seen still get their shots.
    while not stops_s or (controller.has_clods_coming and cycled_s < stops_s[0]):
        cycled_s = time.monotonic()
        controller.cycle()
        time.sleep(max(cycled_s + MIN_CYCLE_S - time.monotonic(), 0))
    link.close()
    records_clerk.save()


if __name__ == "__main__":
    run_child("line", main)
