"""Curves of a run and of an evaluation."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from oresort_training.evaluation import Evaluation
from oresort_training.history import History

_MOST_CURVES = 10


def precision_recall(evaluation: Evaluation, threshold: float, path: Path) -> None:
    by_class = evaluation.ap50_by_class
    with _chart(path) as axes:
        for name in sorted(by_class, key=by_class.__getitem__)[:_MOST_CURVES]:  # the worst
            curve = evaluation.precision_curves[name]
            label = f"AP50 {by_class[name]:.3f}: {name}"
            axes.plot(np.linspace(0, 1, len(curve)), curve, label=label)
        precision, recall = evaluation.precision_recall(threshold)
        axes.plot(recall, precision, "ko", label=f"all classes at threshold {threshold:g}")
        axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1.02), ylim=(0, 1.02))
        axes.set_title(f"{evaluation.boxes} boxes in {evaluation.pictures} pictures, IoU 0.5")


def losses(history: History, path: Path) -> None:
    steps = [point.step for point in history.losses]
    with _chart(path) as axes:
        axes.plot(steps, [point.classes for point in history.losses], label="classes", lw=1)
        axes.plot(steps, [point.boxes for point in history.losses], label="boxes", lw=1)
        axes.set(xlabel="Step", ylabel="Loss", title="Training losses, each a mean of 10 steps")
        axes.set_ylim(bottom=0)


def scores(history: History, path: Path) -> None:
    epochs = [point.epoch for point in history.scores]
    with _chart(path) as axes:
        axes.plot(epochs, [point.ap50 for point in history.scores], "o-", label="AP50")
        axes.plot(epochs, [point.ap50_95 for point in history.scores], "o-", label="AP50-95")
        axes.axvline(history.kept.epoch, color="grey", linestyle=":", label="weights kept")
        axes.set(xlabel="Epoch", ylabel="mAP", ylim=(0, 1.02), title="On the held-out pictures")


@contextmanager
def _chart(path: Path) -> Iterator[Axes]:
    # Class names are the user's: a dollar sign is no formula, and the font may lack their script.
    with matplotlib.rc_context({"text.parse_math": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(figsize=(6, 5), layout="constrained")
        yield (axes := figure.subplots())
        axes.grid(alpha=0.3)
        axes.legend()
        figure.savefig(path, dpi=120)
