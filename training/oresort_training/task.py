"""All that a task adds to training: its data, its lesson and its scores."""

import hashlib
import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, Self

from oresort_models.backends.torch_net import TorchRunner
from oresort_models.bundle import Manifest, Preprocessing, Scores
from oresort_models.model import Model
from oresort_models.nets.base import Net
from oresort_models.pictures import Pixels
from oresort_models.tasks import RUN_MODELS
from oresort_training.dataset import DataError, Dataset, Labelled, SampleT
from oresort_training.lessons import NextLosses, Setting
from oresort_training.recipe import Recipe
from oresort_training.split import Parts, in_runs

_MOST_HELD_OUT = 400


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What the user says of the data. A model that is scored or fine-tuned fills in the rest."""

    val_is_enough: bool = False  # then `train` is read, and need exist, only if there is no `val`
    columns: dict[str, str] = field(default_factory=dict)  # of an assay table, by role
    classes: tuple[str, ...] = ()  # of a mask's values
    unlabelled_value: int | None = None
    model: Manifest | None = None


class Evaluation(ABC):
    """What a model made of some samples."""

    @abstractmethod
    def headline(self) -> dict[str, float]:
        """What a run follows, by title. Each is 1 at best, and 0 or less for a useless model."""

    @abstractmethod
    def chosen(self, manifest: Manifest) -> Manifest:
        """With the choices made that these samples call for, such as the threshold."""

    @abstractmethod
    def scores(self, manifest: Manifest) -> Scores: ...

    def by_class(self) -> dict[str, dict[str, float]]:
        """Some score of each class, under the score's name."""
        return {}

    @abstractmethod
    def write_report(self, folder: Path, manifest: Manifest) -> None: ...


class Task(ABC, Generic[SampleT]):
    loss_names: ClassVar[tuple[str, ...]]
    unit: ClassVar[str] = "pictures"
    held_out_share: ClassVar[float] = 0.1

    def __init__(self, dataset: Dataset[SampleT]) -> None:
        self.dataset = dataset

    @classmethod
    @abstractmethod
    def read(cls, source: Path, reading: Reading) -> Self:
        """Or raise one DataError that lists the problems, one a line."""

    @abstractmethod
    def draft(self, parts: Parts[SampleT], recipe: Recipe) -> dict[str, Any]:
        """The manifest's `input`, and any other field that is the task's to set."""

    def prepare(self, net: Net, manifest: Manifest, learn: Sequence[SampleT]) -> None:
        """Set what a new network takes straight from the data."""

    @abstractmethod
    def lesson(
        self, net: Net, manifest: Manifest, learn: Sequence[SampleT], setting: Setting
    ) -> NextLosses: ...

    @abstractmethod
    def check(self, sample: SampleT, manifest: Manifest) -> None:
        """Load it, so that a bad one does not surface only at the end of a run."""

    @abstractmethod
    def evaluate(self, model: Any, samples: Sequence[SampleT]) -> Evaluation:
        """Run a model of this task on the samples' files, as it is served."""

    def model_of(self, manifest: Manifest, runner: TorchRunner) -> Model[Any]:
        return RUN_MODELS[manifest.task](manifest, runner)

    def calibration(self, samples: Sequence[SampleT], to: Preprocessing) -> list[Pixels]:
        """The inputs to try INT8 on, if the task tries it."""
        return []

    def can_score(self, samples: Sequence[SampleT]) -> bool:
        return bool(samples)

    def box_count(self, samples: Sequence[SampleT]) -> int | None:
        return None

    def take(
        self, samples: Sequence[SampleT], count: int
    ) -> tuple[Sequence[SampleT], Sequence[SampleT]]:
        """What is left, and about `count` samples that are as unlike those as can be."""
        return in_runs(samples, count)

    def train_and_val(self, val_share: float) -> tuple[Sequence[SampleT], Sequence[SampleT]]:
        """The data set's own split, or else one that is made."""
        dataset = self.dataset
        if dataset.val:
            return dataset.train, dataset.val
        return self.take(dataset.train, round(len(dataset.train) * val_share))

    def hold_out(self, samples: Sequence[SampleT]) -> tuple[Sequence[SampleT], Sequence[SampleT]]:
        count = min(_MOST_HELD_OUT, math.ceil(len(samples) * self.held_out_share))
        return self.take(samples, count)

    def split(self, val_share: float) -> Parts[SampleT]:
        train, val = self.train_and_val(val_share)
        learn, held_out = self.hold_out(train)
        if not self.can_score(learn) or not self.can_score(held_out):
            raise DataError(
                f"{self.dataset.folder} has too few labelled {self.unit} outside val to learn "
                "from: add more"
            )
        return Parts(learn=learn, held_out=held_out, val=val)

    def sha256(self) -> str:
        return sha256_of((*self.dataset.train, *self.dataset.val))

    def unlearnt(self, manifest: Manifest) -> Sequence[SampleT]:
        """Of data that is not the model's own."""
        return (*self.dataset.train, *self.dataset.val)

    def val_share_of(self, manifest: Manifest) -> float | None:
        """What makes a model's own split again. None unless it learnt from this data."""
        trained_on = manifest.trained_on
        return trained_on.val_share or 0 if trained_on.data_sha256 == self.sha256() else None

    def parts_for_export(self, manifest: Manifest) -> Parts[SampleT]:
        """The run's own parts, or else every sample of other data to make the choices on."""
        if (val_share := self.val_share_of(manifest)) is not None:
            return self.split(val_share)
        dataset = self.dataset
        everything, kind = self.unlearnt(manifest), "simulated" if dataset.rendered else "real"
        title = f"all of {dataset.folder.resolve().name} ({kind})"
        return Parts(learn=everything, held_out=everything, val=(), held_out_title=title)


def sha256_of(samples: Sequence[Labelled]) -> str:
    """Knows a data set again after it was moved, or its labels were corrected."""
    paths = (sample.picture for sample in samples)
    names = "\n".join(f"{path.name} {path.is_file() and path.stat().st_size}" for path in paths)
    return hashlib.sha256(names.encode(errors="surrogateescape")).hexdigest()
