"""Scores a classifier as it is served, and sets the score below which it is unsure."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from oresort_models.bundle import Manifest, Scores
from oresort_models.classify.model import Classifier
from oresort_training.classify.folders import Sorted
from oresort_training.dataset import picture_bytes, picture_of
from oresort_training.report.charts import chart
from oresort_training.report.sheets import MOST_TILES, write_mistakes, write_sheet
from oresort_training.scoring import class_numbers, middle_of_best, rounded
from oresort_training.task import Evaluation

_WRONG_COST = 3  # a wrong answer costs as much as three right ones earn; "unsure" is free


@dataclass(frozen=True, kw_only=True)
class Outcome(Evaluation):
    classes: Sequence[str]  # the data's
    samples: Sequence[Sorted]
    labels: Sequence[str]  # the likeliest class of each sample
    guesses: NDArray[np.int64]  # the same, among the data's classes
    certainty: NDArray[np.float64]

    @property
    def truths(self) -> NDArray[np.int64]:
        return np.array([sample.class_index for sample in self.samples])

    @property
    def is_right(self) -> NDArray[np.bool_]:
        return np.equal(self.truths, self.guesses)

    def headline(self) -> dict[str, float]:
        return {"top-1": float(self.is_right.mean())}

    def chosen(self, manifest: Manifest) -> Manifest:
        thresholds = np.arange(50, 100) / 100  # a sure class is likelier than all others together
        gains = (self.certainty >= thresholds[:, None]) @ np.where(self.is_right, 1, -_WRONG_COST)
        threshold = middle_of_best(thresholds, gains / len(self.samples), 0.005)
        return manifest.model_copy(update={"threshold": threshold})

    def scores(self, manifest: Manifest) -> Scores:
        is_right, is_sure = self.is_right, self.certainty >= manifest.threshold
        figures = {"top1": is_right.mean(), "unsure_share": 1 - is_sure.mean()}
        if is_sure.any():
            figures["right_when_sure"] = is_right[is_sure].mean()
        return {"pictures": len(is_right), "errors": int((~is_right).sum())} | rounded(figures)

    def by_class(self) -> dict[str, dict[str, float]]:
        truths, is_right = self.truths, self.is_right
        shares = {self.classes[n]: float(is_right[truths == n].mean()) for n in np.unique(truths)}
        return {"top1": shares}

    def write_report(self, folder: Path, manifest: Manifest) -> None:
        count = len(self.classes)
        confusion = np.zeros((count, count + 1))
        np.add.at(confusion, (self.truths, self.guesses), 1)
        with chart(folder / "confusion.png", (min(6 + count / 6, 24),) * 2) as axes:
            axes.imshow(confusion[:, :count], cmap="Blues")
            for truth, guess in np.argwhere(confusion[:, :count]):
                text = f"{confusion[truth, guess]:.0f}"
                axes.text(guess, truth, text, color="darkorange", ha="center", va="center")
            axes.set_xticks(range(count), self.classes, rotation=90)
            axes.set_yticks(range(count), self.classes)
            axes.set(xlabel="Likeliest class", ylabel="True class")
        is_right = self.is_right
        wrong = [index for index in np.argsort(-self.certainty) if not is_right[index]]
        mistakes = [(self.samples[n], self.labels[n], float(self.certainty[n])) for n in wrong]
        write_sheet(
            folder / "mistakes.jpg",
            f"The most confident of {len(wrong)} mistakes, each with what it was taken for.",
            [
                (Image.fromarray(picture_of(sample).pixels), f"{score:.2f} {label}", sample)
                for sample, label, score in mistakes[:MOST_TILES]
            ],
        )
        listed = [{"picture": str(s.picture), "label": n, "score": p} for s, n, p in mistakes]
        write_mistakes(folder, listed)


def evaluate(model: Classifier, samples: Sequence[Sorted], classes: Sequence[str]) -> Outcome:
    manifest = model.manifest
    numbers = dict(zip(manifest.classes, class_numbers(manifest, classes), strict=True))
    results = []
    for sample in samples:
        with picture_bytes(sample) as data:
            results.append(model.inspect(data, 0))
    return Outcome(
        classes=classes,
        samples=samples,
        labels=[result.label for result in results],
        guesses=np.array([numbers[result.label] for result in results]),
        certainty=np.array([result.score for result in results]),
    )
