"""What a camera's next model learns from, and the command that trains it, here or elsewhere."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from oresort.improving import exports, shelf
from oresort.improving.files import Entry, entries_of, within
from oresort.improving.lesson import Lesson
from oresort.settings import Settings, Sorting
from oresort.store import labels
from oresort.store.database import Database
from oresort.store.history import Row
from oresort.wording import say
from oresort_models.errors import InputError

USUAL_MINUTES = 10.0
LEAST_BOXED_COUNT = 20  # frames, to train on them alone: a tenth of them choose the threshold
OUT = "model"
_CUTS, _CONFIRMED, _START = "cuts", "confirmed", "start"


@dataclass(frozen=True, kw_only=True)
class Material:
    database: Database
    lesson: Lesson
    rows: list[Row]  # confirmed, and not held back
    label: str  # of the lumps to eject
    running_model: str

    @classmethod
    def of(cls, database: Database, settings: Settings, camera: str) -> Self:
        lesson, label = (
            Lesson(database.folder, camera),
            (settings.eject_of(camera) or Sorting().eject)[0],
        )
        rows = exports.on_disk(database.folder, labels.to_learn_from(database, camera))
        boxed_count = sum(any(each["label"] == label for each in row["boxes"]) for row in rows)
        if not lesson.has_cuts and boxed_count < LEAST_BOXED_COUNT:
            raise InputError(
                say("there is nothing to learn from: find the lumps, or confirm some pictures")
            )
        return cls(
            database=database,
            lesson=lesson,
            rows=rows if boxed_count else [],
            label=label,
            running_model=settings.cameras[camera].model,
        )

    def entries(self) -> Iterator[Entry]:
        yield from within(_CUTS, entries_of(self.lesson.cuts))
        if self.rows:
            yield from within(_CONFIRMED, exports.data_set(self.database.folder, self.rows, "yolo"))
        if not self.lesson.has_cuts:
            yield from within(_START, shelf.entries_of(self.running_model))

    def command(self, minutes: float) -> list[str]:
        """The arguments of `oresort`, in the folder that holds the entries."""
        shared = ["--out", OUT, "--minutes", f"{minutes:g}"]
        if not self.lesson.has_cuts:
            return ["train", _CONFIRMED, "--from", _START, *shared]
        also = ["--also", _CONFIRMED] * bool(self.rows)
        return ["teach", "--cuts", _CUTS, *also, f"--label={self.label}", *shared]

    @property
    def steps_elsewhere(self) -> list[str]:
        return [
            shlex.join(["oresort", *self.command(USUAL_MINUTES)]),
            f"python -m zipfile -c {OUT}.zip {OUT}",
        ]
