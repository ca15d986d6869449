"""Our side of the PLC's sessions, batches and slots. Pure: statuses in, batches out."""

import secrets
from collections.abc import Sequence
from typing import Generic, TypeVar

from oresort.line.shots import Shot
from oresort.plc.registers import SLOT_COUNT, WORD, Batch, Slot, Status

Tag = TypeVar("Tag")


class Session(Generic[Tag]):
    """Each shot carries a tag of the caller's, which comes back with what the PLC made of it."""

    def __init__(self, resume: int | None) -> None:
        self.number = resume or 0
        self.opening = False
        self._closing: set[int] = set()
        self._batch: Batch | None = None  # sent, and not yet shown as done
        self._in_batch: dict[int, Tag] = {}
        self._in_plc: dict[int, Tag] = {}
        self._abandoned: list[Tag] = []

    def is_known(self, status: Status) -> bool:
        """False if the PLC has restarted, or was last spoken to by someone else."""
        return status.session != 0 and status.session in {self.number, *self._closing}

    def is_open(self, status: Status) -> bool:
        return status.session == self.number != 0 and not self.opening

    @property
    def has_shots(self) -> bool:
        return bool(self._in_batch or self._in_plc)

    def reopen(self, status: Status) -> None:
        """Move to a new session, which empties the PLC's slots."""
        self._closing = {status.session, self.number}
        while self.number in self._closing or not self.number:
            self.number = secrets.randbelow(WORD + 1)
        self.opening = True
        self._abandoned += self._in_batch.values()
        self._batch, self._in_batch = None, {}

    def observe(self, status: Status) -> list[tuple[Tag, Slot]]:
        """The shots that have ended since the last status."""
        if status.session == self.number:
            self.opening, self._closing = False, set()
            if self._batch and self._batch.number == status.batch_done:
                self._in_plc |= self._in_batch
                self._batch, self._in_batch = None, {}
        ended = [(tag, Slot.DROPPED) for tag in self._abandoned]
        self._abandoned = []
        for number in list(self._in_plc):
            if (state := status.slot(number)) is not Slot.WAITING:
                ended.append((self._in_plc.pop(number), state))
        return ended

    def free_slots(self, status: Status) -> list[int]:
        """Where a new batch could put its shots. None are free while one is under way."""
        if self._batch or not self.is_open(status):
            return []
        return [number for number in range(SLOT_COUNT) if status.slot(number) is not Slot.WAITING]

    def submit(self, status: Status, shots: Sequence[tuple[Tag, Shot]], test_lane: int) -> None:
        placed = dict(zip(self.free_slots(status)[: len(shots)], shots, strict=True))
        self._in_batch = {number: tag for number, (tag, _) in placed.items()}
        self._batch = Batch(
            number=(status.batch_done + 1) & WORD,
            shots={number: shot for number, (_, shot) in placed.items()},
            test_lane=test_lane,
        )

    def batch(self, status: Status) -> Batch:
        """What to write now: the same batch until the PLC shows it as done."""
        return self._batch or Batch(number=0 if self.opening else status.batch_done)
