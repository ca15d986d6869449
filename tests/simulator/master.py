"""The server's half of docs/plc.md, at its barest, for driving a virtual PLC in tests."""

from oresort_sim.motion import Motion
from oresort_sim.plc import Rig, VirtualPlc

OPEN, ARMED, HEALTHY = 1, 2, 4
FLAGS, SESSION, BATCH_DONE, CLOCK_MS, POSITION, ODOMETER = 1, 2, 3, 4, 6, 8
LANES, AIR_KPA, FIRED, LATE, DROPPED, SLOTS = range(10, 16)


def command(beat, session, control, batch, shots=(), test_lane=0):
    """Each shot is (slot, first lane, last lane, start, length)."""
    header = [beat, session, control, batch, test_lane, len(shots)]
    body = []
    for slot, first, last, start, length in shots:
        body += [slot, 256 * first + last, start, length]
    return [value % 65536 for value in (*header, sum(header + body), *body)]


class Master:
    def __init__(self, motion=None, **rig):
        self.plc = VirtualPlc(Rig(**rig), motion or Motion.steady(1000))
        self.session = 7
        self.control = ARMED | HEALTHY
        self.scan()

    def opened(self):
        self.send(control=OPEN)
        self.send()
        return self

    def word(self, offset):
        return self.plc.read(offset, 1)[0]

    def long(self, offset):
        high, low = self.plc.read(offset, 2)
        return high * 65536 + low

    def flag(self, bit):
        return bool(self.word(FLAGS) >> bit & 1)

    def slot(self, number):
        return self.word(SLOTS + number // 8) >> 2 * (number % 8) & 3

    def scan(self):
        self.plc.advance(self.plc.t_s + self.plc.rig.scan_s)

    def command(self, *shots, **changes):
        fields = {
            "beat": self.word(CLOCK_MS + 1),
            "session": self.session,
            "control": self.control,
            "batch": self.word(BATCH_DONE) + bool(shots or changes.get("test_lane")),
        }
        return command(**{**fields, **changes}, shots=shots)

    def send(self, *shots, **changes):
        self.plc.write(32, self.command(*shots, **changes))
        self.scan()

    def run_to(self, t_s):
        """Keep the link alive until then."""
        while self.plc.t_s < t_s - 1e-9:
            self.send()
            self.plc.advance(min(self.plc.t_s + 0.5, t_s))

    def lanes_at(self, t_s):
        self.run_to(t_s)
        return self.plc.open_lanes
