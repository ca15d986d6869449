"""One line's cycle: read the PLC, place the frames, write the shots.

It touches neither disk nor clock, only the link that it is given. `cycle` runs in one thread;
the other methods may be called from any, and never wait for the link.
"""

import statistics
import threading
from collections import deque
from dataclasses import replace

from oresort.config import Line, Plc
from oresort.line.arming import Arming, Setup
from oresort.line.clocks import wrapped_step
from oresort.line.dispatch import Dispatcher, least_notice_s
from oresort.line.encoder import Reading
from oresort.line.frames import Blind, Frame
from oresort.line.health import Health
from oresort.line.records import Fate, LineState, Records
from oresort.line.sightings import Clod
from oresort.line.survey import MAX_WAITING_FRAMES, Survey
from oresort.plc import registers, wire
from oresort.plc.registers import Command, Flag, Link, LinkError, Slot, Status
from oresort.plc.session import Session
from oresort.plc.values import Values
from oresort.wording import say
from oresort_models.errors import InputError

HALTED_S = 0.5
STANDING_S = 5.0  # so the frames that show why the belt stopped are kept
FIRING_S = 0.6  # a lane shows as firing for this long, so that a page that polls sees each shot
_FATES = {Slot.FIRED: Fate.FIRED, Slot.LATE: Fate.LATE, Slot.DROPPED: Fate.DROPPED}


class Controller:
    def __init__(
        self,
        line: Line,
        plc: Plc,
        link: Link,
        setup: Setup,
        *,
        arming: Arming | None = None,
        odometer_count: int | None = None,
    ) -> None:
        """`arming` and `odometer_count` are as they were last stored."""
        self._line, self._plc, self._link, self._setup = line, plc, link, setup
        self._lock = threading.Lock()
        self._frames: deque[Frame] = deque(maxlen=MAX_WAITING_FRAMES)
        self._records = Records()
        self.values = Values()
        self.arming = arming
        self._odometer_count = odometer_count
        self._session: Session[Clod] = Session(arming.session if arming else None)
        self._must_reopen = False
        self._test_lane = 0
        self._survey: Survey | None = None
        self._dispatcher = Dispatcher(line)
        self._status: Status | None = None  # None unless the last cycle went through
        self._problem: str | None = say("the PLC has not answered yet")
        self._warning: str | None = None
        self._disarmed_because: str | None = None
        self._disarmed_by_hand = False
        self._health = Health(line.belt)
        self._ticked_s = self._moved_s = 0.0
        self._fired_s: dict[int, float] = {}  # by lane
        self._cycles_s = deque([wire.cycle_s(plc, 1)], maxlen=16)
        self.configure(setup)

    def add_frame(self, frame: Frame) -> None:
        self._frames.append(frame)

    def configure(self, setup: Setup) -> None:
        self.values.configure(setup.slot_owners)
        with self._lock:
            arming = self.arming
            if arming and (setup.refusal or setup.geometry_hash != arming.geometry_hash):
                self._disarm(setup.refusal or say("its geometry was changed"))
            if setup.geometry_hash != self._setup.geometry_hash:
                self._lose_track()
            elif self._survey:
                self._survey.sorting = setup.sorting
            self._setup = setup

    def arm(self) -> None:
        with self._lock:
            if refusal := self._setup.refusal or self._problem:
                raise InputError(say("the line cannot be armed, because {reason}", reason=refusal))
            if self.is_disarming:
                raise InputError(say("the line is still disarming: try again"))
            self._disarmed_because, self._disarmed_by_hand = None, False
            self.arming = Arming(
                session=self._session.number, geometry_hash=self._setup.geometry_hash
            )

    def disarm(self) -> None:
        with self._lock:
            self._disarm(None)
            self._disarmed_because, self._disarmed_by_hand = None, True

    @property
    def is_disarming(self) -> bool:
        """Whether the PLC is still in the session that was armed."""
        return self._must_reopen or self._session.opening

    @property
    def is_standing(self) -> bool:
        """False whenever that is not known."""
        return bool(self._status) and self._ticked_s - self._moved_s > STANDING_S

    @property
    def has_clods_coming(self) -> bool:
        """Whether a shot is still to be sent or fired, on a belt that will bring its clod."""
        with self._lock:
            status, survey = self._status, self._survey
            if not (self.arming and status and survey and Flag.BELT_RUNNING in status.flags):
                return False
            undecided = any(not clod.decided for clod in survey.tracker.clods)
            return undecided or bool(self._frames) or self._session.has_shots

    def test_valve(self, lane: int) -> None:
        with self._lock:
            if not 1 <= lane <= self._line.actuators.count:
                raise InputError(
                    say(
                        "there is no lane {lane}: give 1 to {count}",
                        lane=lane,
                        count=self._line.actuators.count,
                    )
                )
            if not self._status or Flag.KEY_TEST not in self._status.flags:
                raise InputError(say("a valve test needs a PLC that answers, with its key at Test"))
            if mismatch := self._status.mismatch(self._line):
                raise InputError(mismatch)
            self._test_lane = lane

    def take_records(self) -> Records:
        with self._lock:
            records, self._records = self._records, Records()
        return records

    @property
    def state(self) -> LineState:
        with self._lock:
            status, survey = self._status, self._survey
            state = LineState(
                armed=self.arming is not None,
                problem=self._problem,
                refusal=self._setup.refusal,
                warning=self._warning,
                disarmed_because=self._disarmed_because,
                disarmed_by_hand=self._disarmed_by_hand,
            )
            if not status:
                return state
            now_s, running = self._link.answered_s, Flag.BELT_RUNNING in status.flags
            return replace(
                state,
                key=status.key,
                cycle_ms=1000 * statistics.median(self._cycles_s),
                belt_running=running,
                speed_mm_s=survey.encoder.speed_mm_s if survey else None,
                spare_ms=self._spare_ms(survey) if survey and running else None,
                air_kpa=status.air_kpa,
                valve_limited=Flag.VALVE_LIMITED in status.flags,
                firing_lanes=[n for n, at_s in self._fired_s.items() if now_s - at_s < FIRING_S],
                camera_faults=survey.camera_faults if survey else {},
                values_problem=self.values.problem,
            )

    def _spare_ms(self, survey: Survey) -> float | None:
        lead_mm, speed_mm_s = survey.least_lead_mm, survey.encoder.speed_mm_s
        if lead_mm is None or speed_mm_s < self._line.belt.min_speed_mm_s / 2:
            return None
        spare_s = lead_mm / speed_mm_s - least_notice_s(statistics.median(self._cycles_s))
        return 1000 * spare_s - self._line.actuators.open_lag_ms

    def cycle(self) -> None:
        try:
            status = Status.decode(self._link.read(registers.STATUS_OFFSET, registers.STATUS_SIZE))
            with self._lock:
                command = self._step(status)
            started_s = self._link.sent_s
            self._link.write(registers.COMMAND_OFFSET, command.encode())
            with self._lock:
                self._cycles_s.append(self._link.answered_s - started_s)
            if not command.batch.shots:
                self.values.exchange(self._link)
        except LinkError as error:
            with self._lock:
                self._status, self._problem, self._warning = None, str(error), None
                self._test_lane = 0

    def _step(self, status: Status) -> Command:
        session, previous = self._session, self._status
        self._status = status
        if not previous or previous.clock_ms != status.clock_ms:
            self._ticked_s = self._link.answered_s
        has_moved = not previous or previous.position_count != status.position_count
        if has_moved or (self._survey and self._survey.moves_uncounted):
            self._moved_s = self._link.answered_s
        if previous and Flag.BELT_RUNNING in status.flags:
            ran_ms = wrapped_step(status.clock_ms, previous.clock_ms, 32)
            self._records.totals["running_s"] += ran_ms / 1000 * session.is_known(status)
        if not session.is_known(status):
            self._disarm(say("the PLC has restarted, or was disarmed meanwhile"))
            self._lose_track()
            self._must_reopen |= not session.opening
        for clod, slot in session.observe(status):
            disarmed = slot is Slot.DROPPED and not self.arming
            self._settle(clod, Fate.DISARMED if disarmed else _FATES[slot])
        # The first reply after a failure may be a late one, whose moment is unknown.
        if previous and session.is_known(status):
            self._follow_belt(status)
        if self._must_reopen:
            self._must_reopen = False
            session.reopen(status)

        self._problem = self._diagnose(status)
        armed = self.arming is not None and session.is_open(status)
        if self._survey:
            self._dispatch(self._survey, status, armed=armed, may_send=bool(previous))
        self._warning = None
        if armed and self._survey:
            running = Flag.BELT_RUNNING in status.flags
            self._warning = self._health.warning(
                self._survey, self._link.answered_s, running=running
            )
        return Command(
            clock_ms=status.clock_ms,
            session=session.number,
            opening=session.opening,
            armed=armed,
            healthy=armed and not self._problem and not self._warning,
            batch=session.batch(status),
        )

    def _disarm(self, cause: str | None) -> None:
        if self.arming:
            self.arming, self._must_reopen, self._disarmed_because = None, True, cause

    def _settle(self, clod: Clod, fate: Fate) -> None:
        actuators, now_s = self._line.actuators, self._link.answered_s
        lane = actuators.lane_at((clod.patch.left_mm + clod.patch.right_mm) / 2)
        self._records.add_clod(clod, fate, lane if 1 <= lane <= actuators.count else None)
        self._health.add_fate(now_s, fate)
        if fate is Fate.FIRED:
            self._fired_s.update(dict.fromkeys(clod.lanes, now_s))

    def _lose_track(self) -> None:
        """Counts or pixels no longer mean what they did: nothing planned on them may fire."""
        for clod in self._survey.tracker.clods if self._survey else ():
            if not clod.decided:
                self._settle(clod, Fate.DISARMED)
        self._survey, self._dispatcher = None, Dispatcher(self._line)

    def _follow_belt(self, status: Status) -> None:
        plc, belt = self._plc, self._line.belt
        request_s = wire.frame_s(plc, wire.READ_REQUEST_BYTES) + wire.silence_s(plc)
        reading = Reading(
            earliest_s=self._link.sent_s + request_s,
            latest_s=self._link.answered_s - wire.frame_s(plc, wire.STATUS_REPLY_BYTES),
            clock_ms=status.clock_ms,
            position_count=status.position_count,
        )
        if self._survey and not self._survey.encoder.is_plausible(reading, belt.max_speed_mm_s):
            self._disarm(say("the encoder's count jumped"))
            self._lose_track()
        if self._survey:
            while self._frames:
                self._survey.add_frame(self._frames.popleft())
            in_range = belt.is_in_range(self._survey.encoder.speed_mm_s)
            sorting = self.arming is not None and not self._problem and in_range
            for reason, length_mm in self._survey.add_reading(reading):
                self._records.add_belt(reason, length_mm, sorting=sorting)
        else:
            self._survey = Survey(self._line, self._setup.cameras, self._setup.sorting, reading)
            if self._odometer_count is not None:
                missed_count = wrapped_step(status.odometer_count, self._odometer_count, 32)
                if missed_count < 0:  # the PLC has lost its odometer, and began again from 0
                    missed_count = status.odometer_count
                self._records.add_belt(Blind.DOWNTIME, missed_count / belt.counts_per_mm)
        self._odometer_count = self._records.odometer_count = status.odometer_count

    def _dispatch(self, survey: Survey, status: Status, *, armed: bool, may_send: bool) -> None:
        can_send = may_send and not status.mismatch(self._line)
        free_count = len(self._session.free_slots(status)) if can_send else 0
        decisions = self._dispatcher.decide(
            survey,
            armed=armed,
            room=min(free_count, self._plc.shots_per_write),
            cycle_s=statistics.median(self._cycles_s),
        )
        for clod, fate in decisions.fates:
            self._settle(clod, fate)
        if decisions.shots or (self._test_lane and free_count):
            self._session.submit(status, decisions.shots, self._test_lane)
            self._test_lane = 0

    def _diagnose(self, status: Status) -> str | None:
        if self._link.answered_s - self._ticked_s > HALTED_S:
            return say("the PLC's clock stands still: put the PLC into its run mode")
        if mismatch := status.mismatch(self._line):
            return mismatch
        if not (self._session.is_open(status) and Flag.LINK_ALIVE in status.flags and self._survey):
            return say("the PLC has not taken our commands yet: if this lasts, check its program")
        if Flag.KEY_RUN not in status.flags:
            return say("the PLC's key is not at Run: turn it")
        return None
